// A widget's errors and warnings, in the names that the builder's own controls have.
import { BoardletsError } from '../core/errors.js';
import { causeOf } from '../kit/editor/editor.js';
import type { Translate } from '../kit/language/translator.js';
import {
  attributesOf,
  isPuzzle,
  isWidget,
  partTagOf,
  type Description,
} from './description/description.js';
import type { LiveWidget } from './description/dom.js';
import { faultOf } from './items.js';
import { kindOf, nameOf } from './language.js';

/** What is amiss with one widget. */
export interface Checkup {
  readonly fault: BoardletsError | null;
  readonly warnings: readonly BoardletsError[];
}

const SOUND: Checkup = { fault: null, warnings: [] };

export function checkupOf(widget: LiveWidget): Checkup {
  widget.accompanied?.();
  // Asking for the error first spares a sound puzzle the work of joining its lesson.
  return { fault: widget.error && faultOf(widget), warnings: widget.warnings };
}

/** One for each item, from the element that was built for them all. */
export function checkupsOf(root: Description, element: Element): Checkup[] {
  if (!root.items) return [checkupOf(element as LiveWidget)];
  const widgets = [...element.children].filter(({ localName }) => isWidget(localName));
  return root.items.map(({ tag }) =>
    isWidget(tag) ? checkupOf(widgets.shift() as LiveWidget) : SOUND,
  );
}

/** One step of an error's path. A cell, say, goes by its own name. */
export function nameOfPlace(place: string, tag: string, t: Translate): string {
  const [name, label] = place.split(' ') as [string, string?];
  if (name === partTagOf(tag) && label) return t('b-choice', { label });
  if (name === partTagOf(tag)) return t(isPuzzle(tag) ? 'choices' : 'b-note');
  if (name.startsWith('#')) return t('b-move-number', { place: name.slice(1) });
  return nameOf('option', place, t, tag);
}

/** A choice is its move, and a move in a variation has one name, such as 3b. */
function placesIn(path: readonly string[]): string[] {
  const line = path.find((place) => place.startsWith('variation '))?.split(' ')[1] ?? '';
  const move = path.find((place) => place.startsWith('#'));
  if (move && path[0] === 'moves') return [move + line];
  return path.filter((place, index) => index === 0 || !['move', 'at'].includes(place));
}

/** Options as markup has them, such as `goal="best"`, as their fields show them. */
const inControls = (markup: string, tag: string, t: Translate) =>
  markup.replace(/<?([a-z][a-z-]*)>?(?:="?([\w-]+)"?)?/g, (whole, name: string, value?: string) => {
    if (![partTagOf(tag), ...attributesOf(tag)].includes(name)) return whole;
    const label = nameOfPlace(name, tag, t);
    return t('b-quoted', { text: value ? `${label}: ${nameOf('value', value, t, tag)}` : label });
  });

export function explain(error: BoardletsError, tag: string, t: Translate): string {
  const { code, params, message, path } = error;
  const other = inControls('other' in params ? String(params.other) : '', tag, t);
  const cause = causeOf(new BoardletsError(code, { ...params, other }, message), t);
  const words = [...placesIn(path).map((place) => nameOfPlace(place, tag, t)), cause].join(': ');
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

/** An item as the outline has it. */
export const nameOfItem = (item: Description, index: number, t: Translate): string =>
  `${index + 1}. ${kindOf(item, t)}`;
