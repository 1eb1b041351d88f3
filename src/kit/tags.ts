import { isTooOld } from './browser.js';
import { standIn } from './stand-in.js';

/** A selector for the tags that hold an author's words. */
export const PROSE = 'puzzle-prompt,puzzle-choice,move-note,puzzle-fallback';

export type Role = 'board' | 'puzzle' | 'set' | 'figure';

function register(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

/** @internal */
export const defineStandIn = (tag: string): void =>
  register(tag, standIn(PROSE.split(',').includes(tag)));

/**
 * Registers an element, unless another script on the page already has. A browser that is too old
 * gets a stand-in, which shows the fallback and says why.
 */
export function define(tag: string, element: CustomElementConstructor): void {
  // A server has no `CSS`.
  if (typeof CSS === 'object' && isTooOld()) defineStandIn(tag);
  else register(tag, element);
}

/**
 * What kind of widget a tag is, if it is one. Its class may come from another script, and until
 * that has loaded, only the tag's name can tell.
 */
export function roleOf(tag: string): Role | undefined {
  const element = customElements.get(tag) as { widgetRole?: Role } | undefined;
  if (element) return element.widgetRole;
  if (/-(puzzle|question)$/.test(tag)) return 'puzzle';
  if (tag.endsWith('-board')) return 'board';
  return tag === 'puzzle-set' ? 'set' : undefined;
}

/** The nearest widget around an element, or the nearest with this role. */
export function widgetAround(element: Element, role?: Role): Element | null {
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    const found = roleOf(outer.localName);
    if (role ? found === role : found) return outer;
  }
  return null;
}
