import { within } from './errors.js';
import { playAll, recordOf, type Game, type Setup } from './game.js';
import { seek } from './seek.js';
import { readInteger } from './options.js';
import { problem as sharedProblem } from './problems.js';
import { problem } from './save-problems.js';
import { LONGEST_INPUT } from './text.js';

const VERSION = 1;
/** Room for the longest move list, and for the largest set-up twice over. */
const LONGEST_SAVE = 10_000_000;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Opens the envelope that every stored format shares, in any version up to this one. */
export function openSave(text: unknown, format: string, version: number): Record<string, unknown> {
  if (typeof text !== 'string') throw problem('damaged-save');
  if (text.length > LONGEST_SAVE) throw sharedProblem('too-long', { limit: LONGEST_SAVE });
  let save: unknown;
  try {
    save = JSON.parse(text.trim());
  } catch {
    throw problem('damaged-save');
  }
  if (!isRecord(save) || save.format !== format) throw problem('damaged-save');
  if (typeof save.version === 'number' && save.version > version) throw problem('newer-save');
  if (!Number.isInteger(save.version) || Number(save.version) < 1) throw problem('damaged-save');
  return save;
}

export const MOST_SAVED_WORDS = 250_000;

/** `extras` are kept beside the game for the board's own use. */
export function saveGame(format: string, game: Game, extras: object, limit = MOST_SAVED_WORDS) {
  if ((game.recordSize ?? game.length) > limit) throw problem('too-large', { limit });
  const { setup, index } = game;
  const moves = recordOf(game).join(', ');
  if (moves.length > LONGEST_INPUT) throw sharedProblem('too-long', { limit: LONGEST_INPUT });
  return JSON.stringify({ format, version: VERSION, setup, moves, index, ...extras });
}

/** Replays a save move by move, so that a tampered one cannot yield an illegal game. */
export function loadGame<G extends Game>(
  format: string,
  text: unknown,
  create: (setup: Setup) => G,
): { game: G; extras: object } {
  const { setup, moves, index, ...extras } = openSave(text, format, VERSION);
  if (!isRecord(setup) || typeof moves !== 'string' || typeof index !== 'number') {
    throw problem('damaged-save');
  }
  return within('save', () => {
    const game = create(setup as Setup);
    if (Object.keys(game.setup).some((option) => !(option in setup))) throw problem('damaged-save');
    playAll(game, moves);
    seek(game, readInteger('index', index, { min: 0, max: game.length, fallback: 0 }));
    return { game, extras };
  });
}
