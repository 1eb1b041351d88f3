import { html, nothing } from 'lit';
import type { StoredText, TextStorage } from '../core/stored-text.js';
import type { Localizer } from './language/localizer.js';
import { button, text } from './views.js';

export const browserStorage = (): TextStorage => localStorage;

/** Tells the reader that progress is not being stored, and offers to replace the old save. */
export function storageNotice(store: StoredText | null, localizer: Localizer, replace: () => void) {
  if (!store?.trouble) return nothing;
  const t = localizer.translate;
  return html`<div class="notice complaint screen-only" part="error" role="alert">
    <p>${text(t('not-saving', { cause: localizer.describe(store.trouble) }))}</p>
    ${store.guarded ? button({ label: t('replace-save'), action: replace }) : nothing}
  </div>`;
}
