import { html, nothing, svg, type TemplateResult } from 'lit';
import { JOKER, rankOf, suitOf } from '../engine/cards.js';
import type { Deal } from '../engine/deal.js';
import type { Match } from '../engine/match.js';
import { NOBODY } from '../engine/territory.js';
import { columnName } from '../../../core/cells.js';
import { range } from '../../../core/range.js';
import { written } from '../../strength/engine/strength.js';
import { outlineOf } from './outline.js';
import { sideStyle, suitOfPlayer } from '../table/palette.js';
import { isCapitalIn, ownerIn, type Scene } from '../table/scene.js';

const WIDTH = 60;
const heightOf = (deal: Deal) => (deal.cards ? 80 : 64);
/** Room for the coordinates. */
const MARGIN = 20;

/** Drawn, not typed, since phones turn suit characters into emoji. Each is about 22 units wide. */
const SIGNS = {
  diamonds: 'M0-11 8.5 0 0 11-8.5 0z',
  hearts: 'M0 10C-14 0-11-10-5-10c3 0 5 3 5 5 0-2 2-5 5-5C11-10 14 0 0 10z',
  spades: 'M0-11C-13-1-11 6-5 6c2 0 3-1 4-2l-2 7h6L1 4c1 1 2 2 4 2C11 6 13-1 0-11z',
  clubs: 'M-1 4A5 5 0 1 1-4-3 5 5 0 1 1 4-3 5 5 0 1 1 1 4l2 7h-6z',
  joker: 'M0-11 3-4l8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z',
  crown: 'M-10 8-12-7-5-1 0-10 5-1 12-7 10 8z',
  tick: 'm-9 1 3-3 4 4 9-10 3 3L-2 8z',
};

const sign = (name: keyof typeof SIGNS, x: number, y: number, scale: number) =>
  svg`<path d=${SIGNS[name]} transform="translate(${x} ${y}) scale(${scale})" />`;

const label = (words: string, x: number, y: number, size: number) =>
  svg`<text x=${x} y=${y} font-size=${size}>${words}</text>`;

/** A player's mark, centred on a point: their suit, or the name of their starting cell. */
function emblem(name: string, x: number, y: number) {
  const suit = suitOfPlayer(name);
  if (!suit) return label(name, x, y + 5, 14);
  return name === suit
    ? sign(suit, x, y, 0.7)
    : [sign(suit, x - 5, y, 0.62), label('2', x + 7, y + 5, 14)];
}

/** Each face is one flat template: there are up to 108 on a table, and nesting doubles their cost. */
function cardFace(card: string, value: string, isOwned: boolean) {
  const suit = suitOf(card) ?? 'joker';
  const rank = rankOf(card);
  const rankX = rank.length > 1 ? 22 : 18;
  const middle = isOwned ? 45 : 52;
  const corner = 'translate(45 19) scale(.62)';
  if (rank === value && card !== JOKER) {
    const pip = `translate(30 ${middle}) scale(${isOwned ? 0.9 : 1.3})`;
    return svg`<g class="ink ${suit}"><text x=${rankX} y="28" font-size="24">${rank}</text><path d=${SIGNS[suit]} transform=${corner} /><path d=${SIGNS[suit]} transform=${pip} /></g>`;
  }
  const size = Math.min(22, 72 / value.length);
  return svg`<g class="ink ${suit}"><text x=${rankX} y="28" font-size="24">${rank}</text><path d=${SIGNS[suit]} transform=${corner} /><text class="worth" x="30" y=${middle + 7} font-size=${size}>${value}</text></g>`;
}

/** The strip that says whose a card is, so that colour is never the only sign. */
function banner(scene: Scene, cell: number, owner: number, bottom: number) {
  const mark = scene.selected.has(cell) ? 'tick' : isCapitalIn(scene, cell) && 'crown';
  const name = scene.match.names[owner];
  return svg`<path class="banner" d="M5 ${bottom - 18}h50v13q0 5-5 5H10q-5 0-5-5z" />
    <g class="emblem">${emblem(name, mark ? 40 : 30, bottom - 9)}${mark ? sign(mark, 17, bottom - 9, 0.7) : nothing}</g>`;
}

