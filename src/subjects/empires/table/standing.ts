import type { Match } from '../engine/match.js';
import { largest, TABLE_SEATS } from '../engine/rounds.js';

const LEADERS_IN_A_CROWD = 5;

export const isCrowd = (match: Match): boolean => match.names.length > TABLE_SEATS;

/** An empire's cells, in reading order. */
export const cellsOf = (player: number, { territory: { owners } }: Match): number[] =>
  [...owners.keys()].filter((cell) => owners[cell] === player);

/** A game that ends on a round's last move never plays the next one. */
export const roundShown = ({ rounds, ending, index }: Match): number =>
  rounds.current - Number(ending !== null && rounds.now.index === index);

/** Everyone at a table; in a crowd, the largest empires and those that people play. */
export function notablePlayers(match: Match, isPerson: (player: number) => boolean): number[] {
  if (!isCrowd(match)) return [...match.names.keys()];
  const { order, totals } = match.territory;
  const survivors = order.from(match.player);
  const people = largest(survivors.filter(isPerson), totals, LEADERS_IN_A_CROWD);
  return [...new Set([...largest(survivors, totals, LEADERS_IN_A_CROWD), ...people])];
}
