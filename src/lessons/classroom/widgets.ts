// A widget's class may come from another script than ours, so `instanceof` cannot tell what it is.
import { attempt } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { readSwitch } from '../../core/options.js';
import type { BoardWidget } from '../../kit/board/board-widget.js';
import type { QuestionWidget } from '../../kit/puzzle/question-widget.js';
import type { Question } from '../../kit/puzzle/question.js';
import { roleOf, type Role } from '../../kit/tags.js';
import type { Widget } from '../../kit/widget.js';
import type { PuzzleSet } from '../set/puzzle-set.js';

export type AnyBoard = BoardWidget<Game, unknown>;
export type AnyPuzzle = QuestionWidget<Question>;

/** False until its script has loaded. */
export const isWidget = (element: Element): element is Widget => 'localizer' in element;

const has = (role: Role, element: Element) =>
  isWidget(element) && roleOf(element.localName) === role;

export const isSet = (element: Element): element is PuzzleSet => has('set', element);
export const isBoard = (element: Element): element is AnyBoard => has('board', element);
export const isPuzzle = (element: Element): element is AnyPuzzle => has('puzzle', element);

/** Reads one of a widget's switches. A wrong value counts as off. */
export const isOn = (value: unknown): boolean =>
  attempt(() => readSwitch('', value, false)) === true;
