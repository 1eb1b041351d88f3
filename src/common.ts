// What every entry of the package exports.
export { BoardletsError } from './engine/shared/errors.js';
export type { MoveNote, PuzzleChoice, PuzzlePrompt } from './elements/puzzle-prose/puzzle-prose.js';
export type { Message, Messages } from './locales/messages.js';
export type { BoardState } from './ui/board-widget.js';
export type { BoardletsEventMap } from './ui/events.js';
export { registerTranslation } from './ui/language/registry.js';
export type { PuzzleState } from './ui/puzzle-widget.js';
