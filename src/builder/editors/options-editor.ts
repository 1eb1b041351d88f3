import { html } from 'lit';
import type { Editing } from '../../kit/editor/editor.js';
import { select, textField } from '../../kit/forms.js';
import type { DeclaredOption } from '../../kit/options.js';
import { optionsFor } from '../description/description.js';
import { editorOf } from '../items.js';
import { nameOf } from '../language.js';
import { reportCleared, setOption } from './changes.js';

/** A field for each option that a tag declares. Those that few authors want are folded away. */
export function renderOptions(editing: Editing) {
  const { item, t } = editing;
  const { tag, attributes } = item;
  const field = ({ attribute, values }: DeclaredOption) => {
    const label = nameOf('option', attribute, t, tag);
    const menu = editorOf(tag).menus?.[attribute] ?? values;
    const isBare = attributes[attribute] === '' && menu?.includes('on');
    const value = isBare ? 'on' : (attributes[attribute] ?? '');
    const change = (next: string) => {
      const cleared = setOption(item, attribute, next || undefined);
      reportCleared(cleared, editing, menu ? undefined : `${tag} ${attribute}`);
    };
    if (!menu) return textField(label, value, change);
    // A pasted snippet may hold a value that the menu lacks, which must not be lost.
    const words = value && !menu.includes(value) ? [...menu, value] : menu;
    const named = words.map((word) => [word, nameOf('value', word, t, tag)] as const);
    return select(label, value, [['', t('b-default')], ...named], change);
  };
  const options = optionsFor(tag).filter(
    ({ attribute }) => !editorOf(tag).covers?.includes(attribute),
  );
  return html`<div class="fields">${options.filter(({ featured }) => featured).map(field)}</div>
    <details>
      <summary>${t('b-more-options')}</summary>
      <div class="fields">${options.filter(({ featured }) => !featured).map(field)}</div>
    </details>`;
}
