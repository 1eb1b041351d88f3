import type { Translate } from 'boardlets/kit';
import { css, html } from 'lit';
import { HEAP_NAMES, type Heaps } from './game.js';

export const describeMove = (move: string, t: Translate): string =>
  t('nim-take', { heap: move[0], count: move.slice(1) });

/** Draws the heaps. With `take`, a stick is a button that takes itself and those to its right. */
export function renderHeaps(heaps: Heaps, t: Translate, take?: (move: string) => void) {
  const stick = (move: string) =>
    take
      ? html`<button
          class="stick"
          aria-label=${describeMove(move, t)}
          @click=${() => take(move)}
        ></button>`
      : html`<span class="stick"></span>`;
  const row = (size: number, heap: number) =>
    html`<div class="heap">
      <b>${HEAP_NAMES[heap]}</b>
      ${[...Array(size).keys()].map((place) => stick(`${HEAP_NAMES[heap]}${size - place}`))}
    </div>`;
  const label = t('nim-position', { heaps: heaps.join(', ') });
  return html`<div part="board" role=${take ? 'group' : 'img'} aria-label=${label} translate="no">
    ${heaps.map(row)}
  </div>`;
}

export const heapStyles = css`
  .heap {
    display: flex;
    align-items: center;
    height: 3.4em;
  }
  .heap b {
    width: 1.5em;
  }
  .stick {
    display: grid;
    place-items: center;
    width: 2.25em;
    height: 100%;
  }
  .stick::before {
    content: '';
    height: 2.2em;
    border: 0.25em solid #c98a2e;
    border-radius: 0.25em;
  }
  button.stick:is(:hover, :focus-visible),
  button.stick:is(:hover, :focus-visible) ~ .stick {
    opacity: 0.45;
  }
`;
