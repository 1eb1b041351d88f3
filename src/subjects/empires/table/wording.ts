import { rankOf, suitOf } from '../engine/cards.js';
import type { Match } from '../engine/match.js';
import type { Neighbour, Outlook } from '../engine/outlook.js';
import { NOBODY } from '../engine/territory.js';
import { cellName } from '../../../core/cells.js';
import { written } from '../../strength/engine/strength.js';
import type { Translate } from '../../../kit/language/translator.js';
import { fractionText } from '../../strength/wording/fraction.js';
import { listIn } from '../../../kit/language/intl.js';
import { suitOfPlayer } from './palette.js';
import type { Scene } from './scene.js';

const MOST_LISTED = 8;

export function nameOfPlayer(name: string, t: Translate): string {
  const suit = suitOfPlayer(name);
  return suit ? t(`e-${suit}`) + (name === suit ? '' : ' 2') : name;
}

/** Puts one game's players, cards and moves into words. */
export class Wording {
  constructor(
    readonly match: Match,
    readonly t: Translate,
  ) {}

  number(value: number): string {
    return written(value, this.match.rules.base);
  }

  player(player: number): string {
    return nameOfPlayer(this.match.names[player], this.t);
  }

  /** A list that stops when it would get too long to read. */
  list<T>(items: readonly T[], name: (item: T) => string): string {
    const isCut = items.length > MOST_LISTED;
    return this.#cut(items, name, (names) => listIn(names, this.t, isCut ? 'narrow' : 'long'));
  }

  players(players: readonly number[]): string {
    return this.list(players, (player) => this.player(player));
  }

  cells(cells: readonly number[]): string {
    const name = (cell: number) => cellName(cell, this.match.deal.columns);
    return this.#cut(cells, name, (names) => names.join(' '));
  }

  /** Totals as a sum, without its result. */
  addends(totals: readonly number[]): string {
    return this.#cut(
      totals,
      (total) => this.number(total),
      (names) => names.join(' + '),
    );
  }

  /** The cards' values as a sum, without its result. */
  terms(cells: readonly number[]): string {
    return cells.map((cell) => this.number(this.match.deal.values[cell])).join(' + ');
  }

  /** The total of the player to move plus these cards, without the result. */
  sum(cells: readonly number[]): string {
    const { territory, player } = this.match;
    return `${this.number(territory.totals[player])} + ${this.terms(cells)}`;
  }

  /** A cell as a screen reader says it: its card, any owner, and whether it is still to be had. */
  cell(cell: number, scene?: Scene): string {
    const { deal, territory, visibility } = this.match;
    const owner = territory.owners[cell];
    const role = territory.capitals[owner] === cell ? 'e-capital-of' : 'e-owned-by';
    return [
      cellName(cell, deal.columns),
      visibility.isFaceUp(cell) ? this.#card(cell) : this.t('e-face-down'),
      owner !== NOBODY && this.t(role, { player: this.player(owner) }),
      scene?.takeable.has(cell) && !scene.selected.has(cell) && this.t('e-takeable'),
    ]
      .filter(Boolean)
      .join(', ');
  }

  total(total: number): string {
    const strength = fractionText(total, this.match.rules.base, this.t);
    return this.t('e-total-is', { total: this.number(total), strength });
  }

  /** Who could attack whom, a sentence for each. */
  neighbours({ stronger, weaker, equal }: Outlook): string[] {
    const name = ({ player, total }: Neighbour) => `${this.player(player)} (${this.number(total)})`;
    const lines = [
      ['e-threats', stronger],
      ['e-targets', weaker],
      ['e-equals', equal],
    ] as const;
    return [
      ...(stronger.length === 0 ? [this.t('e-safe')] : []),
      ...lines
        .filter(([, group]) => group.length > 0)
        .map(([key, group]) => this.t(key, { players: this.list(group, name) })),
    ];
  }

  #cut<T>(items: readonly T[], name: (item: T) => string, join: (names: string[]) => string) {
    const list = join(items.slice(0, MOST_LISTED).map(name));
    const count = items.length - MOST_LISTED;
    return count > 0 ? this.t('e-and-more', { list, count }) : list;
  }

  #card(cell: number): string {
    const { cards, values } = this.match.deal;
    const value = this.number(values[cell]);
    if (!cards) return value;
    const suit = suitOf(cards[cell]);
    const rank = rankOf(cards[cell]);
    const isNamed = rank === 'A' || rank === 'J' || rank === 'Q' || rank === 'K' || rank === 'JK';
    const title = isNamed ? this.t(`e-rank-${rank}`) : rank;
    const name = suit ? this.t('e-card', { rank: title, suit: this.t(`e-of-${suit}`) }) : title;
    return rank === value ? name : this.t('e-worth', { card: name, value });
  }
}
