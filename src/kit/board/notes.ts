import { css, html, nothing } from 'lit';
import { within } from '../../core/errors.js';
import { readPlace, type Line, type Place } from '../../core/lines.js';
import '../prose/move-note.js';
import type { Prose } from '../prose/prose.js';
import { text } from '../views.js';

export interface Note extends Place {
  readonly element: Element;
}

/** A game that is being played may yet reach a note. */
const LATEST = 1_000_000;

export const readNotes = (prose: Prose, lines: readonly Line[]): Note[] =>
  prose.find('move-note').map((element) => ({
    element,
    ...within('move-note', () =>
      readPlace(element.at ?? element.getAttribute('at'), lines, LATEST),
    ),
  }));

interface NotesView {
  /** The notes on the position that is on show. */
  here: readonly Note[];
  /** Notes to keep room for, so that the buttons below stay under the finger. */
  others: readonly Note[];
  remarks: unknown;
  caption: unknown;
}

/** A few of the longest notes tell the height of them all. */
const MOST_MEASURED = 4;

const textOf = ({ element }: Note) => element.getAttribute('text') ?? '';

const lengthOf = (note: Note) => (textOf(note) + note.element.textContent).trim().length;

/** A note may be there only for its drawing. */
const hasContent = (note: Note) => lengthOf(note) + note.element.childElementCount > 0;

export function renderNotes({ here, others, remarks, caption }: NotesView, prose: Prose): unknown {
  const show = (note: Note) => [
    text(textOf(note)),
    prose.show(note.element.firstChild ? note.element : undefined),
  ];
  const note = (each: Note) => html`<div class="notice note" part="note">${show(each)}</div>`;
  const room = (each: Note) =>
    html`<div class="notice room screen-only" aria-hidden="true">${show(each)}</div>`;
  const longest = others.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, MOST_MEASURED);
  return html`<div class="commentary">
    <div class="panel">
      <div class="notes" data-say>${here.filter(hasContent).map(note)}${remarks ?? nothing}</div>
      ${caption}
    </div>
    ${longest.map(room)}
  </div>`;
}

const MS_PER_LETTER = 45;

/** How much longer a running replay should linger, for these notes to be read. */
export const readingTime = (notes: readonly Note[]): number =>
  notes.reduce((ms, note) => ms + MS_PER_LETTER * lengthOf(note), 0);

export const noteStyles = css`
  .commentary {
    display: grid;
    align-items: start;
  }
  .commentary > * {
    grid-area: 1/1;
  }
  .notes {
    display: contents;
  }
  .room {
    visibility: hidden;
    overflow: hidden;
    max-height: 10em;
    margin-bottom: var(--caption, 2em);
  }
  .commentary .status:not(.final) {
    align-content: start;
    min-height: calc(var(--caption, 2em) - 0.5em);
    padding: 0;
    border: 0;
    background: none;
  }
`;
