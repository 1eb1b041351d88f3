import { within } from '../../core/errors.js';
import { isGiven, listText } from '../../core/options.js';
import { problem } from '../../core/problems.js';
import { splitWords } from '../../core/text.js';
import type { Seats } from './session.js';

/** Reads the `computer` or the `people` option. With neither, `reader` is the only person. */
export function readSeats(
  { computer, people }: { computer?: unknown; people?: unknown },
  reader: string,
  playerCount: number,
  readPlayer: (name: string) => string,
): Omit<Seats, 'think'> {
  // Only the side that was named is listed, since a game can have 60,000 players.
  const seats = (names: readonly string[], namesPeople: boolean) => {
    const listed = new Set(names);
    const peopleCount = namesPeople ? listed.size : playerCount - listed.size;
    return {
      hasPeople: peopleCount > 0,
      hasComputers: peopleCount < playerCount,
      isComputer: (player: string) => listed.has(player) !== namesPeople,
    };
  };
  const listsPeople = isGiven(people);
  const list = listsPeople ? people : computer;
  if (!isGiven(list)) return seats([reader], true);
  return within(listsPeople ? 'people' : 'computer', () => {
    if (listsPeople && isGiven(computer)) throw problem('conflict', { other: 'computer' });
    const names = splitWords(Array.isArray(list) ? listText(list) : list);
    const whole = names.join(' ');
    if (whole === 'all') return seats([], !listsPeople);
    return seats(whole === 'none' ? [] : names.map(readPlayer), listsPeople);
  });
}
