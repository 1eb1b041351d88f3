import type { empires } from '../../subjects/empires/messages/en.js';
import type { lGame } from '../../subjects/l-game/messages/en.js';
import type { empiresPuzzle } from '../../subjects/empires/messages/en-puzzle.js';
import type { strength } from '../../subjects/strength/messages/en.js';
import type { shared } from '../messages/en.js';

/** Text with `{name}` gaps, or one such text for each plural form of `{count}`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Messages = Readonly<Partial<Record<string, Message>>>;

export type MessageKey =
  | keyof typeof shared
  | keyof typeof lGame
  | keyof typeof empires
  | keyof typeof empiresPuzzle
  | keyof typeof strength;

/** A complete translation of one English table. */
export type Translation<English> = Record<keyof English, Message>;
