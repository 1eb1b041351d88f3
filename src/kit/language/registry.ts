import type { Messages } from './messages.js';

interface Registry {
  readonly languages: Map<string, Messages>;
  readonly listeners: Set<() => void>;
}

// Kept on the global object, so that every bundle on a page shares it.
const home = globalThis as Record<symbol, Registry | undefined>;
export const registry = (home[Symbol.for('boardlets.translations')] ??= {
  languages: new Map<string, Messages>(),
  listeners: new Set<() => void>(),
});

export function redrawAll(): void {
  for (const redraw of registry.listeners) redraw();
}

/** Adds a subject's own messages, beneath any that the page has registered. */
export function addMessages<Table extends Messages>(lang: string, messages: Table): Table {
  registry.languages.set(lang, { ...messages, ...registry.languages.get(lang) });
  redrawAll();
  return messages;
}
