import { css, svg } from 'lit';
import { parseCells } from '../../../core/cells.js';
import { range } from '../../../core/range.js';
import { latinise, splitWords } from '../../../core/text.js';
import type { Critic, Moment } from '../../../kit/articles/critic.js';
import type { Translate } from '../../../kit/language/translator.js';
import { sentences } from '../../../kit/views.js';
import { modelMove, outcomeRank, type GradedMove } from '../engine/analysis.js';
import { nameOf, namesOf, setOf, SIDE } from '../engine/board.js';
import type { LGame } from '../engine/game.js';
import { discSteps, formatMove } from '../engine/notation.js';
import { problem } from '../engine/problems.js';
import { weighMove } from '../engine/review.js';
import { after, checkShape, PLAYERS, type Player } from '../engine/rules.js';
import { lookUp } from '../engine/solver.js';
import { drawOutline } from '../table/drawing.js';
import { CELL } from '../table/geometry.js';
import { describeBestPlay } from '../table/position-wording.js';
import { describeLastMove, describeMove } from '../table/wording.js';
import './en.js';

export const ghostStyles = css`
  .phantom .outline {
    opacity: 1;
    stroke-dasharray: none;
  }
  .phantom .rim {
    stroke: #fff;
    stroke-width: 11;
  }
  .phantom .shade {
    fill: var(--side);
    fill-opacity: 0.3;
    stroke-width: 6;
    stroke-dasharray: 26 9;
  }
`;

/** What a mistake threw away, and what it leads to. */
function describeMistake(played: GradedMove, best: GradedMove, player: Player, t: Translate) {
  const lost = t(best.outcome === 'win' ? 'l-threw-win' : 'l-threw-draw', { player: t(player) });
  return sentences(lost, describeBestPlay(played, player, t));
}

function momentAt(game: LGame, index: number, isReaders: boolean): Moment<LGame> | null {
  const { played, best } = weighMove(game, index);
  if (!best) return null;
  const player = game.positionAt(index).turn;
  const arrows = discSteps(played.move).map((step) => `red ${step.map(nameOf).join('-')}`);
  return {
    index,
    better: formatMove(best.move),
    sketch: { ghost: namesOf(played.move.piece), arrows: arrows.join() },
    describe: (t) =>
      sentences(
        t(isReaders ? 'l-you-played' : 'l-computer-played'),
        describeMistake(played, best, player, t),
        t(best.outcome === 'win' ? 'l-find-win' : 'l-find-draw'),
      ),
    judge(tried, t) {
      const { played: own } = weighMove(tried, index);
      const isBetter = outcomeRank(own) === outcomeRank(best);
      const isHalfway = !isBetter && outcomeRank(own) > outcomeRank(played);
      const words = sentences(describeBestPlay(own, player, t), isHalfway && t('l-find-win'));
      return { isBetter, words };
    },
  };
}

export const critic: Critic<LGame> = {
  gridOf: () => ({ columns: SIDE, rows: SIDE, width: CELL, height: CELL }),
  nameOf: (player, t) => t(player as Player),
  describeLastMove,

  readGhost(text, game) {
    const words = splitWords(text);
    const named = PLAYERS.find((player) => player === words[0]);
    const cells = parseCells(latinise(words.slice(named ? 1 : 0).join(' ')), SIDE, SIDE);
    if (cells.length !== 4) throw problem('move-size', { count: cells.length });
    const [piece, player] = [setOf(cells), named ?? game.turn];
    checkShape(piece);
    return {
      shapes: svg`<g class="sketch phantom ${player}" part="ghost">${drawOutline(piece, 'rim')}${drawOutline(piece, 'shade')}</g>`,
      describe: (t) => t(`l-ghost-${player}`, { cells: namesOf(piece) }),
    };
  },

  remark(game, t) {
    const { played, best } = weighMove(game, game.index - 1);
    if (!best) return '';
    const player = game.positionAt(game.index - 1).turn;
    const better = t('l-better', { move: describeMove(best.move, t) });
    return sentences(describeMistake(played, best, player, t), better);
  },

  /** A win is played out to its end. A draw has none, so one move shows it. */
  betterLine(game) {
    let position = game.positionAt(game.index - 1);
    const moves = [];
    for (let { best } = weighMove(game, game.index - 1); best;) {
      moves.push(formatMove(best.move));
      position = after(position, best.move);
      best = best.outcome === 'draw' ? undefined : modelMove(position, game.setup.rules);
    }
    return moves.length > 0 ? moves : undefined;
  },

  assess: ({ result, position, setup, turn }, t) =>
    result ? '' : describeBestPlay(lookUp(position, setup.rules), turn, t),

  /** The reader's mistakes; or, if they made none, the one by which the computer lost. */
  *findMoments(game, isReader) {
    const [own, others]: Moment<LGame>[][] = [[], []];
    for (const index of range(game.length)) {
      const isOwn = isReader(game.recorded(index).player);
      const moment = momentAt(game, index, isOwn);
      if (moment) (isOwn ? own : others).push(moment);
      yield;
    }
    return own.length > 0 ? own : others.slice(-1);
  },
};
