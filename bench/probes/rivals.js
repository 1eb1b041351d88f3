// Simple Kings players to measure the computer against. They use only the public engine.
import { compareStrength } from 'boardlets/engine/strength';

export const takeAll = (game) => game.takeable().join(' ') || 'pass';

/** Of all captures of at least one card, the one with the strongest total. */
export function takeStrongest(game) {
  const player = game.turn;
  const reachable = new Map();
  const start = game.total(player);
  for (const cell of game.takeable()) {
    game.play(cell);
    const value = game.total(player) - start;
    game.undo();
    for (const [total, cells] of [[start, []], ...reachable]) {
      if (!reachable.has(total + value)) reachable.set(total + value, [...cells, cell]);
    }
  }
  const strongest = [...reachable.keys()].sort(compareStrength).at(-1);
  return reachable.get(strongest)?.join(' ') ?? 'pass';
}
