// What every entry of the package holds.
import './lessons/set/register.js';

export { PuzzleSet, type SetState } from './lessons/set/puzzle-set.js';
export { BoardletsError } from './core/errors.js';
export type { MoveNote, PuzzleChoice, PuzzleFallback, PuzzlePrompt } from './kit/prose/elements.js';
export type { Message, MessageKey } from './kit/language/messages.js';
export type { BoardState } from './kit/board/board-widget.js';
export type { BoardletsEventMap } from './kit/events.js';
export { registerTranslation } from './kit/language/registry.js';
export type { PuzzleState } from './kit/puzzle/puzzle-widget.js';
