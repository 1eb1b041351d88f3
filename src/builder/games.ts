import * as empires from '../subjects/empires/engine/game.js';
import * as lGame from '../subjects/l-game/engine/game.js';
import { playAll, type Game } from '../core/game.js';
import type { Description } from './description/description.js';

function atOpening<G extends Game>(game: G, { attributes }: Description): G {
  if (attributes.mode !== 'replay') playAll(game, attributes.moves);
  return game;
}

// The game as a described widget first shows it. These throw if the description is wrong.
export const lGameOf = (description: Description) =>
  atOpening(lGame.createGame(description.attributes), description);

export const empiresGameOf = (description: Description) =>
  atOpening(empires.createGame(description.attributes), description);
