import { percentIn } from '../../../kit/language/intl.js';
import type { Treaty } from '../engine/treaties.js';
import type { Wording } from '../table/wording.js';

/** A share as a part of the whole pool, since "2 to 8" is hard to read beside a name like "Hearts 2". */
export function percentOf(player: number, treaty: Treaty, { t }: Wording): string {
  const parts = [...treaty.values()].reduce((sum, share) => sum + share, 0);
  return percentIn((treaty.get(player) ?? 0) / parts, t);
}

/** Who gets what, as a clause. */
export function termsOf(treaty: Treaty, words: Wording): string {
  return words.list([...treaty.keys()], (member) =>
    words.t('e-gets', { player: words.player(member), share: percentOf(member, treaty, words) }),
  );
}
