import { html, nothing, type LitElement } from 'lit';
import type { Editing } from '../../kit/editor/editor.js';
import { text } from '../../kit/views.js';
import type { Description } from '../description/description.js';
import type { Draft } from '../drafts/draft.js';

/** All that the builder's own editors work with. */
export interface Desk extends Editing {
  readonly item: Description;
  readonly draft: Draft;
  readonly host: LitElement;
  readonly showsNotation: boolean;
}

/** A titled part of the page. */
export const section = (title: string, content: unknown, look = ''): unknown =>
  content === nothing
    ? nothing
    : html`<section class="sheet ${look}" aria-label=${title}>
        <h2>${text(title)}</h2>
        ${content}
      </section>`;

export const caption = (words: string): unknown => html`<p class="caption">${text(words)}</p>`;

/** Moves one of a list's entries up or down by one place. */
export function shift(list: unknown[], index: number, by: number): void {
  list.splice(index + by, 0, ...list.splice(index, 1));
}
