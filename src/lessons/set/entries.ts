import type { KeptPuzzle } from '../../kit/puzzle/keeper.js';
import { MAX_SCORE, type Progress } from '../../kit/puzzle/progress.js';

/** One puzzle of a set. Until its script has loaded it has no progress, and counts as unsolved. */
export interface Entry {
  readonly element: KeptPuzzle;
  readonly progress?: Progress;
}

/** Puzzles with wrong options are left out. */
export const entriesOf = (puzzles: readonly KeptPuzzle[]): Entry[] =>
  puzzles.flatMap((element) => {
    const { progress } = element;
    return progress === null ? [] : [{ element, progress }];
  });

export const isSolved = ({ progress }: Entry): boolean => progress?.solved ?? false;

export function totalsOf(entries: readonly Entry[]) {
  const sum = (of: (entry: Entry) => number) => entries.reduce((all, each) => all + of(each), 0);
  return {
    count: entries.length,
    solved: entries.filter(isSolved).length,
    score: sum(({ progress }) => progress?.score ?? 0),
    maxScore: sum(({ progress }) => progress?.maxScore ?? MAX_SCORE),
  };
}
