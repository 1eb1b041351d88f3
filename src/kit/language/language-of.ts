/** The `lang` that applies to an element, as written, looking out through any shadow trees. */
export function writtenLanguageOf(element: Element): string {
  // A link that is off the page has a `host` too, but no `mode`.
  const root = element.getRootNode() as ShadowRoot | { mode?: never };
  return (
    element.closest('[lang]')?.getAttribute('lang') ?? (root.mode ? writtenLanguageOf(root.host) : '')
  );
}

/** The language of an element, without its region. */
export const languageOf = (element: Element): string =>
  writtenLanguageOf(element).trim().toLowerCase().split(/[-_]/)[0];
