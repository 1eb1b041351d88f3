// The moves that Review goes to. Each could have been safe, or larger and as safe, or stronger.
import { highest, ranked } from '../../../core/ranking.js';
import { seek } from '../../../core/seek.js';
import type { Work } from '../../../core/work.js';
import type { Moment } from '../../../kit/articles/critic.js';
import { sentences } from '../../../kit/views.js';
import { strengthOfSmall } from '../../strength/engine/strength.js';
import type { EmpiresGame } from '../engine/game.js';
import type { Match } from '../engine/match.js';
import { formatMove } from '../engine/moves.js';
import { outlookAfter, type Outlook } from '../engine/outlook.js';
import { largestSafeCapture, MOST_TRIED } from '../engine/safety.js';
import { MOST_SUMMED, strongestCapture } from '../engine/sums.js';
import { totalWith } from '../engine/total.js';
import { Wording } from '../table/wording.js';
import { beforeLastMove, describeThreats } from './facts.js';

const MOST_MOMENTS = 5;
/** Leaving fewer points than this on the table may well have been deliberate. */
const LEAST_LEFT = 10;
/** A longer list of cells would not fit in a drawing. */
const MOST_DRAWN = 200;

/** The points that a player lost after the move from position `index`: by their next turn, or in all. */
function lossAfter({ record, deal }: Match, index: number, within: 'turn' | 'game'): number {
  const { player } = record.at(index);
  let loss = 0;
  for (let at = index + 1; at < record.length; at++) {
    if (within === 'turn' && record.at(at).player === player) break;
    for (const { cell, from } of record.captures(at))
      if (from === player) loss += deal.values[cell];
  }
  return loss;
}

/** Among very many cards, only the first are tried, so the answer is checked. */
function safeCapture(match: Match): number[] | null {
  const takeable = match.territory.takeable(match.player).slice(0, MOST_TRIED);
  const cells = largestSafeCapture(match, takeable);
  return cells && outlookAfter(match, cells).stronger.length === 0 ? cells : null;
}

/** One way in which a move fell short, and what would do better. */
interface Lesson {
  /** Only the weightiest are reviewed. */
  readonly weight: number;
  readonly better: readonly number[];
  /** What came of the move, and what to look for. */
  tell(words: Wording): string;
  /** What is still to be found after a try; false if the try will do. */
  lack(tried: Outlook, words: Wording): string | false;
}

function safetyLesson(match: Match, index: number, played: Outlook): Lesson | null {
  const safe = safeCapture(match);
  if (!safe) return null;
  const loss = played.stronger.length > 0 ? lossAfter(match, index, 'turn') : 0;
  const left = totalWith(match, safe) - played.total;
  if (loss === 0 && left < LEAST_LEFT) return null;
  const task = loss > 0 ? 'e-find-safe' : 'e-find-larger';
  return {
    // Any real loss matters more than any points that were only left.
    weight: loss > 0 ? 1 + loss : -1 / left,
    better: safe,
    tell: (words) =>
      sentences(loss > 0 && words.t('e-cost-you', { points: words.number(loss) }), words.t(task)),
    lack: ({ stronger, cells, total }, { t }) =>
      (stronger.length > 0 || cells.length === 0 || (loss === 0 && total <= played.total)) &&
      t(task),
  };
}

/** An empire is often lost long before it is attacked, by a total that lets its rivals get ahead. */
function strengthLesson(match: Match, index: number, played: Outlook): Lesson | null {
  const { territory, player, rules } = match;
  const takeable = territory.takeable(player);
  if (takeable.length === 0 || takeable.length > MOST_SUMMED) return null;
  const strengthOf = (total: number) => strengthOfSmall(total, rules.base);
  const [best] = highest([strongestCapture(match, takeable), []], (cells) =>
    strengthOf(totalWith(match, cells)),
  );
  const [had, could] = [played.total, totalWith(match, best)].map(strengthOf);
  const isAhead = (rival: number) =>
    strengthOf(territory.totals[rival]) > had && strengthOf(territory.totals[rival]) <= could;
  if (!territory.order.from(player).slice(1).some(isAhead)) return null;
  if (lossAfter(match, index, 'game') === 0) return null;
  return {
    weight: could - had,
    better: best,
    tell: ({ t }) => sentences(t('e-fell-behind'), t('e-find-strongest')),
    lack: ({ total }, { t }) => strengthOf(total) < could && t('e-find-strongest'),
  };
}

function momentHere(game: EmpiresGame): (Moment<EmpiresGame> & { weight: number }) | null {
  const { match, index } = game;
  const { cells } = match.moveAt(index);
  if (!cells) return null;
  const played = outlookAfter(match, cells);
  const lesson = safetyLesson(match, index, played) ?? strengthLesson(match, index, played);
  if (!lesson) return null;
  const drawn = cells.slice(0, MOST_DRAWN);
  return {
    index,
    weight: lesson.weight,
    better: formatMove(match, { cells: lesson.better }),
    sketch: { highlights: drawn.length > 0 ? `red ${formatMove(match, { cells: drawn })}` : '' },
    describe(t) {
      const words = new Wording(match, t);
      const total = words.number(played.total);
      const deed = t(cells.length > 0 ? 'e-you-took' : 'e-you-passed', { total });
      return sentences(deed, lesson.tell(words));
    },
    judge: (tried, t) =>
      beforeLastMove(tried, ({ cells: own = [] }) => {
        const [outlook, words] = [outlookAfter(tried.match, own), new Wording(tried.match, t)];
        const lack = lesson.lack(outlook, words);
        return { isBetter: !lack, words: sentences(describeThreats(outlook, words), lack) };
      }),
  };
}

export function* findMoments(
  game: EmpiresGame,
  isReader: (player: string) => boolean,
): Work<Moment<EmpiresGame>[]> {
  const found = [];
  for (let index = game.length - 1; index >= 0; index--) {
    seek(game, index);
    const moment = isReader(game.turn) && momentHere(game);
    if (moment) found.unshift(moment);
    yield;
  }
  const gravest = ranked(found, ({ weight }) => weight).slice(0, MOST_MOMENTS);
  return found.filter((moment) => gravest.includes(moment));
}
