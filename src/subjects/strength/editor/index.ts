import { css, html, nothing } from 'lit';
import { attempt, BoardletsError } from '../../../core/errors.js';
import { isGiven, readWord } from '../../../core/options.js';
import {
  choiceFor,
  defineEditor,
  isOwnQuestion,
  type Editing,
  type Editor,
  type Item,
} from '../../../kit/editor/editor.js';
import { listIn } from '../../../kit/language/intl.js';
import { textField } from '../../../kit/forms.js';
import { text } from '../../../kit/views.js';
import { sumOf } from '../engine/ordering.js';
import { MOST_NUMBERS, parseNumbers } from '../engine/reading.js';
import { readBase } from '../engine/strength.js';
import { GOAL_NAMES } from '../puzzle/goals/index.js';
import { StrengthQuestion } from '../puzzle/question.js';
import { fractionText } from '../wording/fraction.js';
import './en.js';
import './en-exports.js';
import { explorerSays, puzzleSays } from './says.js';
import { suggestAnswers } from './suggestions.js';

const styles = css`
  .numerals {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em;
    font-size: 1.2em;
  }
  .numerals b {
    padding: 0.25em 0.35em;
    border: 1px solid var(--line);
    border-radius: 0.35em;
    background: var(--cell);
  }
`;

function taskOf({ attributes }: Item) {
  const task = attempt(() => readWord('task', attributes.task, GOAL_NAMES));
  return task instanceof BoardletsError ? GOAL_NAMES[0] : task;
}

const movesOf = ({ parts = [] }: Item) => parts.map(({ attributes }) => attributes.move ?? '');

const MOST_DRAWN = 6;

function drawNumbers(item: Item, move = item.attributes.numbers ?? movesOf(item).join(' ')) {
  const numbers = move.match(/[\p{L}\d]+/gu)?.slice(0, MOST_DRAWN) ?? [];
  return html`<span class="numerals"
    >${numbers.map((number) => html`<b>${text(number)}</b>`)}</span
  >`;
}

/** Where one number is to be picked, the numbers are the choices, and each can have feedback. */
function tidy(item: Item): void {
  const { attributes } = item;
  const moves = movesOf(item);
  if (taskOf(item) !== 'stronger') {
    if (isGiven(attributes.numbers) || moves.length === 0) return;
    attributes.numbers = moves.join(' ');
    item.parts = [];
    return;
  }
  const question =
    isGiven(attributes.numbers) && attempt(() => new StrengthQuestion(attributes, []));
  if (!question || question instanceof BoardletsError) return;
  const { numbers } = question.position;
  // Choices that are not simply the numbers make another question, which must stay as it is.
  if (moves.length > 0 && moves.join() !== numbers.join()) return;
  if (moves.length === 0) item.parts = numbers.map(choiceFor);
  attributes.numbers = undefined;
}

function renderNumbers({ item, t, changed }: Editing) {
  return textField(t('s-numbers'), item.attributes.numbers ?? '', (numbers) => {
    item.attributes.numbers = numbers || undefined;
    changed('numbers');
  });
}

const shared: Editor = {
  covers: ['numbers'],
  styles,
  usual: () => ({ task: 'stronger', view: 'compare' }),
  draw: drawNumbers,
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
  says: puzzleSays,
  arranger: () => ({
    render: (editing: Editing) =>
      taskOf(editing.item) === 'stronger' && !editing.item.attributes.numbers
        ? nothing
        : renderNumbers(editing),
  }),
  starter: () => ({ attributes: {}, parts: ['127', '39'].map(choiceFor) }),
  tidy,
  choiceField: (item, t) => t(`s-field-${taskOf(item)}`),
  suggest: suggestAnswers,
  summarize({ position: { numbers } }: StrengthQuestion, t) {
    return {
      invitation: t('s-invite', { numbers: listIn(numbers, t) }),
    };
  },
  describeTask: (question: StrengthQuestion, t, item) =>
    isOwnQuestion(item) ? '' : question.goal.ask(t, question),
  outcome(attributes, move, t) {
    const base = readBase(attributes.base);
    const numbers = parseNumbers(move, base, 1, MOST_NUMBERS);
    const rated = attributes.task === 'order' ? numbers : [sumOf(numbers)];
    return `${t('s-strength')}: ${rated.map((number) => fractionText(number, base, t)).join('; ')}.`;
  },
  writeOut: ({ position }: StrengthQuestion) => ({
    attributes: { numbers: position.numbers.join(' ') },
    parts: [],
  }),
  picture: { cards: '.tile' },
});

defineEditor('digit-strength', {
  ...shared,
  says: explorerSays,
  starter: () => ({ attributes: { numbers: '129 49' } }),
  picture: { options: { view: 'line' } },
});
