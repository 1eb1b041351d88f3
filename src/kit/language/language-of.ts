/** The language of an element, without its region, looking out through any shadow trees. */
export function languageOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const lang = element.closest('[lang]')?.getAttribute('lang');
  return lang?.trim().toLowerCase().split(/[-_]/)[0] ?? (host ? languageOf(host) : '');
}
