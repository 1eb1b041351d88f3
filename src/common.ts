// What every entry of the package holds.
import './kit/added-script.js';
import './kit/keeping/lone-keeper.js';

export { BoardletsError } from './core/errors.js';
export type { BoardState } from './kit/board/board-widget.js';
export type { BoardletsEventMap } from './kit/events.js';
export type { Message, MessageKey } from './kit/language/messages.js';
export { registerTranslation } from './kit/language/translation.js';
export { MoveNote } from './kit/prose/move-note.js';
export { PuzzleChoice, PuzzleFallback, PuzzlePrompt } from './kit/prose/elements.js';
export type { PuzzleState } from './kit/puzzle/question-widget.js';
export { PuzzleSet, type SetState } from './lessons/set/puzzle-set.js';

// `MessageKey` knows every subject's messages, whichever entry it is imported from.
export type {} from './kit/articles/en.js';
export type {} from './kit/classroom/en.js';
export type {} from './kit/daily/en.js';
export type {} from './kit/keeping/en.js';
export type {} from './kit/messages/en-board.js';
export type {} from './lessons/classroom/en.js';
export type {} from './subjects/empires/classroom/en.js';
export type {} from './subjects/empires/extras/en.js';
export type {} from './subjects/empires/messages/en-board.js';
export type {} from './subjects/empires/messages/en-map.js';
export type {} from './subjects/empires/messages/en.js';
export type {} from './subjects/empires/puzzle/denial/en.js';
export type {} from './subjects/l-game/classroom/en.js';
export type {} from './subjects/l-game/extras/en.js';
export type {} from './subjects/l-game/messages/en-play.js';
export type {} from './subjects/l-game/messages/en.js';
export type {} from './subjects/quiz/messages/en.js';
export type {} from './subjects/strength/classroom/en.js';
export type {} from './subjects/strength/messages/en.js';
