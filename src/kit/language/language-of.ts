import { isShadowRoot } from '../nodes.js';

/** An attribute of an element or of its nearest ancestor, looking out through any shadow trees. */
export function inherited(element: Element, name: 'lang' | 'messages'): string {
  const root = element.getRootNode();
  return (
    element.closest(`[${name}]`)?.getAttribute(name) ??
    (isShadowRoot(root) ? inherited(root.host, name) : '')
  );
}

/** A language's tag in one spelling: `pt_BR` is `pt-br`. */
export const tagOf = (lang: string): string => lang.trim().toLowerCase().replace(/_/g, '-');

export const languageOf = (element: Element): string => tagOf(inherited(element, 'lang'));

/** True if a language is the one with this tag, or a variety of it. */
export const isWithin = (lang: string, tag: string): boolean => `${lang}-`.startsWith(`${tag}-`);
