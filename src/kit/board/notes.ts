import { html, nothing } from 'lit';
import { within } from '../../core/errors.js';
import { readInteger } from '../../core/options.js';
import '../prose/move-note.js';
import type { Prose } from '../prose/prose.js';

interface Note {
  readonly at: number;
  readonly element: Element;
}

export const readNotes = (prose: Prose): Note[] =>
  prose.find('move-note').map((element) => ({
    element,
    at: within('move-note', () => {
      const at = element.at ?? element.getAttribute('at');
      return readInteger('at', at, { min: 0, max: 1_000_000, fallback: 0 });
    }),
  }));

/** The author's commentary on the position after `index` moves. */
export function renderNotes(notes: readonly Note[], index: number, prose: Prose): unknown {
  if (notes.length === 0) return nothing;
  return html`<div class="notes" data-say>
    ${notes
      .filter(({ at }) => at === index)
      .map(
        ({ element }) => html`<div class="notice note" part="note">${prose.show(element)}</div>`,
      )}
  </div>`;
}

const MS_PER_LETTER = 45;

/** How much longer a running replay should linger, for the notes on show to be read. */
export const readingTime = (notes: readonly Note[], index: number): number =>
  notes.reduce(
    (ms, { at, element }) =>
      at === index ? ms + MS_PER_LETTER * element.textContent.trim().length : ms,
    0,
  );
