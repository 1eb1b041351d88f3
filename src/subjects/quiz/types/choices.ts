import {
  gradeChoices,
  isGiven,
  labelOf,
  listIn,
  readSwitch,
  readWord,
  tidy,
  within,
  type Choice,
  type WrittenChoice,
} from '../../../kit/index.js';
import { problem } from '../problems.js';
import type { QuizType } from './type.js';

export const isMarked = ({ correct }: WrittenChoice, index: number): boolean =>
  within(`puzzle-choice ${labelOf(index)}`, () => readSwitch('correct', correct, false));

/** A choice's move is its own label, so that its words can be anything. */
function readChoices(written: readonly WrittenChoice[], mayAllBeRight: boolean): Choice[] {
  written.forEach(({ move, text }, index) =>
    within(`puzzle-choice ${labelOf(index)}`, () => {
      if (isGiven(move) || !isGiven(text)) throw problem('no-choice-text');
      const first = written.findIndex((other) => other.text === text);
      if (first < index) throw problem('same-text', { other: labelOf(first) });
    }),
  );
  const marks = written.map(isMarked);
  within('puzzle-choice', () => {
    if (!marks.includes(true)) throw problem('no-right-choice');
  });
  // `gradeChoices` refuses choices that are all right, so where they may be, it sees only one mark.
  const labelled = marks.map((correct, index) => ({
    move: labelOf(index),
    correct: mayAllBeRight ? index === 0 : correct,
  }));
  return gradeChoices(labelled, (move) => ({ move, rank: 0 })).map((choice, index) => ({
    ...choice,
    correct: marks[index],
  }));
}

function readLabel(typed: string, choices: readonly Choice[]): string {
  const labels = choices.map(({ label }) => label.toLowerCase());
  return readWord('choice', typed, labels).toUpperCase();
}

/** The reader picks one choice, and any that is marked is right. */
export const single: QuizType = {
  takes: ['choices'],
  read(written) {
    const choices = readChoices(written.choices, false);
    return { choices, identity: null, check: (move) => readLabel(move, choices) };
  },
};

/** The reader ticks every choice that is marked, and no other. An answer is their labels: `A C`. */
export const multiple: QuizType = {
  takes: ['choices'],
  read(written) {
    const choices = readChoices(written.choices, true);
    const right = choices.filter(({ correct }) => correct).map(({ label }) => label);
    const solution = right.join(' ');
    const check = (move: string) => {
      const labels = (tidy(move).match(/[^\s,;]+/g) ?? []).map((word) => readLabel(word, choices));
      if (labels.length === 0) throw problem('no-answer');
      return [...new Set(labels)].sort().join(' ');
    };
    return {
      answerType: 'several',
      choices,
      identity: null,
      solution,
      check,
      judge: ([move]) => check(move) === solution,
      hints: (t) => [
        t('q-hint-count', { count: right.length }),
        t('q-hint-answer', { answer: listIn(right, t) }),
      ],
    };
  },
};
