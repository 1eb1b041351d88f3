import { html, svg, type TemplateResult } from 'lit';
import type { Match } from '../engine/match.js';
import { sideStyle, suitOfPlayer } from '../table/palette.js';

/** Drawn, not typed, since phones turn suit characters into emoji. Each is about 22 units wide. */
export const SIGNS = {
  diamonds: 'M0-11 8.5 0 0 11-8.5 0z',
  hearts: 'M0 10C-14 0-11-10-5-10c3 0 5 3 5 5 0-2 2-5 5-5C11-10 14 0 0 10z',
  spades: 'M0-11C-13-1-11 6-5 6c2 0 3-1 4-2l-2 7h6L1 4c1 1 2 2 4 2C11 6 13-1 0-11z',
  clubs: 'M-1 4A5 5 0 1 1-4-3 5 5 0 1 1 4-3 5 5 0 1 1 1 4l2 7h-6z',
  joker: 'M0-11 3-4l8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z',
  crown: 'M-10 8-12-7-5-1 0-10 5-1 12-7 10 8z',
  tick: 'm-9 1 3-3 4 4 9-10 3 3L-2 8z',
};

export const sign = (name: keyof typeof SIGNS, x: number, y: number, scale: number): unknown =>
  svg`<path d=${SIGNS[name]} transform="translate(${x} ${y}) scale(${scale})" />`;

export const label = (words: string, x: number, y: number, size: number): unknown =>
  svg`<text x=${x} y=${y} font-size=${size}>${words}</text>`;

/** A player's mark, centred on a point: their suit, or the name of their starting cell. */
export function emblem(name: string, x: number, y: number): unknown {
  const suit = suitOfPlayer(name);
  if (!suit) return label(name, x, y + 5, 13);
  return name === suit
    ? sign(suit, x, y, 0.66)
    : [sign(suit, x - 5, y, 0.6), label('2', x + 7, y + 5, 14)];
}

/** A player's mark on a disc of their colour, for use inside another drawing. */
export function drawToken(match: Match, player: number, x = 0, y = 0, scale = 1): unknown {
  const name = match.names[player];
  return svg`<g transform="translate(${x} ${y}) scale(${scale})" .style=${sideStyle(match, player)}><circle class="banner" r="13" /><g class="emblem">${suitOfPlayer(name) ? emblem(name, 0, 0) : sign('crown', 0, 0, 0.6)}</g></g>`;
}

export const drawBadge = (match: Match, player: number): TemplateResult =>
  html`<svg class="token" viewBox="-13 -13 26 26" aria-hidden="true">
    ${drawToken(match, player)}
  </svg>`;
