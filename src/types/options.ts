import type { LitElement } from 'lit';
import '../index.js';

type WidgetTag =
  | 'l-game-board'
  | 'l-game-puzzle'
  | 'empires-board'
  | 'empires-puzzle'
  | 'digit-strength'
  | 'digit-strength-puzzle'
  | 'puzzle-set';

export type Tag = WidgetTag | 'puzzle-prompt' | 'puzzle-choice' | 'puzzle-fallback' | 'move-note';

type OptionName<Element> = {
  [Name in keyof Element]: Element[Name] extends (...args: never[]) => unknown ? never : Name;
}[Exclude<keyof Element, keyof LitElement | 'state' | 'error' | 'answerKey'>];

/** What a template may set on one of our tags. A server writes attributes, hence `answer-key`. */
export type OptionsOf<T extends Tag> = Partial<
  Pick<HTMLElementTagNameMap[T], OptionName<HTMLElementTagNameMap[T]>>
> &
  (T extends 'puzzle-set' ? { 'answer-key'?: string | boolean } : unknown);
