import type { Treaty } from '../engine/treaties.js';
import type { Wording } from '../table/wording.js';

/** A share as a part of the whole pool, since "2 to 8" is hard to read beside a name like "Hearts 2". */
export function percentOf(player: number, treaty: Treaty, { t }: Wording): string {
  const parts = [...treaty.values()].reduce((sum, share) => sum + share, 0);
  const percent = Math.round((1000 * (treaty.get(player) ?? 0)) / parts) / 10;
  return `${percent}%`.replace('.', t('decimal-point'));
}

/** Who gets what, as a clause. */
export function termsOf(treaty: Treaty, words: Wording): string {
  const members = [...treaty.keys()];
  const gets = (member: number) =>
    words.t('e-gets', { player: words.player(member), share: percentOf(member, treaty, words) });
  return words.t('e-and', {
    list: words.list(members.slice(0, -1), gets),
    last: gets(members[members.length - 1]),
  });
}
