// Plain, slow versions of the rules, which share no code with the engine.

export const BASES = [2, 3, 10, 16, 36];
export const DIFFICULTIES = ['easy', 'medium', 'hard'];

export const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));

/** Text that sorts as the number's strength does. */
export const strengthKey = (number, base) =>
  [...number.toString(base)].reverse().join('').padEnd(20, '0');

export const strongest = (numbers, base) =>
  numbers.reduce((a, b) => (strengthKey(b, base) > strengthKey(a, base) ? b : a));

/** Every set of one item or more. */
export const subsets = (items) =>
  items.reduce((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]).slice(1);

function borders(game, player) {
  const grid = game.owners
    .replaceAll('*', '')
    .split('/')
    .map((row) => row.trim().split(' '));
  const around = (x, y) => [grid[y][x - 1], grid[y][x + 1], grid[y - 1]?.[x], grid[y + 1]?.[x]];
  return grid
    .flatMap((row, y) => row.flatMap((owner, x) => (owner === player ? around(x, y) : [])))
    .filter((owner) => owner && owner !== '.' && owner !== player);
}

/** Plays a capture, looks at the table, and takes it back. */
export function outcomeOf(game, move, base) {
  const { turn: player, index } = game;
  game.play(move);
  const total = game.total(player);
  const isSafe = borders(game, player).every(
    (rival) => strengthKey(game.total(rival), base) <= strengthKey(total, base),
  );
  while (game.index > index) game.undo();
  return { move, total, isSafe };
}

/** The moves among some outcomes that meet a goal best. */
export function rightMoves(outcomes, { goal, target, base }) {
  const allowed = outcomes.filter(({ isSafe }) => isSafe || goal !== 'safe');
  const totals = allowed.map(({ total }) => total);
  const best = {
    strongest: () => strongest(totals, base),
    safe: () => Math.max(...totals),
    total: () => target,
  }[goal]();
  return allowed.filter(({ total }) => total === best).map(({ move }) => move);
}
