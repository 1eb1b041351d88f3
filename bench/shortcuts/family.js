// The shortcuts. Each knows only the looks of a puzzle's items: numbers that show at a glance.
// An item's `halfIdeas` are looks that use a part of the idea being taught. They are tried alone
// only, since with a second look they can amount to the idea itself.
// A search gives every shortcut's wins by name, and the wins of a blind guess as `chance`.

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
export const mean = (numbers) => sum(numbers) / numbers.length;
export const shared = (first, second) => first.filter((item) => second.includes(item)).length;

export const subsetsOf = (items) =>
  items.reduce((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]).slice(1);

/** Sets of choices are bit masks. */
function maskOf(values, keeps) {
  let mask = 0;
  for (let at = 0; at < values.length; at++) if (keeps(values[at])) mask |= 1 << at;
  return mask;
}

const sizeOf = (mask) => (mask ? (mask & 1) + sizeOf(mask >> 1) : 0);

function highestAmong(mask, values) {
  let top = -Infinity;
  let kept = 0;
  for (let at = 0; at < values.length; at++) {
    if (!(mask & (1 << at)) || values[at] < top) continue;
    kept = (values[at] > top ? 0 : kept) | (1 << at);
    top = values[at];
  }
  return kept;
}

const negated = (values) => values.map((value) => -value);

const SMALL_VALUES = [0, 1, 2, 3, 4];
const SIEVES = [
  ...['highest', 'lowest', 'not highest', 'not lowest', 'middle'],
  ...['most unusual', 'most typical', 'unrepeated', 'repeated'],
  ...SMALL_VALUES.map((value) => `exactly ${value}`),
];

/** The ways to narrow the choices down by one look. One that would leave nothing leaves them all. */
function sieves(values) {
  const all = 2 ** values.length - 1;
  const [highest, lowest] = [highestAmong(all, values), highestAmong(all, negated(values))];
  const strangeness = values.map((value) => sum(values.map((other) => Math.abs(value - other))));
  const centre = mean(values);
  const offCentre = values.map((value) => Math.abs(value - centre));
  const alone = maskOf(values, (value) => values.indexOf(value) === values.lastIndexOf(value));
  return [
    highest,
    lowest,
    all & ~highest,
    all & ~lowest,
    all & ~highest & ~lowest,
    highestAmong(all, strangeness),
    highestAmong(all, negated(offCentre)),
    alone,
    all & ~alone,
    ...SMALL_VALUES.map((wanted) => maskOf(values, (value) => value === wanted)),
  ].map((mask) => mask || all);
}

const looksOf = (items) =>
  items.map(({ looks, halfIdeas }, place) => ({ place, ...looks, ...halfIdeas }));

/** One sieve, alone or followed by the highest or lowest of any look. A tie is a blind guess. */
export function searchChoices(puzzles) {
  const names = Object.keys(looksOf(puzzles[0].items)[0]);
  const firsts = names.flatMap((name) => SIEVES.map((sieve) => `${sieve} ${name}`));
  const seconds = [
    '',
    ...names.flatMap((name) => [`, then highest ${name}`, `, then lowest ${name}`]),
  ];
  const wins = firsts.map(() => new Float64Array(seconds.length));
  for (const { items } of puzzles) {
    const looks = looksOf(items);
    const columns = names.map((name) => looks.map((look) => look[name]));
    const right = maskOf(items, (item) => item.right);
    const odds = (mask) => sizeOf(mask & right) / sizeOf(mask);
    const directed = columns.flatMap((values) => [values, negated(values)]);
    const oddsAfter = [];
    let first = 0;
    for (const values of columns) {
      for (const mask of sieves(values)) {
        const gains = (oddsAfter[mask] ??= new Float64Array(
          [mask, ...directed.map((next) => highestAmong(mask, next))].map(odds),
        ));
        const row = wins[first++];
        for (let second = 0; second < row.length; second++) row[second] += gains[second];
      }
    }
  }
  const halfIdeas = Object.keys(puzzles[0].items[0].halfIdeas ?? {});
  const isPlain = (rule) => !halfIdeas.some((name) => rule.endsWith(name));
  return {
    chance: sum(puzzles.map(({ items }) => 1 / items.length)),
    wins: firsts.flatMap((first, at) =>
      seconds.flatMap((then, n) =>
        !then || (isPlain(first) && isPlain(then)) ? [[first + then, wins[at][n]]] : [],
      ),
    ),
  };
}

/** For each look, the items' indexes from the lowest to the highest. Ties stay as they are shown. */
function sortings(items) {
  const looks = looksOf(items);
  return Object.keys(looks[0]).map((name) => [
    name,
    [...looks.keys()].sort((a, b) => looks[a][name] - looks[b][name]),
  ]);
}

function tally(puzzles, namesOfWinners) {
  const wins = new Map();
  for (const name of puzzles.flatMap(namesOfWinners)) wins.set(name, (wins.get(name) ?? 0) + 1);
  return [...wins];
}

const factorial = (n) => (n > 1 ? n * factorial(n - 1) : 1);

/** Every fixed order of the ranks by any look. Chance is one order out of all. */
export function searchOrders(puzzles) {
  return {
    chance: sum(puzzles.map(({ items }) => 1 / factorial(items.length))),
    wins: tally(puzzles, ({ items, order }) =>
      sortings(items).map(
        ([name, sorted]) => `ranks ${order.map((item) => sorted.indexOf(item) + 1)} by ${name}`,
      ),
    ),
  };
}

/**
 * Every fixed set of ranks by any look, and every set that a look's value picks out.
 * Chance is the share of all the sets of one card or more that are right.
 */
export function searchSets(puzzles) {
  return {
    chance: sum(puzzles.map(({ items, sets }) => sets.length / (2 ** items.length - 1))),
    wins: tally(puzzles, ({ items, sets }) => {
      const byRank = sortings(items).flatMap(([name, sorted]) =>
        sets.map((set) => `ranks ${set.map((item) => sorted.indexOf(item) + 1).sort()} by ${name}`),
      );
      const rightMasks = sets.map((set) => sum(set.map((item) => 1 << item)));
      const byValue = Object.keys(items[0].looks).flatMap((name) =>
        sieves(items.map(({ looks }) => looks[name])).flatMap((mask, at) =>
          rightMasks.includes(mask) ? `every ${SIEVES[at]} ${name}` : [],
        ),
      );
      return [...byRank, ...byValue];
    }),
  };
}

/** Chance, the best shortcut, and the best that goes by one look, each with its edge in points. */
export function bestShortcuts(search, puzzles) {
  const { chance, wins } = search(puzzles);
  const percent = (count) => (100 * count) / puzzles.length;
  const bestOf = (entries) => {
    const [name, most] = entries.reduce((best, other) => (other[1] > best[1] ? other : best));
    return { name, edge: percent(most - chance) };
  };
  return {
    chance: percent(chance),
    best: bestOf(wins),
    single: bestOf(wins.filter(([name]) => !name.includes(', then '))),
  };
}
