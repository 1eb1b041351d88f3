// Gzip finds a repeat only within 32 kB, so a script is smaller with its style sheets side by side,
// and likewise the messages of each language.
import { parseSync } from 'rolldown/utils';
import { edited } from './edited.js';

/** The sheet or the table of messages that a top-level statement makes, and what kind it is. */
function dataIn(statement) {
  const { id, init: node = statement.expression } = statement.declarations?.[0] ?? {};
  if (node?.tag?.name === 'css') return { node, kind: 'css' };
  if (node?.type === 'ObjectExpression' && /^problems\b/.test(id?.name))
    return { node, kind: 'en' };
  if (node?.callee?.name !== 'addMessages') return [];
  return { node: node.arguments[1], kind: node.arguments[0].value };
}

/** Moves each of them into a function in one list, and calls that from where it stood. */
export function likeWithLike(code) {
  const { body } = parseSync('script.js', code, { preserveParens: false }).program;
  // A bundle is one function that is called at once.
  const statements = body.at(-1).expression?.callee?.body?.body ?? body;
  const found = statements.flatMap(dataIn);
  if (found.length < 2) return code;
  const sorted = found.toSorted((a, b) => b.kind.localeCompare(a.kind));
  const list = sorted.map(({ node }) => `() => (${code.slice(node.start, node.end)})`);
  // In the middle of a part, the list is within reach of the most code. In a bundle it would only split the code.
  const { end: place } =
    statements === body ? statements.find(({ end }) => end >= code.length / 2) : statements.at(-1);
  const edits = [
    ...sorted.map(({ node }, index) => [node.start, node.end, `$data()[${index}]()`]),
    [place, place, `\nfunction $data() { return [${list}]; }\n`],
  ];
  return edited(code, edits);
}
