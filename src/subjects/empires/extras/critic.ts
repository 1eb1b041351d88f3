// Nobody has solved Empires, so this speaks only of what can be counted.
import type { Critic } from '../../../kit/articles/critic.js';
import { sentences } from '../../../kit/views.js';
import { describeLastMove } from '../board/deed-wording.js';
import { recapOf } from '../board/recap.js';
import { heightOf, WIDTH } from '../cards/card.js';
import type { EmpiresGame } from '../engine/game.js';
import { outlookAfter } from '../engine/outlook.js';
import { MAP_UNIT, needsMap } from '../table/scene.js';
import { nameOfPlayer, Wording } from '../table/wording.js';
import './en.js';
import { beforeLastMove, describeReach, describeThreats } from './facts.js';
import { findMoments } from './moments.js';

export const critic: Critic<EmpiresGame> = {
  gridOf({ match: { deal } }) {
    const [width, height] = needsMap(deal) ? [MAP_UNIT, MAP_UNIT] : [WIDTH, heightOf(deal)];
    return { columns: deal.columns, rows: deal.rows, width, height };
  },
  nameOf: nameOfPlayer,
  describeLastMove: ({ match }, t) =>
    describeLastMove(recapOf(match).at(-1), new Wording(match, t)),
  hasSecrets: ({ match }) => match.rules.hidden,
  findMoments,

  remark: (game, t) =>
    beforeLastMove(game, ({ cells }) => {
      if (!cells || game.forcedMove) return '';
      const words = new Wording(game.match, t);
      return sentences(
        describeReach(words),
        describeThreats(outlookAfter(game.match, cells), words),
      );
    }),
};
