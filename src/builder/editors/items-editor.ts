import { html, nothing } from 'lit';
import type { Editing } from '../../kit/editor/editor.js';
import { switcher } from '../../kit/editor/switcher.js';
import { checkbox, select } from '../../kit/forms.js';
import { BACK, CROSS, FORWARD, NEW } from '../../kit/icons.js';
import { text, toolbar } from '../../kit/views.js';
import { isText, MOST_ITEMS, partTagOf } from '../description/description.js';
import type { Draft } from '../draft.js';
import { nameOfPlace } from '../faults.js';
import { kinds, starterFor } from '../items.js';
import { nameOf } from '../language.js';
import { asKind, isWrittenOn } from './changes.js';

/** What kind of thing is being made, and the list of things when there are several. */
export function renderItems(draft: Draft, { t, changed, tell }: Editing): unknown {
  const { items, current, item } = draft;
  const then =
    <Args extends unknown[]>(change: (...args: Args) => void) =>
    (...args: Args) => {
      change(...args);
      changed();
    };
  const shift = (by: number) =>
    then(() => {
      items.splice(current + by, 0, ...items.splice(current, 1));
      draft.current += by;
    });
  const remove = then(() => {
    items.splice(current, 1);
    draft.current = Math.min(current, items.length - 1);
  });
  const add = then(() => items.splice(++draft.current, 0, starterFor(item.tag, t)));
  const setKind = (tag: string) => {
    items[current] = asKind(item, tag, t);
    changed();
    if (item.parts?.some(isWrittenOn))
      tell(t('b-cleared', { list: nameOfPlace(partTagOf(item.tag), item.tag, t) }), true);
  };
  const listed = items.map(
    (each, index) => [index, `${index + 1}. ${nameOf('kind', each.tag, t)}`] as const,
  );
  const isAlone = items.length === 1;
  return html`${
    isAlone ? nothing : switcher(t('b-items'), current, listed, (index) => draft.select(index))
  }
  ${select(
    t('b-kind'),
    item.tag,
    kinds().map((tag) => [tag, nameOf('kind', tag, t)]),
    setKind,
  )}
  ${toolbar(
    { label: t('b-add-item'), icon: NEW, enabled: items.length < MOST_ITEMS, action: add },
    !isAlone && { label: t('b-earlier'), icon: BACK, enabled: current > 0, action: shift(-1) },
    !isAlone && {
      label: t('b-later'),
      icon: FORWARD,
      enabled: current < items.length - 1,
      action: shift(1),
    },
    !isAlone && { label: t('b-remove'), icon: CROSS, once: true, action: remove },
  )}
  ${
    isAlone && draft.set && !isText(item.tag)
      ? checkbox(
          text(t('b-keep-set')),
          true,
          then(() => (draft.set = null)),
        )
      : nothing
  }`;
}
