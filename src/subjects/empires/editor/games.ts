import { cellName } from '../../../core/cells.js';
import { attempt, BoardletsError } from '../../../core/errors.js';
import { playLines } from '../../../core/lines.js';
import type { Attributes } from '../../../kit/editor/editor.js';
import { createGame, type EmpiresGame } from '../engine/game.js';
import { formatWords } from '../engine/layout.js';

/** With neither of these, each reader of a board gets another deal. */
export const isFixed = ({ layout, seed }: Attributes): boolean => Boolean(layout ?? seed);

/** A large grid is slow to set up, and the builder asks several things of it in a row. */
let last: { key: string; game: EmpiresGame } | undefined;

/** The game as a widget first shows it, which must not be played on. Throws if the attributes are wrong. */
export function gameOf(attributes: Attributes): EmpiresGame {
  const key = JSON.stringify(attributes);
  if (last?.key !== key) {
    const game = createGame(attributes);
    if (attributes.mode !== 'replay') playLines(game, attributes.moves);
    last = { key, game };
  }
  return last.game;
}

/** Each card becomes its value, and each player is named after the cell of their capital. */
function inNumbers({ match, players, owners, turn }: EmpiresGame): Attributes {
  const { deal, territory } = match;
  const living = players.filter((_, player) => territory.isAlive(player));
  const rename = (name: string) =>
    cellName(territory.capitals[players.indexOf(name)], deal.columns);
  return {
    layout: formatWords([...deal.values], deal.columns),
    owners: owners.replace(/[^ /.*]+/g, rename),
    order: living.map(rename).join(' '),
    turn: rename(turn),
  };
}

/** A position of Kings as the same one of Queens, in which those two ranks change roles. */
export const asQueens = (attributes: Attributes): Attributes => ({
  ...attributes,
  game: 'queens',
  layout: attributes.layout?.replace(/\b[KQ]/g, (rank) => (rank === 'K' ? 'Q' : 'K')),
});

/** Options that mean something else, or nothing, on the other sort of table. */
const OF_ONE_SORT = [
  'layout',
  'owners',
  'order',
  'turn',
  'players',
  'size',
  'values',
  'decks',
  'joker',
];

/** Cards can be put into numbers. Numbers cannot be put into cards, so they give way to a deal. */
export function withGame(attributes: Attributes, game?: string): Attributes {
  const changed: Attributes = { ...attributes, game };
  const before = attempt(() => createGame({ ...attributes, cards: 'open' }));
  if (before instanceof BoardletsError) return changed;
  const { cards } = before.match.deal;
  const { layout } = attributes;
  if (cards && game !== 'empires') return changed;
  // A number grid that is written out or has a size needs no `game` to stay one.
  if (!cards && (game === 'empires' || (!game && (layout ?? attributes.size ?? attributes.values))))
    return changed;
  for (const name of OF_ONE_SORT) changed[name] = undefined;
  for (const seats of ['computer', 'people'])
    if (!['all', 'none'].includes(changed[seats] ?? '')) changed[seats] = undefined;
  return cards && layout ? { ...changed, ...inNumbers(before) } : changed;
}
