import { html } from 'lit';
import { cellName } from '../../../core/cells.js';
import { drawCard, heightOf, WIDTH } from '../cards/card.js';
import { label } from '../cards/signs.js';
import type { Scene } from '../table/scene.js';
import type { Wording } from '../table/wording.js';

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
    // The space parts the name from the value, for whatever reads the button's text.
    const name = `${cellName(cell, deal.columns)} `;
    return [
      drawCard(scene, cell, `translate(${x} ${y})`, name),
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

/** In the order in which it is drawn, so that voice control finds what is written. */
export const describeChoice = (cells: readonly number[], words: Wording): string =>
  cells.map((cell) => `${words.cells([cell])}, ${words.terms([cell])}`).join(' + ');
