import { within } from './errors.js';
import { isGiven, readSwitch } from './options.js';
import { problem } from './problems.js';
import { highest } from './ranking.js';

/** A choice as its author wrote it. */
export interface WrittenChoice {
  readonly move: unknown;
  readonly correct?: unknown;
  /** Its content, without markup. */
  readonly text?: string;
  readonly feedback?: string | null;
}

export interface Choice {
  readonly label: string;
  readonly move: string;
  readonly correct: boolean;
}

/** Gives a move's canonical form and a rank, higher for better; throws if it is illegal. */
type Judge = (move: string) => { move: string; rank: number };

export const MOST_CHOICES = 26;

export const labelOf = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);

/**
 * Labels the choices and marks the best as correct, unless the author has marked some.
 * `checkAll` may object to the choices as a whole, once each has been judged.
 */
export function gradeChoices(
  written: readonly WrittenChoice[],
  judge: Judge,
  checkAll?: () => void,
): Choice[] {
  if (written.length === 0) return [];
  const labelOfMove = new Map<string, string>();
  const judged = written.map(({ move: text, correct }, index) => {
    if (index >= MOST_CHOICES) throw problem('too-many-choices', { limit: MOST_CHOICES });
    const label = labelOf(index);
    return within(`puzzle-choice ${label}`, () => {
      if (!isGiven(text)) throw problem('missing-move');
      const { move, rank } = within('move', () => judge(text as string));
      const other = labelOfMove.get(move);
      if (other) throw problem('same-choices', { other });
      labelOfMove.set(move, label);
      return { label, move, rank, marked: readSwitch('correct', correct, false) };
    });
  });
  return within('puzzle-choice', () => {
    if (judged.length === 1) throw problem('one-choice');
    checkAll?.();
    const marked = judged.filter((choice) => choice.marked);
    const right = marked.length > 0 ? marked : highest(judged, ({ rank }) => rank);
    if (right.length === judged.length) throw problem('all-equal');
    return judged.map((choice) => ({
      label: choice.label,
      move: choice.move,
      correct: right.includes(choice),
    }));
  });
}
