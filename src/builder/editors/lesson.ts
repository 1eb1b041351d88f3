// What makes several items a lesson: its title, and the adding, ordering and removing of its parts.
import { html, nothing } from 'lit';
import { freshSeed } from '../../core/random.js';
import { COPY } from '../../kit/copier.js';
import { plainText } from '../../kit/editor/words.js';
import { textField } from '../../kit/forms.js';
import { text, toolbar } from '../../kit/views.js';
import { iconButton } from '../controls.js';
import { isText, MOST_ITEMS, newSetOptions, type Description } from '../description/description.js';
import { wordingOf } from '../description/languages.js';
import type { Draft } from '../drafts/draft.js';
import { nameOfItem } from '../faults.js';
import { BIN, DOWN, UP } from '../icons.js';
import { caption, section, shift, type Desk } from './desk.js';
import { renderOptions } from './options.js';
import { changeRefsTo } from './places.js';

export const newLesson = (items: Description[]): Description => ({
  tag: 'puzzle-set',
  attributes: { ...newSetOptions(), 'answer-key': 'teacher' },
  items,
});

/** Puts an item after the one in hand, or else at the end. A lone widget becomes a lesson. */
export function addItem({ state, items }: Draft, item: Description): void {
  const index = state.current < 0 ? items.length : state.current + 1;
  if (!state.root.items) {
    // The whole lesson takes over the language and the wording of its first part.
    const [first, wording] = [state.root, wordingOf(state.root)];
    state.root = newLesson(items);
    Object.assign(state.root.attributes, wording);
    Object.assign(first.attributes, { lang: undefined, messages: undefined });
  }
  items.splice(index, 0, item);
  state.current = index;
}

/** A copy that shares no id and no save with the original. */
function copyOf(item: Description): Description {
  const { attributes, ...copy } = structuredClone(item);
  const [persist, name] = [attributes.persist, attributes.name].map((key) => key && freshSeed());
  return { ...copy, attributes: { ...attributes, id: undefined, persist, name } };
}

/** The name of the part in hand, and the buttons that move, copy and remove it. */
export function renderPartBar({ draft, item, t, changed, tell }: Desk): unknown {
  const { items, state } = draft;
  const index = state.current;
  const name = nameOfItem(item, index, t);
  const mover = (by: number, icon: string, label: string) =>
    iconButton({
      label,
      icon,
      enabled: index + by in items,
      action: () => {
        shift(items, index, by);
        state.current += by;
        changed();
      },
    });
  const duplicate = () => {
    addItem(draft, copyOf(item));
    changed();
  };
  const remove = () => {
    items.splice(index, 1);
    changeRefsTo(item, items, () => undefined);
    state.current = Math.min(index, items.length - 1);
    changed();
    tell(t('b-part-removed', { name }), true);
  };
  return html`<div class="bar">
    <h2 class="heading" tabindex="-1">${text(name)}</h2>
    <div class="toolbar">
      ${mover(-1, UP, t('b-part-earlier'))}${mover(1, DOWN, t('b-part-later'))}
      ${iconButton({ label: t('b-duplicate'), icon: COPY, once: true, enabled: items.length < MOST_ITEMS, action: duplicate })}
      ${iconButton({ label: t('b-remove-part'), icon: BIN, once: true, action: remove })}
    </div>
  </div>`;
}

/** Turns a heading into text, or back. */
export function renderTextKind({ item, t, changed, tell }: Desk): unknown {
  const isHeading = item.tag === 'h2';
  const action = () => {
    const wasFormatted = Array.isArray(item.prompt);
    Object.assign(item, { tag: isHeading ? 'p' : 'h2', prompt: plainText(item.prompt) });
    changed();
    if (wasFormatted) tell(t('b-heading-is-plain'), true);
  };
  return toolbar({ label: t(isHeading ? 'b-make-text' : 'b-make-heading'), action });
}

export function renderLesson(desk: Desk, fault: unknown): unknown {
  const { draft, item, t, changed } = desk;
  const { items, state } = draft;
  const setTitle = (title: string) => {
    item.title = title || undefined;
    changed('title');
  };
  const unwrap = () => {
    const [only] = items;
    Object.assign(only.attributes, wordingOf(only, item));
    Object.assign(state, { root: only, current: 0 });
    changed();
  };
  const canUnwrap = items.length === 1 && !isText(items[0].tag);
  return [
    html`<div class="bar">
      <h2 class="heading" tabindex="-1">${text(t('b-lesson-settings'))}</h2>
    </div>`,
    html`<div class="sheet">
      ${textField(t('b-lesson-title'), item.title ?? '', setTitle)}
      ${items.length === 0 ? caption(t('b-empty-lesson')) : nothing}
    </div>`,
    section(t('b-options'), [
      renderOptions(desk),
      fault,
      caption(t('b-about-lesson')),
      toolbar(canUnwrap && { label: t('b-unwrap'), action: unwrap }),
    ]),
  ];
}
