import { within } from '../../../core/errors.js';
import { isGiven, readInteger, readWord, scalarText } from '../../../core/options.js';
import { problem as sharedProblem } from '../../../core/problems.js';
import { seededRandom, shuffled } from '../../../core/random.js';
import { splitWords, tidy } from '../../../core/text.js';
import { DECK, decksOf, valueOf } from './cards.js';
import * as layouts from './layout.js';
import type { EmpiresOptions } from './options.js';

export const GAMES = ['kings', 'queens', 'empires'] as const;
export type GameName = (typeof GAMES)[number];

/** What lies on the table. It never changes during a game. */
export interface Deal extends layouts.Size {
  readonly game: GameName;
  readonly values: Int32Array;
  /** Null on a number grid. */
  readonly cards: readonly string[] | null;
  /** The rank that players start from. */
  readonly ruler: string;
  readonly decks: number;
  readonly joker: number;
  readonly range: readonly [number, number];
}

/** Two decks are implied by more cards, or more players, than one deck has. */
function impliedDecks({ players, order }: EmpiresOptions, layout: layouts.Words | null): number {
  if (layout) return layout.words.length > DECK.length ? 2 : 1;
  if (isGiven(order)) {
    return within('order', () => splitWords(order)).some((name) => name.endsWith('2')) ? 2 : 1;
  }
  return isGiven(players) && Number(within('players', () => tidy(scalarText(players)))) > 4 ? 2 : 1;
}

/** How many characters of a layout are enough to tell cards from numbers. */
const SAMPLED = 5000;

function readNumbers(layout: layouts.Words): Int32Array {
  const max = layouts.HIGHEST_VALUE;
  const values = new Int32Array(layout.words.length);
  layouts.readEach(layout, (text, cell) => {
    const value = /^\d+$/.test(text) ? Number(text) : Infinity;
    if (value > max) throw sharedProblem('not-in-range', { text, min: 0, max });
    values[cell] = value;
  });
  return values;
}

/** Without `game`, the other options imply it. A layout goes by most of its cells, as one may be wrong. */
export function readGameName({ game, layout, size, values }: EmpiresOptions): GameName {
  let isNumeric = isGiven(size) || isGiven(values);
  if (isGiven(layout)) {
    const sample = tidy(layout.trim().slice(0, SAMPLED)).match(/[^\s,;/|":`+-]+/g) ?? [];
    const votes = sample.map((word): number => (/^[\d.'’]+$/.test(word) ? 1 : -1));
    isNumeric = (votes.reduce((a, b) => a + b, 0) || votes[0]) > 0;
  }
  return readWord('game', game, GAMES, isNumeric ? 'empires' : 'kings');
}

export function readDeal(options: EmpiresOptions, seed: string): Deal {
  const given = <T>(name: 'layout' | 'size' | 'values', parse: (text: unknown) => T) =>
    isGiven(options[name]) ? within(name, () => parse(options[name])) : null;
  const layout = given('layout', layouts.parseLayout);
  const size = given('size', layouts.parseSize);
  const range = given('values', layouts.parseRange);
  const game = readGameName(options);
  const fallback = impliedDecks(options, layout);
  const decks = readInteger('decks', options.decks, { min: 1, max: 2, fallback });
  const joker = Number(readWord('joker', options.joker, ['0', '50']));
  const ruler = game === 'queens' ? 'Q' : 'K';
  const [low, high] = range ?? [0, 9];

  const table = decks === 1 ? { columns: 9, rows: 6 } : { columns: 12, rows: 9 };
  const grid = size ?? { columns: 30, rows: 20 };
  const { columns, rows } = layout ?? (game === 'empires' ? grid : table);
  if (size && (size.columns !== columns || size.rows !== rows)) {
    within('size', () => {
      throw sharedProblem('conflict', { other: layout ? 'layout' : `game=${game}` });
    });
  }

  const random = seededRandom(seed);
  const common = { game, columns, rows, ruler, decks, joker, range: [low, high] as const };
  if (game === 'empires') {
    const values = layout
      ? within('layout', () => readNumbers(layout))
      : new Int32Array(columns * rows).map(() => low + Math.floor(random() * (high - low + 1)));
    return { ...common, cards: null, values };
  }
  const cards = layout
    ? within('layout', () => layouts.readCards(layout, decks))
    : shuffled(decksOf(decks), random);
  return {
    ...common,
    cards,
    values: Int32Array.from(cards, (card) => valueOf(card, ruler, joker)),
  };
}
