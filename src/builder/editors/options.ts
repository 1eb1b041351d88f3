import { html, nothing } from 'lit';
import { attempt } from '../../core/errors.js';
import type { Item } from '../../kit/editor/editor.js';
import { checkbox, select, textField } from '../../kit/forms.js';
import { ON_OR_OFF, type DeclaredOption } from '../../kit/options.js';
import { text } from '../../kit/views.js';
import { optionsFor } from '../description/description.js';
import { editorOf } from '../items.js';
import { exampleOf, nameOf } from '../language.js';
import { renderLanguageOfPart } from '../wording/chooser.js';
import { reportCleared, setOption } from './changes.js';
import type { Desk } from './desk.js';

/** Other controls set these, so they get fields only under Show the notation. */
const NOTATION = ['moves', 'at', 'arrows', 'highlights', 'seed', 'edition'];
/** These have controls of their own, and never get a field here. */
const SET_ELSEWHERE = ['difficulty', 'daily', 'lang', 'messages'];

const isSwitch = ({ values, read }: DeclaredOption) => read && values?.join() === ON_OR_OFF.join();

function renderField(option: DeclaredOption, desk: Desk) {
  const { item, t } = desk;
  const { tag, attributes } = item;
  const { attribute, values, read } = option;
  const label = nameOf('option', attribute, t, tag);
  const menu = editorOf(tag).menus?.[attribute] ?? values;
  const change = (next: string) => {
    const cleared = setOption(item, attribute, next || undefined);
    reportCleared(cleared, desk, menu ? undefined : `${tag} ${attribute}`);
  };
  if (isSwitch(option)) {
    const isOnWith = (value?: string) => attempt(() => read?.(attribute, value)) === true;
    const isOn = isOnWith(attributes[attribute]);
    const other = isOn === isOnWith() ? (isOn ? 'off' : 'on') : '';
    return checkbox(text(label), isOn, () => change(other));
  }
  const isBare = attributes[attribute] === '' && menu?.includes('on');
  const value = isBare ? 'on' : (attributes[attribute] ?? '');
  if (!menu) return textField(label, value, change, exampleOf(attribute, t));
  const usual = editorOf(tag).usual?.(attributes)[attribute] ?? '';
  // A pasted snippet may hold a value that the menu lacks, which must not be lost.
  const words = new Set([...(usual ? [] : ['']), ...menu, value || usual]);
  const named = [...words].map(
    (word) => [word, word ? nameOf('value', word, t, tag) : t('b-default')] as const,
  );
  return select(label, value || usual, named, (next) => change(next === usual ? '' : next));
}

function renderFields(options: readonly DeclaredOption[], desk: Desk, look = '') {
  const fields = (list: DeclaredOption[]) => list.map((option) => renderField(option, desk));
  return html`<div class="fields ${look}">${fields(options.filter((each) => !isSwitch(each)))}</div>
    <div class="checks">${fields(options.filter(isSwitch))}</div>`;
}

function optionsOf({ tag, attributes }: Item) {
  const { covers = [], notation = [] } = editorOf(tag);
  const unused =
    editorOf(tag)
      .unused?.(attributes)
      .filter((name) => !attributes[name]) ?? [];
  const all = optionsFor(tag).filter(
    ({ attribute }) => ![...covers, ...unused, ...SET_ELSEWHERE].includes(attribute),
  );
  const isNotation = ({ attribute, rows }: DeclaredOption) =>
    rows ?? [...NOTATION, ...notation].includes(attribute);
  return { notation: all.filter(isNotation), plain: all.filter((each) => !isNotation(each)) };
}

/** True for a place in an error that has a field among the options. */
export const isOption = (item: Item, place?: string): boolean =>
  optionsOf(item).plain.some(({ attribute }) => attribute === place);

/** The options that matter most to a board in each mode. Any other tag declares its own. */
const FEATURED_IN: Partial<Record<string, string[]>> = {
  replay: ['mode', 'annotate'],
  diagram: ['mode'],
};

/** A field for each option that a tag declares. Those that few authors want are folded away. */
export function renderOptions(desk: Desk): unknown {
  const { item, t } = desk;
  const { plain } = optionsOf(item);
  const isFeatured = ({ attribute, featured }: DeclaredOption) =>
    FEATURED_IN[item.attributes.mode ?? '']?.includes(attribute) ?? featured;
  const others = plain.filter((each) => !isFeatured(each));
  return html`${renderFields(plain.filter(isFeatured), desk)}
    <details>
      <summary>${text(t('b-more-options'))}</summary>
      ${renderFields(others, desk)}
      ${item === desk.draft.root ? nothing : html`<div class="fields">${renderLanguageOfPart(desk)}</div>`}
    </details>`;
}

/** The position and the moves as text, for an author who asks for that. */
export function renderNotation(desk: Desk, toggle: () => void): unknown {
  const { notation } = optionsOf(desk.item);
  if (notation.length === 0) return nothing;
  return html`${checkbox(text(desk.t('b-show-notation')), desk.showsNotation, toggle)}
  ${desk.showsNotation ? renderFields(notation, desk, 'notation') : nothing}`;
}
