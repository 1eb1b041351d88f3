import type { HandedAttempt } from '../../hand-in/code.js';
import { percentageOf } from '../../reporting/pass-mark.js';
import { Plain, type Cell } from '../csv.js';
import type { Row } from '../markbook.js';
import { isTried } from '../marks.js';
import { attemptInWords } from './answers.js';
import { ruleInWords, type View } from './view.js';

/** In local time, as every spreadsheet reads it. */
function timeOf(seconds: number): string {
  const offset = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - offset) * 1000).toISOString().slice(0, 16).replace('T', ' ');
}

/** The class for a spreadsheet, with the real names even while the screen hides them. */
export function tableOf({ t, lang, lesson }: View): Cell[][] {
  const numbers = lesson.questions.map((_, index) => ({ number: index + 1 }));
  const head = [
    ...(
      [
        'r-csv-name',
        'r-score',
        'r-csv-out-of',
        'r-csv-percent',
        'r-misconceptions',
        'r-csv-time',
      ] as const
    ).map((key) => t(key)),
    ...numbers.map((each) => t('set-puzzle', each)),
    ...numbers.map((each) => t('r-csv-answers', each)),
    t('r-csv-code'),
  ];
  const known = new Map<string, string>();
  /** On a pupil's own question, this page's copy of it would give the wrong words. */
  const inWords = (column: number, made: HandedAttempt) => {
    const { entry, turn } = lesson.questions[column];
    const key = [column, made.correct, made.answer].join();
    const words =
      known.get(key) ??
      attemptInWords(turn === undefined ? entry : { element: entry.element }, made, t);
    known.set(key, words);
    return words;
  };
  const line = ({ name, score, maxScore, misconceptions, handIn, marks }: Row): Cell[] => [
    name,
    score,
    maxScore,
    maxScore > 0 ? percentageOf({ score, maxScore }) : '',
    [...misconceptions.keys()].map((rule) => ruleInWords(rule, t)).join(' / '),
    new Plain(timeOf(handIn.time)),
    ...marks.map((mark) => (mark && mark.maxScore > 0 && isTried(mark) ? mark.score : '')),
    ...marks.map((mark, column) => {
      if (mark?.maxScore === 0) return mark.attempts.at(0)?.answer.join() ?? '';
      // Its sign keeps an answer such as 1/2 from being read as a date.
      const answers = mark?.attempts.map((made) =>
        `${made.correct ? '✓' : '✗'} ${inWords(column, made)}`.trim(),
      );
      return answers?.length ? new Plain(answers.join('  ')) : '';
    }),
    new Plain(handIn.code),
  ];
  const { compare } = new Intl.Collator(lang, { numeric: true });
  return [head, ...lesson.book.rows.toSorted((a, b) => compare(a.name, b.name)).map(line)];
}
