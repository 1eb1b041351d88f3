import { cellName } from '../../../core/cells.js';
import type { Translate } from '../../../kit/language/translator.js';
import { sentences } from '../../../kit/views.js';
import { termsOf } from '../board/treaty-wording.js';
import { JOKER, valueOf } from '../engine/cards.js';
import type { EmpiresGame } from '../engine/game.js';
import { needsMap } from '../table/scene.js';
import { cellsOf } from '../table/standing.js';
import { Wording } from '../table/wording.js';

export function describeTable(game: EmpiresGame, t: Translate): string {
  const { match } = game;
  const { columns, rows, cards, values } = match.deal;
  if (needsMap(match.deal)) return t('e-map', { columns, rows });
  const { territory } = match;
  const words = new Wording(match, t);
  const holding = (player: number) =>
    t('e-holding', {
      player: words.player(player),
      total: words.number(territory.totals[player]),
      cells: cellsOf(player, match)
        .map((cell) => cellName(cell, columns))
        .join(' '),
      capital: cellName(territory.capitals[player], columns),
    });
  const living = [...game.players.keys()].filter((player) => territory.isAlive(player));
  // The notation has numbers in base 10, and the table shows them in the game's own.
  const faces = cards ? game.layout : game.layout.replace(/\d+/g, (n) => words.number(Number(n)));
  return sentences(
    t('e-rows', { rows: faces }),
    ...(!cards && living.length === values.length ? [t('e-all-alone')] : living.map(holding)),
  );
}

/** The rules that differ from the usual ones. */
export function describeVariants({ match: { deal, rules } }: EmpiresGame, t: Translate): string {
  return sentences(
    rules.base !== 10 && t('e-rule-base', { base: rules.base }),
    rules.capitalFalls && t('e-rule-falls'),
    rules.hidden && t('e-rule-hidden'),
    deal.cards && !rules.treaties && t('e-rule-no-treaties'),
  );
}

export function describeRules(game: EmpiresGame, t: Translate): string {
  const { deal, treaties } = game.match;
  const words = new Wording(game.match, t);
  const worth = (card: string) => words.number(valueOf(card, deal.ruler, deal.joker));
  return sentences(
    describeVariants(game, t),
    deal.cards && t('e-rule-court', { king: worth('KD'), queen: worth('QD') }),
    deal.cards?.includes(JOKER) && t('e-rule-joker', { joker: worth(JOKER) }),
    ...treaties.map((treaty) => t('e-signed', { treaty: termsOf(treaty, words) })),
  );
}
