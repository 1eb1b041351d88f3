// What is left of a widget in a feed, an excerpt or a link preview: a sentence or two, and no answer.
import { isGiven } from '../../core/options.js';
import { plainText } from '../../kit/editor/words.js';
import type { Translate } from '../../kit/language/translator.js';
import type { Question } from '../../kit/puzzle/question.js';
import { sentences } from '../../kit/views.js';
import {
  isPuzzle,
  isSwitchedOn,
  isText,
  titleOf,
  type Description,
} from '../description/description.js';
import type { LiveWidget } from '../description/dom.js';
import { editorOf, isRecipe, widgetFor } from '../items.js';
import { sayAbout, sayFor } from '../language.js';

export interface Summary {
  /** The usual question, unless the author has asked their own. */
  readonly question: string;
  /** Any rule that is not the usual one. */
  readonly rules: string;
  /** Says what it is. It is the text of the link to the working widget. */
  readonly invitation: string;
}

/** A caller that has the item's widget passes it, so that its puzzle is not generated again. */
export function summaryOf(item: Description, t: Translate, built?: LiveWidget): Summary {
  const { tag, attributes, items } = item;
  const usual = items ? t('b-invite-lesson') : (sayAbout('invite', item, t) ?? t('b-invite'));
  const bare = { question: '', rules: '', invitation: usual };
  if (isText(tag)) return { ...bare, invitation: '' };
  if (isSwitchedOn(item, 'daily')) return { ...bare, rules: t('b-every-day') };
  // Without a seed, each visit gets another puzzle.
  if (items ?? (isRecipe(item) && !isGiven(attributes.seed))) return bare;
  const widget = built ?? widgetFor(item);
  const { state } = widget;
  if (!state) return bare;
  const editor = editorOf(tag);
  const model = widget.sync();
  const {
    question = isPuzzle(tag) ? editor.describeTask?.(model as Question, t, item) : '',
    rules = editor.describeRules?.(state, t, item),
    invitation = usual,
  } = editor.summarize?.(model as never, t, item) ?? {};
  const isAsked = isGiven(plainText(item.prompt));
  return { question: sentences(!isAsked && question), rules: sentences(rules), invitation };
}

export const leadOf = ({ question, rules }: Summary): string => sentences(question, rules);

/** The question, or a lesson's title, and then what it is. */
export function gistOf(root: Description): string {
  const summary = summaryOf(root, sayFor(root));
  const title = titleOf(root).replace(/[\p{L}\p{N}]$/u, '$&.');
  return sentences(title, leadOf(summary), summary.invitation);
}
