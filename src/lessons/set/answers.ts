// A puzzle's answers as the results and the key give them.
import { attempt } from '../../core/errors.js';
import type { Translate } from '../../kit/language/translator.js';
import { listIn, setApart } from '../../kit/language/intl.js';
import type { Answer } from '../../kit/puzzle/progress.js';
import type { Entry } from './entries.js';

export function moveInWords({ element, progress }: Entry, move: string, t: Translate): string {
  // A stored move may no longer be legal.
  const words = progress && attempt(() => element.describeAnswer?.(move, progress.question, t));
  return setApart(typeof words === 'string' ? words.replace(/[.。]$/, '') : move, t);
}

/** Blank if the save has not kept it. */
export function answerInWords(entry: Entry, { moves, choice }: Answer, t: Translate): string {
  const move = moves.at(-1);
  const words = move === undefined ? '' : moveInWords(entry, move, t);
  return choice ? `${choice.label} (${words})` : words;
}

/** The right choices by letter, or else one right answer. Blank for an answer in words. */
export function keyTo(entry: Entry, t: Translate): string {
  const { choices = [], solution } = entry.progress?.question ?? {};
  const labels = choices.filter(({ correct }) => correct).map(({ label }) => label);
  return listIn(labels, t, 'narrow') || (solution ? moveInWords(entry, solution, t) : '');
}
