import { SUITS, type Suit } from '../engine/cards.js';
import type { Match } from '../engine/match.js';
import { CARD_PLAYERS } from '../engine/players.js';

export type Rgb = readonly [number, number, number];

/** In the order of CARD_PLAYERS. All are dark enough to carry white marks. */
const CARD_COLOURS: readonly Rgb[] = [
  [200, 76, 8],
  [28, 98, 200],
  [27, 125, 66],
  [184, 34, 128],
  [138, 104, 0],
  [10, 120, 134],
  [108, 66, 204],
  [88, 98, 112],
];

const GOLDEN_ANGLE = 2.39996;

export function rgbOf({ deal, names }: Match, player: number): Rgb {
  if (deal.cards) return CARD_COLOURS[CARD_PLAYERS.indexOf(names[player])];
  // Successive players are far apart in hue, and three shades part them further.
  const hue = player * GOLDEN_ANGLE;
  const shade = (player % 3) * 9;
  const channel = (middle: number, swing: number, phase: number) =>
    Math.round(middle - shade + swing * Math.cos(hue + phase));
  return [channel(108, 88, 0), channel(76, 50, 2.1), channel(112, 92, 4.2)];
}

/** A style that sets `--side` to a player's colour. Card players can be themed. */
export function sideStyle(match: Match, player: number): string {
  const colour = `rgb(${rgbOf(match, player).join()})`;
  const themed = match.deal.cards ? `var(--boardlets-${match.names[player]},${colour})` : colour;
  return `--side:var(--worksheet-ink,${themed})`;
}

export const suitOfPlayer = (name: string): Suit | undefined =>
  SUITS.find((suit) => name.startsWith(suit));
