import { sentences } from '../../../kit/views.js';
import { NOBODY } from '../engine/territory.js';
import type { Wording } from '../table/wording.js';

/** The move that led to the current position. */
export function describeLastMove(words: Wording): string {
  const { index, record, territory } = words.match;
  if (index === record.earliest) return '';
  const entry = record.at(index - 1);
  const player = words.player(entry.player);
  const { cells, treaty } = words.match.moveAt(index - 1);
  if (treaty) return words.t('e-signed', { treaty: words.treaty(treaty) });
  if (cells.length === 0) return words.t(entry.forced ? 'e-had-nothing' : 'e-passed', { player });
  const victims = new Set(record.captures(index - 1).map(({ from }) => from));
  const fallen = [...victims].filter((victim) => victim !== NOBODY && !territory.isAlive(victim));
  const total = words.number(territory.totals[entry.player]);
  return sentences(
    words.t('e-took', { player, cells: words.cells(cells), total }),
    fallen.length > 0 &&
      words.t('e-fallen', { players: words.list(fallen, (victim) => words.player(victim)) }),
  );
}
