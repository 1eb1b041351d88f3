// The L-game written plainly, sharing nothing with the engine and using no symmetry.
// A position is three sets of cells as bits: the mover's L, the other L, and the discs.

const CELLS = [...Array(16).keys()];

function allPlacements() {
  const placements = [];
  const steps = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ];
  for (const corner of CELLS) {
    const [x, y] = [corner % 4, Math.floor(corner / 4)];
    for (const [dx, dy] of steps) {
      for (const side of [1, -1]) {
        const points = [
          [x, y],
          [x + dx, y + dy],
          [x + 2 * dx, y + 2 * dy],
          [x + side * dy, y + side * dx],
        ];
        if (points.flat().every((n) => n >= 0 && n < 4)) {
          placements.push(
            points.reduce((set, [column, row]) => set | (1 << (row * 4 + column)), 0),
          );
        }
      }
    }
  }
  return placements;
}

const PLACEMENTS = allPlacements();
const PAIRS = CELLS.flatMap((a) => CELLS.slice(a + 1).map((b) => (1 << a) | (1 << b)));
const RANKS = new Uint8Array(2 ** 16);
for (const sets of [PLACEMENTS, PAIRS]) sets.forEach((set, rank) => (RANKS[set] = rank));

/** A small number that differs between positions. */
export const keyOf = ({ mover, other, discs }) =>
  (RANKS[mover] * PLACEMENTS.length + RANKS[other]) * PAIRS.length + RANKS[discs];

export const allPositions = () =>
  PLACEMENTS.flatMap((mover) =>
    PLACEMENTS.filter((other) => !(other & mover)).flatMap((other) =>
      PAIRS.filter((discs) => !(discs & (mover | other))).map((discs) => ({ mover, other, discs })),
    ),
  );

export function successors({ mover, other, discs }, rules) {
  const pairs = PAIRS.filter((pair) => {
    if (pair === discs && rules === 'forced-neutral') return false;
    return !(pair & other) && (pair & discs || rules === 'both-neutrals');
  });
  const result = [];
  for (const piece of PLACEMENTS) {
    if (piece === mover || piece & (other | discs)) continue;
    for (const pair of pairs) {
      if (!(pair & piece)) result.push({ mover: other, other: piece, discs: pair });
    }
  }
  return result;
}

/** Lists every position's successors through a Map, then sweeps until nothing changes. */
export function solvePlainly(rules) {
  const positions = allPositions();
  const numbers = new Map(positions.map((position, index) => [keyOf(position), index]));
  const next = positions.map((position) =>
    successors(position, rules).map((p) => numbers.get(keyOf(p))),
  );
  const outcomes = next.map((list) => (list.length ? 'draw' : rules === 'misere' ? 'win' : 'loss'));
  const plies = next.map((list) => (list.length ? null : 0));
  for (let sweep = 1, changed = true; changed; sweep++) {
    changed = false;
    const known = [...outcomes];
    next.forEach((list, index) => {
      if (known[index] !== 'draw') return;
      if (list.some((other) => known[other] === 'loss')) outcomes[index] = 'win';
      else if (list.every((other) => known[other] === 'win')) outcomes[index] = 'loss';
      else return;
      plies[index] = sweep;
      changed = true;
    });
  }
  return positions.map((position, index) => ({
    position,
    outcome: outcomes[index],
    plies: plies[index],
    moves: next[index].length,
  }));
}

/** A position in the product's notation, with red as the mover. */
export function notation({ mover, other, discs }) {
  const symbol = (bit) => (mover & bit ? 'R' : other & bit ? 'B' : discs & bit ? 'o' : '.');
  return CELLS.map((cell) => symbol(1 << cell))
    .join('')
    .match(/.{4}/g)
    .join('/');
}
