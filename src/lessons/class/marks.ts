// What a pupil's answers come to.
import { Progress } from '../../kit/puzzle/progress.js';
import type { Question } from '../../kit/puzzle/question.js';
import type { HandedAttempt, HandedQuestion } from '../hand-in/code.js';

export interface Mark extends HandedQuestion {
  readonly solved: boolean;
  readonly score: number;
  readonly maxScore: number;
}

/** Stand-ins for questions. To give a score, `Progress` asks only whether one is answered in words. */
const [SCORED, IN_WORDS] = [{}, { answerType: 'text' }] as Question[];

export function markOf(question: HandedQuestion): Mark {
  const { solved, score, maxScore } = new Progress(question.isScored ? SCORED : IN_WORDS, question);
  return { ...question, solved, score, maxScore };
}

export const isTried = ({ attempts, hints }: Mark): boolean => attempts.length + hints > 0;

export const sumOf = <T>(items: readonly T[], of: (item: T) => number): number =>
  items.reduce((sum, item) => sum + of(item), 0);

/** One wrong answer that points to a misconception. */
export interface Evidence {
  readonly question: number;
  readonly attempt: number;
}

/**
 * A pupil's misconceptions, with the best attested first. An answer that fits two rules counts for both,
 * unless the pupil's other answers point to one of them alone.
 */
export function misconceptionsOf(
  questions: readonly ({ readonly attempts: readonly HandedAttempt[] } | undefined)[],
): Map<string, Evidence[]> {
  const answers = questions.flatMap(
    (each, question) =>
      each?.attempts.map(({ misconceptions }, attempt) => ({
        misconceptions,
        question,
        attempt,
      })) ?? [],
  );
  const certain = answers.flatMap(({ misconceptions }) =>
    misconceptions.length === 1 ? misconceptions : [],
  );
  const found = new Map<string, Evidence[]>();
  for (const { misconceptions, ...evidence } of answers) {
    const likely = misconceptions.filter((rule) => certain.includes(rule));
    for (const rule of likely.length > 0 ? likely : misconceptions)
      found.set(rule, [...(found.get(rule) ?? []), evidence]);
  }
  return new Map([...found].sort(([, a], [, b]) => b.length - a.length));
}
