import type { Random } from '../../../../core/random.js';
import { strengthOfSmall } from '../../../strength/engine/strength.js';
import { TABLE_SEATS } from '../rounds.js';
import { NOBODY, type Territory } from '../territory.js';

// The weights are in points. They were fitted by playing Kings on seeds from 1000 up.
/** A card, besides its value. */
const CARD = { free: 2, rivals: 9, perRivalsPoint: 0.5 };
/** Each side of a card, by what lies beyond it. New frontier is what gives later turns a choice. */
const SIDE = { free: 6, rivals: 7, ours: -5 };
/** Strength, which counts for far more as it nears the top. */
const STRENGTH = { base: 55, perFreePoint: 0.7 };
const MIGHT = { base: 22, perRivalsPoint: 1.4 };
const SUPREMACY = { base: 22, perOwnPoint: 1.2 };
/** Being too strong for a neighbour to attack. It is less sure if we change their total. */
const SAFETY = { base: 24, perContact: 2, ifAttacked: 0.25 };
/** The strength and might that a victim is left with. */
const MENACE = { perContact: 0.6, perPoint: 0.7, might: 26, mightPerContact: 0.5 };
/** How much of a card's value brings a rival into contact, if we can take it or it would face them. */
const CONTACT = { takeable: 0.2, beyond: 0.7 };
const WHIM = 12;

/** `shrewd` weighs everything, `greedy` only points, and `proud` only its own strength. */
export const TEMPERS = ['shrewd', 'greedy', 'proud'] as const;
export type Temper = (typeof TEMPERS)[number];

export interface Style {
  readonly temper?: Temper;
  /** Jogs each card's worth, so that the same position yields different captures. */
  readonly whim?: Random;
}

export interface Rival {
  readonly player: number;
  readonly total: number;
  readonly strength: number;
  /** About how many points lie along the common border. */
  contact: number;
  /** The points that can be taken from them. */
  exposed: number;
}

interface Card {
  readonly cell: number;
  readonly value: number;
  readonly worth: number;
  /** Its owner, if what they are left with matters. */
  readonly victim: Rival | undefined;
}

const TABULATED_TOTALS = 1024;
const strengthTables: Float64Array[] = [];

/** The sixth power; `**` is several times slower. */
const mightOf = (strength: number) => {
  const cube = strength * strength * strength;
  return cube * cube;
};

/** A player's turn, judged by rule of thumb. It reads no value beyond the border, which is face up. */
export class Appraisal {
  readonly base: number;
  readonly total: number;
  /** The takeable cards in reading order, but for allies' cards, which are always left. */
  readonly cards: Card[] = [];
  readonly effort: number;
  #territory: Territory;
  #allies: readonly number[];
  #temper: Temper;
  #strengths: Float64Array;
  #rivals: Rival[] = [];
  #freePoints = 0;
  #rivalsPoints = 0;

  constructor(
    territory: Territory,
    player: number,
    allies: readonly number[],
    { temper = 'shrewd', whim }: Style = {},
  ) {
    const { values, owners, totals, base } = territory;
    this.base = base;
    this.total = totals[player];
    this.#territory = territory;
    this.#allies = allies;
    this.#temper = temper;
    this.#strengths = strengthTables[base] ??= new Float64Array(TABULATED_TOTALS).map((_, total) =>
      strengthOfSmall(total, base),
    );
    const border = territory.border(player);
    this.effort = border.length;
    for (const cell of border) {
      const owner = owners[cell];
      if (allies.includes(owner)) continue;
      const value = values[cell];
      const isTakeable = territory.overpowers(player, cell);
      let victim;
      if (owner === NOBODY) this.#freePoints += value;
      else if (temper === 'shrewd') {
        this.#rivalsPoints += value;
        victim = this.#meet(owner, value * (isTakeable ? CONTACT.takeable : 1));
      }
      if (!isTakeable) continue;
      if (victim) victim.exposed += value;
      const worth = this.#worthOfCard(cell) + (whim ? WHIM * (whim() - 0.5) : 0);
      this.cards.push({ cell, value, worth, victim });
    }
  }

  /** What it is worth to end the turn on a total. */
  worthOfTotal(total: number): number {
    if (this.#temper === 'greedy') return 0;
    const strength = this.#strengthOf(total);
    if (this.#temper === 'proud') return strength * 1e6;
    const might = mightOf(strength);
    let worth =
      strength * (STRENGTH.base + STRENGTH.perFreePoint * this.#freePoints) +
      might * (MIGHT.base + MIGHT.perRivalsPoint * this.#rivalsPoints) +
      might * might * might * might * (SUPREMACY.base + SUPREMACY.perOwnPoint * this.total);
    for (const rival of this.#rivals) {
      if (strength < rival.strength) continue;
      const safety = SAFETY.base + SAFETY.perContact * rival.contact;
      worth += rival.exposed > 0 ? safety * SAFETY.ifAttacked : safety;
    }
    return worth;
  }

  /** How dangerous a rival remains after losing all their exposed points but `spared`. */
  menaceOf({ total, exposed, contact }: Rival, spared: number): number {
    const strength = this.#strengthOf(total - exposed + spared);
    return (
      strength * (MENACE.perContact * contact + MENACE.perPoint * total) +
      mightOf(strength) * (MENACE.might + MENACE.mightPerContact * contact)
    );
  }

  #worthOfCard(cell: number): number {
    const { values, owners, neighbours } = this.#territory;
    const value = values[cell];
    if (this.#temper === 'greedy') return value + WHIM;
    if (this.#temper === 'proud') return 0;
    const owner = owners[cell];
    let worth = owner === NOBODY ? CARD.free + value : CARD.rivals + CARD.perRivalsPoint * value;
    for (let side = cell * 4; side < cell * 4 + 4; side++) {
      if (neighbours[side] === cell) continue;
      const beyond = owners[neighbours[side]];
      if (beyond === NOBODY) worth += SIDE.free;
      else if (this.#allies.includes(beyond)) worth += SIDE.ours;
      else {
        worth += SIDE.rivals;
        if (beyond !== owner) this.#meet(beyond, value * CONTACT.beyond);
      }
    }
    // However awkward its place, a card is better taken than left.
    return Math.max(worth, 1);
  }

  /** In a crowd only the first few rivals are kept in mind. */
  #meet(player: number, contact: number): Rival | undefined {
    let rival = this.#rivals.find((known) => known.player === player);
    if (!rival && this.#rivals.length < TABLE_SEATS) {
      const total = this.#territory.totals[player];
      rival = { player, total, strength: this.#strengthOf(total), contact: 0, exposed: 0 };
      this.#rivals.push(rival);
    }
    if (rival) rival.contact += contact;
    return rival;
  }

  #strengthOf(total: number): number {
    return total < TABULATED_TOTALS ? this.#strengths[total] : strengthOfSmall(total, this.base);
  }
}
