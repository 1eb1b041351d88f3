import { sentences } from '../../../kit/views.js';
import { NOBODY } from '../engine/territory.js';
import type { Wording } from '../table/wording.js';
import type { Deed } from './recap.js';
import { termsOf } from './treaty-wording.js';

/** The move that led to the current position, in full. */
export function describeLastMove(deed: Deed | undefined, words: Wording): string {
  if (!deed) return '';
  const { t, match } = words;
  const { territory } = match;
  const { treaty, captures, losses, forced } = deed;
  const player = words.player(deed.player);
  if (treaty) return t('e-signed', { treaty: termsOf(treaty, words) });
  if (captures.length === 0) return t(forced ? 'e-had-nothing' : 'e-passed', { player });
  const victims = new Set(captures.map(({ from }) => from));
  const fallen = [...victims].filter((victim) => victim !== NOBODY && !territory.isAlive(victim));
  const total = words.number(territory.totals[deed.player]);
  return sentences(
    t('e-took', { player, cells: words.cells(captures.map(({ cell }) => cell)), total }),
    losses.length > 0 && t('e-you-lost', { cells: words.cells(losses) }),
    fallen.length > 0 && t('e-fallen', { players: words.players(fallen) }),
  );
}

/** Any move, in about one line. */
export function describeBriefly(deed: Deed, words: Wording): string {
  const { t } = words;
  const { treaty, captures, losses } = deed;
  const player = words.player(deed.player);
  if (treaty) return t('e-allied', { players: words.players([...treaty.keys()]) });
  const [count, lost] = [captures.length, losses.length];
  if (count === 0) return t('e-passed', { player });
  return t(lost > 0 ? 'e-took-yours' : 'e-took-some', { player, count, lost });
}
