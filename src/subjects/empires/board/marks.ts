import { svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { heightOf, WIDTH } from '../cards/card.js';
import { placeOf } from '../cards/drawing.js';
import { outlineOf } from '../cards/outline.js';
import { SIGNS } from '../cards/signs.js';
import type { Match } from '../engine/match.js';
import { NOBODY } from '../engine/territory.js';
import { sideStyle, suitOfPlayer } from '../table/palette.js';
import { cellsOf } from '../table/standing.js';
import type { Deed } from './recap.js';

function drawCorner(cell: number, from: number, isLoss: boolean, match: Match) {
  const place = placeOf(cell, match.deal);
  const side = from === NOBODY ? '' : sideStyle(match, from);
  if (!isLoss)
    return svg`<g transform=${place} .style=${side}><path class="corner" d="M41 4h9q6 0 6 6v9z" /></g>`;
  const mark = SIGNS[suitOfPlayer(match.names[from]) ?? 'crown'];
  return svg`<g class="lost" transform=${place} .style=${side}><path class="corner" d="M29 4h21q6 0 6 6v21z" /><path class="emblem" d=${mark} transform="translate(48 12) scale(.5)" /></g>`;
}

/**
 * A card that has just been taken keeps a corner of what it was. One that was the reader's keeps a
 * larger corner, with their mark. Each is keyed, so that only a new one moves.
 */
export function drawCaptures(deeds: readonly Deed[], match: Match): unknown {
  const lost = new Set<number>();
  const corners = new Map<number, unknown>();
  for (const { player, captures, losses } of deeds) {
    for (const { cell, from } of captures) {
      if (lost.has(cell)) continue;
      if (losses.includes(cell)) lost.add(cell);
      corners.set(cell, keyed(`${cell} ${player}`, drawCorner(cell, from, lost.has(cell), match)));
    }
  }
  return svg`<g class="screen-only">${[...corners.values()]}</g>`;
}

/** A line that runs round the winners' land. */
export function drawVictory(winners: readonly string[], match: Match): unknown {
  const cells = winners.flatMap((name) => cellsOf(match.playerNamed(name), match));
  const outline = outlineOf(cells, match.deal, WIDTH, heightOf(match.deal));
  return svg`<path class="victory screen-only" pathLength="1" d=${outline} />`;
}
