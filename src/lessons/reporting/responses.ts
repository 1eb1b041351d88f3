// Answers in the terms that SCORM and xAPI share.
import type { Question } from '../../kit/puzzle/question.js';

export type AnswerKind = 'choice' | 'number' | 'text' | 'move';

export function kindOf({ choices, answerType }: Question): AnswerKind {
  if (answerType === 'number' || answerType === 'text') return answerType;
  return choices.length > 0 ? 'choice' : 'move';
}

/** Neither standard has fractions. */
function asDecimal(number: string): string {
  if (!number.includes('/')) return number;
  const [above, below] = number.split('/').map(Number);
  return (above / below).toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 15 });
}

/** An answer as a platform expects it. `separator` goes between the labels of several choices. */
export function responseOf(question: Question, answer: string, separator: string): string {
  const kind = kindOf(question);
  if (kind === 'choice') return answer.replaceAll(' ', separator);
  return kind === 'number' ? asDecimal(answer) : answer;
}

/** Every right choice, or else the model answer. */
export function rightResponsesOf(question: Question, separator: string): string[] {
  const { choices, answerType, solution } = question;
  if (choices.length > 0 && !answerType) {
    return choices.filter(({ correct }) => correct).map(({ label }) => label);
  }
  return solution ? [responseOf(question, solution, separator)] : [];
}

/** Half of a surrogate pair cannot be put in a request, so a cut never leaves one. */
export const firstOf = (words: string, length: number): string =>
  words.slice(0, length).replace(/[\ud800-\udbff]$/, '');
