import { html } from 'lit';
import { cellName } from '../../../core/cells.js';
import { drawCard, heightOf, WIDTH } from '../cards/card.js';
import { label } from '../cards/signs.js';
import type { Scene } from '../table/scene.js';

const MOST_ACROSS = 6;
/** Room for a plus sign. */
const GAP = 14;

/** The cards that a capture takes, as a sum. Room is left for `most`, so that all choices line up. */
export function drawChoice(cells: readonly number[], most: number, scene: Scene): unknown {
  const { deal } = scene.match;
  const across = Math.min(most, MOST_ACROSS);
  const height = heightOf(deal);
  const draw = (cell: number, at: number) => {
    const [x, y] = [(at % across) * (WIDTH + GAP), Math.floor(at / across) * height];
    return [
      drawCard(scene, cell, `translate(${x} ${y})`, cellName(cell, deal.columns)),
      at < cells.length - 1 ? label('+', x + WIDTH + GAP / 2, y + height / 2 + 7, 20) : '',
    ];
  };
  return html`<span class="hand" translate="no" .style=${`--across:${across}`}
    ><svg
      viewBox="0 0 ${across * (WIDTH + GAP)} ${Math.ceil(cells.length / across) * height}"
      aria-hidden="true"
    >
      ${cells.map(draw)}
    </svg></span
  >`;
}
