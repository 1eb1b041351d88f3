import type { CSSResultGroup, ReactiveControllerHost } from 'lit';
import { attempt, type BoardletsError } from '../../core/errors.js';
import { isGiven, readSwitch } from '../../core/options.js';
import type { Translate } from '../language/translator.js';
import type { MessageKey } from '../language/messages.js';
import type { Question } from '../puzzle/question.js';
import { plainText, type Words } from './words.js';

export type Attributes = Partial<Record<string, string>>;

/** A `<puzzle-choice>` or a `<move-note>`. */
export interface Part {
  attributes: Attributes;
  text: Words;
}

/** One widget in the builder, as plain data. */
export interface Item {
  tag: string;
  attributes: Attributes;
  prompt?: Words;
  /** A puzzle's choices, or a board's notes. */
  parts?: Part[];
}

/** @internal */
export const choiceFor = (move: string): Part => ({ attributes: { move }, text: '' });

/** @internal */
export const isMarked = ({ attributes }: Part): boolean =>
  attempt(() => readSwitch('correct', attributes.correct, false)) === true;

/** @internal True if the author has both asked and answered, so that the goal decides nothing. */
export const isOwnQuestion = ({ prompt, parts = [] }: Item): boolean =>
  isGiven(plainText(prompt)) && parts.some(isMarked);

/** What an editor is given: the item, which it changes in place, and a way to say that it has. */
export interface Editing {
  readonly item: Item;
  readonly t: Translate;
  /** @internal What the item's readers are told, which may be in another language than the builder. */
  readonly forReaders: Translate;
  /** A run of changes on one `topic`, such as typing in a field, is undone as one. */
  readonly changed: (topic?: unknown) => void;
  /** Shows a notice until the next change, and offers Undo if it is about the last one. */
  readonly tell: (words: string, canUndo?: boolean) => void;
}

/** The board on which an author plays moves, to record them or to make choices of them. */
interface PlayedOn<State> {
  readonly tag: string;
  /** Options that the board needs for this, beside the item's own. */
  readonly options?: Attributes;
  /** A puzzle's attributes once these moves are played. By default they are recorded in `moves`. */
  reached?(start: Attributes, state: State, moves: string | undefined): Attributes;
}

/** A choice that the builder offers to add. */
export interface Suggestion {
  readonly move: string;
  /** Why a reader might choose it. */
  readonly reason: string;
}

/** @internal Lists of keys, with spaces between them. A key that ends in `*` stands for all that begin so. */
export type MessageKeys = readonly (string | boolean | undefined)[];

/** @internal How an item is used, as far as that decides what it can say. */
export interface Use {
  /** A board's mode. Blank for anything else. */
  readonly mode: string;
  readonly hasChoices: boolean;
  readonly hasHints: boolean;
  readonly hasTutorial: boolean;
  /** In a lesson, it can be printed and practised. */
  readonly isInLesson: boolean;
}

/** What the builder needs to know about one tag, beyond the options that its class declares. */
export interface Editor<State = object, BoardState = object> {
  /** The widget's own script, which the exports then carry. */
  readonly script?: { readonly file: string; readonly source: string };
  /** What a new item holds. By default, a generated puzzle or no attributes. */
  starter?(t: Translate): Omit<Item, 'tag'>;
  /** Menus for options whose declarations have none, such as a board's `level` and `turn`. */
  readonly menus?: Partial<Record<string, readonly string[]>>;
  /** Options that the editor's own controls set, which then need no field under Options. */
  readonly covers?: readonly string[];
  /** Options that hold notation, whose fields the builder shows only to those who ask. */
  readonly notation?: readonly string[];
  /** Styles for what `arranger`, `draw` and `renderAnswer` draw. */
  readonly styles?: CSSResultGroup;
  /** Makes the controls that set up a position. */
  arranger?(host: ReactiveControllerHost): { render(editing: Editing): unknown };
  readonly playedOn?: PlayedOn<BoardState>;
  /** A small picture of the position, or of the choice that is this move. Throws if either is wrong. */
  draw?(item: Item, move?: string): unknown;
  /** Choices worth adding to a puzzle, the most tempting first. Throws if its position is wrong. */
  suggest?(item: Item, t: Translate): Suggestion[];
  /** Takes the place of the builder's list of choices. */
  renderAnswer?(editing: Editing): unknown;
  /** The position in words, for readers who cannot see the widget. It must give nothing away. */
  describe?(state: State, t: Translate, item: Item): string;
  /** Who moves and to what end, for the same readers. It follows any question of the author's own. */
  describeTask?(question: Question, t: Translate, item: Item): string;
  /** Whatever else can change the answer and is not in the drawing: rules, or a board's turn. */
  describeRules?(state: State, t: Translate, item: Item): string;
  /** A choice in words, for the same readers. By default it is the move's notation. */
  describeChoice?(choice: Part, t: Translate): string;
  /** What a choice leads to, for the author. Throws if the move is illegal. */
  outcome?(attributes: Attributes, move: string, t: Translate): string;
  /** @internal The item for a generated question, where its position and choices are not all of it. */
  writeOut?(question: Question): Omit<Item, 'tag'>;
  /** @internal A generated item, under options that the generator itself does not heed. */
  generate?(attributes: Attributes, make: (attributes: Attributes) => Item): Item;
  /** @internal The attributes with one option changed, where others must then change too. */
  withOption?(attributes: Attributes, name: string, value?: string): Attributes | undefined;
  /** @internal What options come to when they are left out, so that their menus can show it. */
  usual?(attributes: Attributes): Attributes;
  /** @internal The options that give every reader of a board the deal that its author sees. */
  pinned?(attributes: Attributes): Attributes;
  /** @internal Options that mean nothing beside these, and need no field. */
  unused?(attributes: Attributes): string[];
  /** @internal Brings an item to the form that its controls show, with the same meaning. */
  tidy?(item: Item): void;
  /** @internal The name of the field in which a choice is typed, where there is no board to play it on. */
  choiceField?(item: Item, t: Translate): string;
  /** @internal What a feed says of it, where the position would be noise. Each has a default. */
  summarize?(
    model: never,
    t: Translate,
    item: Item,
  ): { question?: string; rules?: string; invitation?: string };
  /** @internal The messages that its readers can meet, beside those of the kit that its role implies. */
  says?(item: Item, use: Use): MessageKeys;
  /** @internal How to take its picture: options to set, and selectors for lines of text and for cards. */
  readonly picture?: { options?: Attributes; legend?: string; cards?: string };
}

// Kept on the global object, since an outside subject's script has its own copy of the kit.
const home = globalThis as Record<symbol, Map<string, Editor> | undefined>;
export const editors = (home[Symbol.for('boardlets.editors')] ??= new Map<string, Editor>());

/** Offers a tag in the builder. Its name there is the message `kind-` followed by the tag. */
export function defineEditor<State, BoardState>(
  tag: string,
  editor: Editor<State, BoardState>,
): void {
  editors.set(tag, editor as Editor);
}

/**
 * An error's cause alone, for showing right beside what is wrong. Where its usual words speak of
 * markup, an editor gives others, as the message `cause-` followed by the code.
 */
export function causeOf({ code, params, message }: BoardletsError, t: Translate): string {
  const key = ([`cause-${code}`, code] as MessageKey[]).find((each) => t(each, params) !== each);
  return key ? t(key, params) : message;
}
