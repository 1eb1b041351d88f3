// What every entry of the package holds.
import './elements/puzzle-set/register.js';

export { PuzzleSet, type SetState } from './elements/puzzle-set/puzzle-set.js';
export { BoardletsError } from './engine/shared/errors.js';
export type {
  MoveNote,
  PuzzleChoice,
  PuzzleFallback,
  PuzzlePrompt,
} from './elements/puzzle-prose/puzzle-prose.js';
export type { Message, MessageKey } from './locales/messages.js';
export type { BoardState } from './ui/board-widget.js';
export type { BoardletsEventMap } from './ui/events.js';
export { registerTranslation } from './ui/language/registry.js';
export type { PuzzleState } from './ui/puzzle-widget.js';
