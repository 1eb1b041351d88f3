// Seeded deals depend on the order of these lists.
export const SUITS = ['diamonds', 'spades', 'clubs', 'hearts'] as const;
export type Suit = (typeof SUITS)[number];
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const SUIT_LETTERS = ['D', 'S', 'C', 'H'];

/** A card is its canonical name: `KD`, `10S`, `JK`. */
export const JOKER = 'JK';

export const DECK: readonly string[] = [
  ...SUIT_LETTERS.flatMap((suit) => RANKS.map((rank) => rank + suit)),
  JOKER,
  JOKER,
];

export const decksOf = (count: number): string[] => (count === 2 ? [...DECK, ...DECK] : [...DECK]);

export const rankOf = (card: string): string => (card === JOKER ? JOKER : card.slice(0, -1));

export const suitOf = (card: string): Suit | null =>
  card === JOKER ? null : SUITS[SUIT_LETTERS.indexOf(card.slice(-1))];

/** What each player starts with. */
export const RULER_VALUE = 19;

/** `ruler` is the rank that players start from, K or Q. */
export function valueOf(card: string, ruler: string, joker: number): number {
  const rank = rankOf(card);
  if (rank === JOKER) return joker;
  if (rank === 'K' || rank === 'Q') return rank === ruler ? RULER_VALUE : 15;
  return RANKS.indexOf(rank) + 1;
}

/** Latin letters, symbols, Russian initials and Cyrillic look-alikes, in the order of SUITS. */
const SUIT_SIGNS = ['d♦♢б', 's♠♤п', 'c♣♧ст', 'h♥♡нч'];

/** Cyrillic Т is the Russian ace, while Latin T is a ten. */
const RANK_SIGNS: Partial<Record<string, string>> = {
  а: 'A',
  т: 'A',
  t: '10',
  в: 'J',
  д: 'Q',
  к: 'K',
};

export const suitFromSign = (sign: string): Suit | undefined =>
  sign.length === 1 ? SUITS.find((_, index) => SUIT_SIGNS[index].includes(sign)) : undefined;

/** The card that one tidy word names, if it does. */
export function cardIn(text: string): string | null {
  if (/^(j[kк]|joker|дж|джокер|🃏)$/u.test(text)) return JOKER;
  const suit = suitFromSign(text.slice(-1));
  const sign = text.slice(0, -1);
  const rank = sign.length === 1 ? (RANK_SIGNS[sign] ?? sign.toUpperCase()) : sign;
  if (!suit || !RANKS.includes(rank)) return null;
  return rank + SUIT_LETTERS[SUITS.indexOf(suit)];
}
