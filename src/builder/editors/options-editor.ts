import { html } from 'lit';
import { select, textField } from '../../kit/forms.js';
import { attributesOf, type Attributes } from '../description/description.js';
import type { BuilderKey, Say } from '../language.js';

const SWITCH = ['on', 'off'];
const DIFFICULTY = ['easy', 'medium', 'hard'];

/** The values to pick from, by `tag attribute` or else by attribute. Any other option is typed. */
const MENUS: Partial<Record<string, readonly string[]>> = {
  mode: ['play', 'replay', 'diagram'],
  rules: ['classic', 'misere', 'forced-neutral', 'both-neutrals'],
  game: ['kings', 'queens', 'empires'],
  cards: ['open', 'hidden'],
  capital: ['moves', 'falls'],
  joker: ['0', '50'],
  decks: ['1', '2'],
  task: ['stronger', 'order', 'build'],
  level: DIFFICULTY,
  difficulty: DIFFICULTY,
  lang: ['en', 'ru'],
  hints: SWITCH,
  controls: SWITCH,
  analysis: SWITCH,
  treaties: SWITCH,
  variants: SWITCH,
  'answer-key': SWITCH,
  'l-game-board level': [...DIFFICULTY, 'perfect'],
  'l-game-board turn': ['red', 'blue'],
  'l-game-board computer': ['red', 'blue', 'all', 'none'],
  'l-game-puzzle turn': ['red', 'blue'],
  'l-game-puzzle goal': ['best', 'win', 'survive'],
  'empires-board computer': ['all', 'none'],
  'empires-puzzle goal': ['strongest', 'safe', 'total'],
  'digit-strength view': ['compare', 'line', 'chart'],
  'puzzle-set view': ['steps', 'list'],
};

/** The options that most authors want; the rest, notation included, are folded away. */
const COMMON = [
  'mode',
  'task',
  'view',
  'goal',
  'target',
  'rules',
  'game',
  'level',
  'computer',
  'hints',
  'analysis',
  'base',
  'answer-key',
];

export function renderOptions(
  tag: string,
  attributes: Attributes,
  t: Say,
  changed: (topic?: unknown) => void,
) {
  const field = (name: string) => {
    const label = t(`b-option-${name}` as BuilderKey);
    const menu = MENUS[`${tag} ${name}`] ?? MENUS[name];
    const value = attributes[name] === '' && menu === SWITCH ? 'on' : (attributes[name] ?? '');
    const change = (next: string) => {
      attributes[name] = next || undefined;
      changed(menu ? undefined : name);
    };
    if (!menu) return textField(label, value, change);
    const worded = (option: string) =>
      /\d/.test(option) ? option : t(`b-value-${option}` as BuilderKey);
    // A pasted snippet may hold a value that the menu lacks, which must not be lost.
    const own = value && !menu.includes(value) ? [[value, value] as const] : [];
    return select(
      label,
      value,
      [['', t('b-default')], ...menu.map((option) => [option, worded(option)] as const), ...own],
      change,
    );
  };
  const names = attributesOf(tag).filter((name) => name !== 'numbers');
  return html`<div class="fields">${COMMON.filter((name) => names.includes(name)).map(field)}</div>
    <details>
      <summary>${t('b-more-options')}</summary>
      <div class="fields">${names.filter((name) => !COMMON.includes(name)).map(field)}</div>
    </details>`;
}
