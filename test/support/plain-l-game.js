// The L-game written as plainly as possible, sharing nothing with the engine.
// A position is 16 symbols in reading order, and R is always the player to move.

const CELLS = [...Array(16).keys()];

function allPlacements() {
  const placements = [];
  const steps = [[1, 0], [-1, 0], [0, 1], [0, -1]];
  for (const corner of CELLS) {
    const [x, y] = [corner % 4, Math.floor(corner / 4)];
    for (const [dx, dy] of steps) {
      for (const side of [1, -1]) {
        const points = [[x, y], [x + dx, y + dy], [x + 2 * dx, y + 2 * dy], [x + side * dy, y + side * dx]];
        if (points.flat().every((n) => n >= 0 && n < 4)) {
          placements.push(points.map(([column, row]) => row * 4 + column));
        }
      }
    }
  }
  return placements;
}

const PLACEMENTS = allPlacements();
const put = (board, cells, symbol) => board.map((old, cell) => (cells.includes(cell) ? symbol : old));
const find = (board, symbol) => CELLS.filter((cell) => board[cell] === symbol);
const fits = (board) => PLACEMENTS.filter((cells) => cells.every((cell) => board[cell] === '.'));
const pairs = (cells) => cells.flatMap((a, index) => cells.slice(index + 1).map((b) => [a, b]));

export function allPositions() {
  const empty = CELLS.map(() => '.');
  return PLACEMENTS.map((red) => put(empty, red, 'R'))
    .flatMap((board) => fits(board).map((blue) => put(board, blue, 'B')))
    .flatMap((board) => pairs(find(board, '.')).map((discs) => put(board, discs, 'o').join('')));
}

/** Every position one move on, with the colours swapped so that R is again to move. */
export function successors(position, rules) {
  const board = [...position];
  const [mine, discs] = [find(board, 'R'), find(board, 'o')];
  const lifted = put(put(board, mine, '.'), find(board, 'B'), 'R');
  const result = [];
  for (const cells of fits(lifted)) {
    if (cells.every((cell) => mine.includes(cell))) continue;
    const placed = put(put(lifted, cells, 'B'), discs, '.');
    for (const pair of pairs(find(placed, '.'))) {
      const moved = pair.filter((cell) => !discs.includes(cell)).length;
      if (moved === 0 && rules === 'forced-neutral') continue;
      if (moved === 2 && rules !== 'both-neutrals') continue;
      result.push(put(placed, pair, 'o').join(''));
    }
  }
  return result;
}

/** Lists every position's successors through a Map, then sweeps until nothing changes. */
export function solvePlainly(rules) {
  const positions = allPositions();
  const numbers = new Map(positions.map((position, index) => [position, index]));
  const next = positions.map((position) => successors(position, rules).map((p) => numbers.get(p)));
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
  return new Map(positions.map((p, index) => [p, { outcome: outcomes[index], plies: plies[index] }]));
}

export const withRows = (position) => position.match(/.{4}/g).join('/');
