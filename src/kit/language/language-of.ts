import { isShadowRoot } from '../nodes.js';

/** The `lang` that applies to an element, as written, looking out through any shadow trees. */
export function writtenLanguageOf(element: Element): string {
  const root = element.getRootNode();
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    (isShadowRoot(root) ? writtenLanguageOf(root.host) : '')
  );
}

/** The language of an element, without its region. */
export const languageOf = (element: Element): string =>
  writtenLanguageOf(element).trim().toLowerCase().split(/[-_]/)[0];
