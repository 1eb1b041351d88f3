import { html, svg, type TemplateResult } from 'lit';
import { columnName } from '../../../core/cells.js';
import { range } from '../../../core/range.js';
import type { Deal } from '../engine/deal.js';
import { NOBODY } from '../engine/territory.js';
import { sideStyle } from '../table/palette.js';
import { ownerIn, type Scene } from '../table/scene.js';
import { drawCard, heightOf, WIDTH } from './card.js';
import { outlineOf } from './outline.js';
import { label, sign } from './signs.js';

/** Room for the coordinates. */
const MARGIN = 20;

export const placeOf = (cell: number, deal: Deal): string =>
  `translate(${(cell % deal.columns) * WIDTH} ${Math.floor(cell / deal.columns) * heightOf(deal)})`;

function drawTerritories(scene: Scene) {
  const { match } = scene;
  const lands = new Map<number, number[]>();
  match.deal.values.forEach((_, cell) => {
    const owner = ownerIn(scene, cell);
    if (owner !== NOBODY) lands.set(owner, [...(lands.get(owner) ?? []), cell]);
  });
  return [...lands].map(
    ([owner, cells]) =>
      svg`<path class="territory" part="territory" .style=${sideStyle(match, owner)} d=${outlineOf(cells, match.deal, WIDTH, heightOf(match.deal))} />`,
  );
}

/** A ring round each card that can be taken, and a tick on each that has been chosen. */
function drawRings({ match: { deal }, takeable, selected }: Scene) {
  const height = heightOf(deal) - 8;
  return [...new Set([...takeable, ...selected])].map((cell) =>
    selected.has(cell)
      ? svg`<g class="chosen" transform=${placeOf(cell, deal)}><rect x="4" y="4" width="52" height=${height} rx="6" /><circle cx="49" cy="11" r="10" />${sign('tick', 49, 11, 0.65)}</g>`
      : svg`<g transform=${placeOf(cell, deal)}><rect class="ring-edge" x="4" y="4" width="52" height=${height} rx="6" /><rect class="ring" x="4" y="4" width="52" height=${height} rx="6" /></g>`,
  );
}

const drawCoordinates = (deal: Deal) =>
  svg`<g class="coordinates">${[
    ...range(deal.columns).map((column) =>
      label(columnName(column), (column + 0.5) * WIDTH, -6, 15),
    ),
    ...range(deal.rows).map((row) =>
      label(`${row + 1}`, -11, (row + 0.5) * heightOf(deal) + 5, 15),
    ),
  ]}</g>`;

const sizeOf = (deal: Deal) => ({
  width: deal.columns * WIDTH + MARGIN,
  height: deal.rows * heightOf(deal) + MARGIN,
});

/** Gives the picture's box its shape and its greatest width, and places the grid of cells within it. */
export function frameStyle(deal: Deal): string {
  const { width, height } = sizeOf(deal);
  return `--widest:${width / 13}em;--shape:${width / height};--left:${(100 * MARGIN) / width}%;--top:${(100 * MARGIN) / height}%`;
}

/** `marks` are drawn over the cards, and under the rings. */
export function drawTable(scene: Scene, marks?: unknown): TemplateResult {
  const { deal } = scene.match;
  const { width, height } = sizeOf(deal);
  const cards = range(deal.values.length).map((cell) => drawCard(scene, cell, placeOf(cell, deal)));
  return html`<svg
    class="cards"
    viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}"
    aria-hidden="true"
  >
    <rect class="ground" width=${width - MARGIN} height=${height - MARGIN} rx="8" />
    ${drawCoordinates(deal)}${drawTerritories(scene)}${cards}${marks}${drawRings(scene)}
  </svg>`;
}
