import type { Game } from './game.js';

/** Steps through a game's record to the position after `index` moves, or as near as it goes. */
export function seek(game: Game, index: number): void {
  while (game.index > index && game.undo());
  while (game.index < index && game.redo());
}
