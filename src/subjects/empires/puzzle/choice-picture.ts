import { html, svg } from 'lit';
import { NOBODY } from '../engine/territory.js';
import { text } from '../../../kit/views.js';
import { needsMap } from '../table/scene.js';
import { sideStyle } from '../table/palette.js';
import type { Wording } from '../table/wording.js';

/** A capture in small: where its cards lie, and what they are worth. */
export function drawChoice(cells: readonly number[], words: Wording): unknown {
  const { match } = words;
  const { deal, territory } = match;
  const square = (owner: number, cell: number) => {
    const [x, y] = [(cell % deal.columns) * 10, Math.floor(cell / deal.columns) * 10];
    const look = cells.includes(cell) ? 'taken' : owner === NOBODY ? '' : 'held';
    return svg`<rect class=${look} x=${x + 1} y=${y + 1} width="8" height="8" rx="1.5" .style=${owner === NOBODY ? '' : sideStyle(match, owner)} />`;
  };
  const sketch =
    !needsMap(deal) &&
    html`<svg
      class="sketch"
      viewBox="0 0 ${deal.columns * 10} ${deal.rows * 10}"
      aria-hidden="true"
    >
      ${[...territory.owners].map(square)}
    </svg>`;
  return html`${sketch || ''}
    <span translate="no">
      <strong>${text(words.terms(cells))}</strong> <small>${text(words.cells(cells))}</small>
    </span>`;
}
