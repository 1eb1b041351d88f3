import { css, html } from 'lit';
import {
  attempt,
  BoardletsError,
  checkbox,
  defineEditor,
  labelOf,
  numberIn,
  paragraph,
  plainText,
  select,
  text,
  textField,
  toolbar,
  type Editing,
} from '../../../kit/index.js';
import { swapSigns, usesComma } from '../number.js';
import { readType, TYPE_NAMES, type TypeName } from '../question.js';
import { isMarked } from '../types/choices.js';
import './en.js';
import './en-exports.js';

type Item = Editing['item'];
type Part = NonNullable<Item['parts']>[number];

/** What an item held under another type, so that trying a type loses nothing. */
const setAside = new WeakMap<Item, Pick<Item, 'parts' | 'attributes'>>();

const blankChoice = (): Part => ({ attributes: {}, text: '' });
const written = ({ attributes }: Part) => ({ move: undefined, correct: attributes.correct });

function setType(item: Item, type: TypeName): void {
  const earlier = setAside.get(item);
  const parts = item.parts?.length
    ? item.parts
    : (earlier?.parts ?? [blankChoice(), blankChoice()]);
  const { solution, tolerance } = item.attributes.solution
    ? item.attributes
    : (earlier?.attributes ?? {});
  setAside.set(item, { parts, attributes: { solution, tolerance } });
  const numbers =
    type === 'number' ? { solution, tolerance } : { solution: undefined, tolerance: undefined };
  item.attributes = { ...item.attributes, type, ...numbers };
  item.parts = type === 'single' || type === 'multiple' ? parts : undefined;
}

function renderChoice(part: Part, index: number, type: TypeName, { item, t, changed }: Editing) {
  const isRight = attempt(() => isMarked(written(part), index)) === true;
  const edit =
    (change: (value: string) => void, topic?: unknown) =>
    (value = '') => {
      change(value);
      changed(topic);
    };
  const name = t('q-choice', { label: labelOf(index) });
  const mark = edit(() => {
    // The marks must not change the type that the author has in view.
    if (type === 'multiple') item.attributes.type = type;
    else if (!isRight) for (const other of item.parts ?? []) other.attributes.correct = undefined;
    part.attributes.correct = isRight ? undefined : 'on';
  });
  const remove = edit(() => (item.parts = item.parts?.filter((other) => other !== part)));
  const parts = item.parts ?? [];
  const mover = (by: number, label: string) => {
    const move = edit(() => parts.splice(index + by, 0, ...parts.splice(index, 1)));
    return index + by in parts && { label, once: true, action: () => move() };
  };
  return html`<div class="part ${isRight ? 'right' : ''}" role="group" aria-label=${name}>
    <strong>${text(name)}</strong>
    ${textField(
      t('q-choice-text'),
      plainText(part.text),
      edit((words) => (part.text = words), part),
    )}
    ${textField(
      t('q-choice-feedback'),
      part.attributes.feedback ?? '',
      edit((words) => (part.attributes.feedback = words || undefined), part.attributes),
    )}
    ${checkbox(text(t('q-is-right')), isRight, () => mark())}
    ${toolbar(mover(-1, t('q-move-up')), mover(1, t('q-move-down')), { label: t('q-remove-choice'), once: true, action: () => remove() })}
  </div>`;
}

function renderFields(type: TypeName, editing: Editing): unknown {
  const { item, t, changed } = editing;
  if (type === 'text') return paragraph(t('q-about-text'));
  if (type === 'number') {
    // The author types as the readers will, and the attribute always has the English signs.
    const spell = usesComma(editing.forReaders) ? swapSigns : String;
    const field = (name: 'solution' | 'tolerance') =>
      textField(t(`option-${name}`), spell(item.attributes[name] ?? ''), (value) => {
        item.attributes = { ...item.attributes, type, [name]: spell(value) || undefined };
        changed(name);
      });
    return html`<div class="fields">${field('solution')}${field('tolerance')}</div>`;
  }
  const add = () => {
    (item.parts ??= []).push(blankChoice());
    changed();
  };
  return [
    item.parts?.map((part, index) => renderChoice(part, index, type, editing)),
    toolbar({ label: t('q-add-choice'), action: add }),
  ];
}

function typeOf({ attributes, parts = [] }: Item): TypeName {
  const read = attempt(() => readType(attributes, parts.map(written)));
  return read instanceof BoardletsError ? 'single' : read;
}

/** The messages that readers can meet in each type of question. */
const SAID: Record<TypeName, string> = {
  single: '',
  multiple: 'check q-tick-all q-some-* q-hint-count q-hint-answer',
  number: `check decimal-point q-your-number q-cannot-check q-hint-range q-hint-answer q-within
    not-a-number two-readings too-precise no-answer`,
  text: 'noted q-your-words q-keep q-cannot-check no-answer answer-too-long',
};

defineEditor('quiz-question', {
  covers: ['type', 'solution', 'tolerance'],
  styles: css`
    .ballot {
      height: 100%;
      fill: none;
      stroke: currentColor;
      stroke-width: 3;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .ballot .ticked {
      stroke: var(--right);
      stroke-width: 4;
    }
  `,

  draw: () =>
    html`<svg class="ballot" viewBox="0 0 100 80" aria-hidden="true">
      <path
        d="M8 8h14v14H8zM8 33h14v14H8zM8 58h14v14H8zM34 15h44M34 40h58M34 65h36"
        opacity=".55"
      />
      <path class="ticked" d="m10 38 6 6 12-16" />
    </svg>`,

  starter: (t) => ({
    attributes: {},
    prompt: t('q-sample'),
    parts: ['7', '12', '15'].map((words) => ({
      attributes: words === '12' ? { correct: 'on' } : {},
      text: words,
    })),
  }),

  renderAnswer(editing) {
    const { item, t, changed } = editing;
    const type = typeOf(item);
    const types = TYPE_NAMES.map((name) => [name, t(`value-${name}`)] as const);
    const choose = (next: string) => {
      const hadChoices = item.parts?.some((part) => part.text);
      setType(item, next as TypeName);
      changed();
      if (hadChoices && !item.parts) editing.tell(t('q-choices-gone'), true);
    };
    return [select(t('option-type'), type, types, choose), renderFields(type, editing)];
  },

  says: (item) => [SAID[typeOf(item)]],
  describeTask: ({ answerType }, t) => (answerType === 'several' ? t('q-tick-all') : ''),
  describeRules: (_state, t, { attributes: { tolerance } }) =>
    tolerance ? t('q-within', { tolerance: numberIn(tolerance, t) }) : '',
  describeChoice: (choice) => plainText(choice.text),
});
