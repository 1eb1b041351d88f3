// The classic scripts are pure ASCII, in which a Cyrillic letter takes six bytes. So a message is
// stored with one byte for each, and turned back as the script starts.
import { resolve } from 'node:path';
import { parseSync, Visitor } from 'rolldown/utils';
import { swapAlphabets } from './swap-alphabets.js';

const SWAP = JSON.stringify(resolve('scripts/build/swap-alphabets.js'));

export const packedCyrillic = {
  name: 'packed-cyrillic',
  transform: {
    filter: { id: /[\\/]messages[\\/]ru[\w-]*\.ts$/ },
    handler(code, id) {
      const texts = [];
      const Literal = (node) => /[а-я]/.test(node.raw) && texts.push(node);
      new Visitor({ Literal }).visit(parseSync(id, code).program);
      const packed = texts.reduceRight(
        (rest, { start, end, value }) =>
          `${rest.slice(0, start)}swapAlphabets(${JSON.stringify(swapAlphabets(value))})${rest.slice(end)}`,
        code,
      );
      return `import { swapAlphabets } from ${SWAP};\n${packed}`;
    },
  },
};