function drawCard(scene: Scene, cell: number) {
  const { match, takeable, selected } = scene;
  const { deal, visibility, rules } = match;
  const height = heightOf(deal);
  const owner = ownerIn(scene, cell);
  const isOwned = owner !== NOBODY;
  let face: unknown = svg`<rect class="back" x="9" y="9" width="42" height=${height - 18} rx="3" /><g class="pattern">${sign('diamonds', 30, height / 2, 1.2)}</g>`;
  if (visibility.isFaceUp(cell)) {
    const value = written(deal.values[cell], rules.base);
    face = deal.cards
      ? cardFace(deal.cards[cell], value, isOwned)
      : svg`<g class="ink">${label(value, 30, isOwned ? 33 : 42, Math.min(28, 74 / value.length))}</g>`;
  }
  const reach = takeable.has(cell)
    ? 'takeable'
    : takeable.size > 0 && owner !== match.player
      ? 'beyond'
      : '';
  const look = `card ${reach} ${selected.has(cell) ? 'selected' : ''}`;
  const place = `translate(${(cell % deal.columns) * WIDTH} ${Math.floor(cell / deal.columns) * height})`;
  if (!isOwned) {
    return svg`<g class=${look} part="card" transform=${place}><rect class="face" x="5" y="5" width="50" height=${height - 10} rx="5" />${face}</g>`;
  }
  return svg`<g class="${look} owned" part="card" transform=${place} .style=${sideStyle(match, owner)}><rect class="ground" width=${WIDTH} height=${height} /><rect class="face" x="5" y="5" width="50" height=${height - 10} rx="5" />${face}${banner(scene, cell, owner, height - 5)}</g>`;
}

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

function drawRings({ match: { deal }, takeable, selected }: Scene) {
  const height = heightOf(deal);
  return [...new Set([...takeable, ...selected])]
    .filter((cell) => takeable.has(cell) !== selected.has(cell))
    .map((cell) => {
      const x = (cell % deal.columns) * WIDTH + 5;
      const y = Math.floor(cell / deal.columns) * height + 5;
      return svg`<rect class="ring-edge" x=${x} y=${y} width="50" height=${height - 10} rx="5" />
        <rect class="ring" x=${x} y=${y} width="50" height=${height - 10} rx="5" />`;
    });
}

const drawCoordinates = (deal: Deal) =>
  svg`<g class="coordinates">
    ${range(deal.columns).map((column) => label(columnName(column), (column + 0.5) * WIDTH, -6, 16))}
    ${range(deal.rows).map((row) => label(`${row + 1}`, -11, (row + 0.5) * heightOf(deal) + 5, 16))}
  </g>`;

const sizeOf = (deal: Deal) => ({
  width: deal.columns * WIDTH + MARGIN,
  height: deal.rows * heightOf(deal) + MARGIN,
});

/** Sizes the picture's box, and places the grid of cells within it. */
export function frameStyle(deal: Deal): string {
  const { width, height } = sizeOf(deal);
  // The table is as wide as it can be without its cards, or its height, growing too large.
  const widest = Math.min(width / 15, (32 * width) / height);
  return `--widest:${widest}em;--left:${(100 * MARGIN) / width}%;--top:${(100 * MARGIN) / height}%`;
}

export function drawTable(scene: Scene): TemplateResult {
  const { deal } = scene.match;
  const { width, height } = sizeOf(deal);
  return html`<svg
    class="cards"
    viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}"
    aria-hidden="true"
  >
    <rect class="ground" width=${width - MARGIN} height=${height - MARGIN} />
    ${drawCoordinates(deal)}${range(deal.values.length).map((cell) => drawCard(scene, cell))}
    ${drawTerritories(scene)}${drawRings(scene)}
  </svg>`;
}

/** A player's mark on a disc of their colour, for use inside another drawing. */
export function drawToken(match: Match, player: number, x = 0, y = 0, scale = 1): unknown {
  const name = match.names[player];
  return svg`<g transform="translate(${x} ${y}) scale(${scale})" .style=${sideStyle(match, player)}>
    <circle class="banner" r="13" /><g class="emblem">${suitOfPlayer(name) ? emblem(name, 0, 0) : sign('crown', 0, 0, 0.6)}</g>
  </g>`;
}

export const drawBadge = (match: Match, player: number): TemplateResult =>
  html`<svg class="token" viewBox="-13 -13 26 26" aria-hidden="true">
    ${drawToken(match, player)}
  </svg>`;
