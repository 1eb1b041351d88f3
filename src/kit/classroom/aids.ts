// What a subject tells the classroom about its elements, by their tags. All of it is optional.
import type { CSSResult } from 'lit';
import type { Game } from '../../core/game.js';
import type { Translate } from '../language/translator.js';
import type { MessageKey } from '../language/messages.js';
import type { Question } from '../puzzle/question.js';

/** How a puzzle is printed. */
export interface PaperAid<Q extends Question = Question> {
  readonly styles?: CSSResult;
  /** What its marks mean, and whose game it is. Each line is printed once on a sheet. */
  legend?(question: Q, t: Translate): string[];
  /** What to write, where the answer is free. */
  task?(question: Q, t: Translate): string;
  /** A right choice as the key gives it, after its letter. */
  describe?(question: Q, move: string, t: Translate): string;
  /** Every right answer, where the answer is free. */
  key?(question: Q, t: Translate): string;
}

/** A question to practise on. */
export interface Exercise {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
}

/** A sum for a team to do, with its result as it should be typed. */
export interface Sum {
  readonly terms: string;
  readonly total: string;
}

export interface TeachingAid<Q extends Question = Question, G extends Game = Game> {
  /** For the projector. They apply under `:host([data-presented])`. */
  readonly styles?: CSSResult;
  /** True if it needs a slide's whole height, and so shares none with prose. */
  readonly hasBoard?: boolean;
  /** The mistaken rules that would lead to a wrong answer. Each has a message, `rule-` and its name. */
  diagnose?(question: Q, move: string): readonly string[];
  /** A new question that would catch out whoever holds this rule, as they showed in `question`. */
  practise?(question: Q, rule: string, seed: string): Exercise;
  /** The message that names a player, and that a team's name can replace. */
  nameOf?(player: string): MessageKey | undefined;
  /** For a game in which a team can be asked to work out its total. */
  readonly totals?: {
    sumOf(game: G, move: string): Sum | undefined;
    /** Each message that would give the total away, and the one to say in its place. */
    readonly discreet: Readonly<Partial<Record<MessageKey, MessageKey>>>;
  };
}

export const paperAids = new Map<string, PaperAid>();
export const teachingAids = new Map<string, TeachingAid>();
