import {
  defineEditor,
  isOwnQuestion,
  type Editing,
  type Editor,
} from '../../../kit/editor/editor.js';
import { textField } from '../../../kit/forms.js';
import { sumOf } from '../engine/ordering.js';
import { MOST_NUMBERS, parseNumbers } from '../engine/reading.js';
import { readBase } from '../engine/strength.js';
import type { StrengthQuestion } from '../puzzle/question.js';
import { fractionText } from '../wording/fraction.js';
import './en.js';
import './ru.js';

function renderNumbers({ item, t, changed }: Editing) {
  return textField(t('s-numbers'), item.attributes.numbers ?? '', (numbers) => {
    item.attributes.numbers = numbers || undefined;
    changed('numbers');
  });
}

const shared: Editor = {
  covers: ['numbers'],
  arranger: () => ({ render: renderNumbers }),
  describe: (_state, t, { attributes: { numbers } }) =>
    numbers ? t('s-numbers-are', { numbers }) : '',
  describeRules(_state, t, { attributes }) {
    const base = readBase(attributes.base);
    return base === 10 ? '' : t('s-base', { base });
  },
};

defineEditor('digit-strength-puzzle', {
  ...shared,
  describeTask: (question: StrengthQuestion, t, item) =>
    isOwnQuestion(item) ? '' : question.goal.ask(t, question),
  outcome(attributes, move, t) {
    const base = readBase(attributes.base);
    const numbers = parseNumbers(move, base, 1, MOST_NUMBERS);
    const rated = attributes.task === 'order' ? numbers : [sumOf(numbers)];
    return `${t('s-strength')}: ${rated.map((number) => fractionText(number, base, t)).join('; ')}.`;
  },
  // The numbers themselves are the choices, until the author wants feedback on them.
  writeOut: ({ position }: StrengthQuestion) => ({
    attributes: { numbers: position.numbers.join(' ') },
    parts: [],
  }),
  /** Each number that has no choice yet, or else a list to edit. */
  moreChoices({ attributes: { numbers = '', task = 'stronger' }, parts = [] }) {
    if (task !== 'stronger' || !numbers.trim()) return [numbers];
    const isUsed = (number: string) => parts.some(({ attributes }) => attributes.move === number);
    return numbers.split(/\s+/).filter((number) => number && !isUsed(number));
  },
  picture: { cards: '.tile' },
});

defineEditor('digit-strength', {
  ...shared,
  starter: () => ({ attributes: { numbers: '129 49' } }),
  picture: { options: { view: 'line' } },
});
