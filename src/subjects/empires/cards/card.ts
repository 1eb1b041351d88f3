import { nothing, svg } from 'lit';
import { written } from '../../strength/engine/strength.js';
import { JOKER, rankOf, suitOf } from '../engine/cards.js';
import type { Deal } from '../engine/deal.js';
import { NOBODY } from '../engine/territory.js';
import { sideStyle } from '../table/palette.js';
import { isCapitalIn, ownerIn, type Scene } from '../table/scene.js';
import { emblem, sign, SIGNS } from './signs.js';

export const WIDTH = 60;
export const heightOf = (deal: Deal): number => (deal.cards ? 72 : 66);

/**
 * A card shows its value first. A free one has its suit in the corner; an owned one has only its
 * owner's mark. With a `name`, it stands away from the table and shows that in place of its rank.
 * Each template is flat: there are up to 144 on a table, and nesting doubles their cost.
 */
export function drawCard(scene: Scene, cell: number, place: string, name?: string): unknown {
  const { match, takeable } = scene;
  const { deal, visibility, rules } = match;
  const height = heightOf(deal);
  const part = name ? nothing : 'card';
  if (!visibility.isFaceUp(cell)) {
    return svg`<g class="card" part=${part} transform=${place}><rect class="face" x="4" y="4" width="52" height=${height - 8} rx="6" /><rect class="back" x="7" y="7" width="46" height=${height - 14} rx="4" /></g>`;
  }
  const card = deal.cards?.[cell];
  const value = written(deal.values[cell], rules.base);
  const size = Math.min(30, 68 / value.length);
  const baseline = height / 2 + size * 0.36;
  const rank = card && card !== JOKER ? rankOf(card) : '';
  const index = name ?? (rank === value ? '' : rank);
  const owner = ownerIn(scene, cell);
  if (owner === NOBODY) {
    const suit = card && (suitOf(card) ?? 'joker');
    const reach = takeable.size > 0 && !takeable.has(cell) ? 'beyond' : '';
    return svg`<g class="card ${reach} ${suit}" part=${part} transform=${place}><rect class="face" x="4" y="4" width="52" height=${height - 8} rx="6" /><text class="index" x="9" y="19">${index}</text><path class="index" d=${suit ? SIGNS[suit] : nothing} transform="translate(${index ? 45 : 14} 14) scale(.5)" /><text x="30" y=${baseline + 3} font-size=${size}>${value}</text></g>`;
  }
  // On a number grid nearly every cell begins as a capital, so there the crowns stay faint.
  const isCapital = isCapitalIn(scene, cell);
  return svg`<g class="card owned ${isCapital && card ? 'capital' : ''}" part=${part} transform=${place} .style=${sideStyle(match, owner)}><rect class="face banner" x="4" y="4" width="52" height=${height - 8} rx="6" /><text class="index" x="9" y="19">${name ?? ''}</text><text x="30" y=${baseline - 1} font-size=${size}>${value}</text><g class="emblem">${emblem(match.names[owner], 30, height - 15)}${isCapital ? sign('crown', name ? 45 : 30, 13, 0.66) : nothing}</g></g>`;
}
