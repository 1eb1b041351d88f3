// Bad input, the same on every run. FUZZ_SEED and FUZZ_SCALE explore further.
import fc from 'fast-check';

export const runs = (count) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: count * Number(process.env.FUZZ_SCALE ?? 1),
});

const SCRAPS = [
  ...' \t\n\r\0/|,;.-=*+"\\{}[]$&0129abdkxzRBoсК♦×²½İß🃏\u00a0\u200b\u0301\ufeff\ud800',
  ...['pass', 'treaty', 'all', 'null', '__proto__', 'constructor', '-1', '1e9', '9'.repeat(30)],
];

const scrap = fc.constantFrom(...SCRAPS);

export const noise = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 30 }),
  fc.string({ unit: scrap, maxLength: 12 }),
);

const edit = fc.record({ at: fc.nat(), cut: fc.nat(3), put: fc.oneof(fc.constant(''), scrap) });

function applyEdit(text, { at, cut, put }) {
  const start = at % (text.length + 1);
  return text.slice(0, start) + put + text.slice(start + cut);
}

/** Valid texts with a slip or two, which get further into a parser than noise does. */
export const nearly = (...samples) =>
  fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 3 }))
    .map(([text, edits]) => edits.reduce(applyEdit, text));

export const mangled = (...samples) =>
  fc.oneof({ arbitrary: nearly(...samples), weight: 4 }, noise);

/** Well-formed JSON with one field, at any depth, replaced or removed. */
export function tampered(json) {
  const pathsIn = (data) =>
    Object.entries(data && typeof data === 'object' ? data : {}).flatMap(([key, value]) => [
      [key],
      ...pathsIn(value).map((path) => [key, ...path]),
    ]);
  const path = fc.constantFrom(...pathsIn(JSON.parse(json)));
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    scrap,
    fc.constantFrom(undefined, { toString: 0 }),
  );
  return fc.tuple(path, value).map(([keys, replacement]) => {
    const data = JSON.parse(json);
    keys.slice(0, -1).reduce((parent, key) => parent[key], data)[keys.at(-1)] = replacement;
    return JSON.stringify(data);
  });
}

/** What a script may put in a property. It stands alone, so that a page can run it too. */
export function oddValues() {
  const loop = {};
  loop.self = loop;
  return {
    null: null,
    true: true,
    NaN: NaN,
    'a fraction': -1.5,
    'a bigint': 7n,
    'a symbol': Symbol('odd'),
    'a function': () => 1,
    'an object': {},
    'an object with no prototype': Object.create(null),
    'an object that holds itself': loop,
    'an empty array': [],
    'an array of odd things': [7n, Symbol('odd'), Object.create(null)],
    'a vast array': new Array(2 ** 32 - 1),
  };
}
