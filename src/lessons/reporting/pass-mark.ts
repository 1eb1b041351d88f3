import type { ScoreDetail } from '../../kit/events.js';

/** The percentage that passes, if there is one. Zero is how some platforms say that there is not. */
export function passMarkOf(value: unknown): number | undefined {
  const mark = Number(value);
  return mark > 0 && mark <= 100 ? mark : undefined;
}

export const percentageOf = ({ score, maxScore }: ScoreDetail): number =>
  Math.round((100 * score) / maxScore);
