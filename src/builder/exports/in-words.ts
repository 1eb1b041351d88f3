import { describeMove, describePosition } from '../../subjects/l-game/table/wording.js';
import { nameOfPlayer, Wording } from '../../subjects/empires/table/wording.js';
import { needsMap } from '../../subjects/empires/table/empires-table.js';
import { isCrowd } from '../../subjects/empires/board/scoreboard.js';
import { parseMove } from '../../subjects/l-game/engine/notation.js';
import type { EmpiresGame } from '../../subjects/empires/engine/game.js';
import { labelOf } from '../../core/choices.js';
import { sentences } from '../../kit/views.js';
import type { Description } from '../description/description.js';
import { empiresGameOf, lGameOf } from '../games.js';
import type { Say } from '../language.js';
import { isRecipe, writtenOut } from '../starters.js';

function describeTable(game: EmpiresGame, t: Say): string {
  const { match } = game;
  const { deal, territory } = match;
  if (needsMap(deal)) return t('e-map', { columns: deal.columns, rows: deal.rows });
  const words = new Wording(match, t);
  const holding = (name: string, player: number) => {
    const cells = [...deal.values.keys()].filter((cell) => territory.owners[cell] === player);
    return `${nameOfPlayer(name, t)}, ${words.number(territory.totals[player])}: ${words.cells(cells) || '–'}.`;
  };
  return sentences(
    t('b-rows', { rows: game.layout }),
    ...(isCrowd(match) ? [] : game.players.map(holding)),
  );
}

/** The position and the choices, for a reader who cannot see the widget. It gives nothing away. */
export function inWords(description: Description, t: Say): string {
  const { tag, attributes, parts = [] } = description;
  // Without a seed, each visit gets another puzzle.
  if (isRecipe(description)) return attributes.seed ? inWords(writtenOut(description), t) : '';
  const choices = (describe: (move: string) => string) =>
    tag.endsWith('puzzle')
      ? parts.map((part, index) => `${labelOf(index)}: ${describe(part.attributes.move ?? '')}`)
      : [];
  const plain = choices((move) => `${move}.`);
  if (tag.startsWith('digit')) {
    return sentences(
      attributes.numbers && t('b-numbers-are', { numbers: attributes.numbers }),
      ...plain,
    );
  }
  if (tag.startsWith('l-game')) {
    const position = describePosition(lGameOf(description).position, t);
    return sentences(position, ...choices((move) => describeMove(parseMove(move), t)));
  }
  const isDealt = tag.endsWith('puzzle') || (attributes.layout ?? attributes.seed) !== undefined;
  return tag.startsWith('empires') && isDealt
    ? sentences(describeTable(empiresGameOf(description), t), ...plain)
    : '';
}
