import { html, nothing } from 'lit';
import { paragraph, text } from '../../../kit/views.js';
import { drawBadge } from '../cards/signs.js';
import { TABLE_SEATS } from '../engine/rounds.js';
import { pooled, scoresOf, sidesOf } from '../engine/treaties.js';
import type { Wording } from '../table/wording.js';
import { percentOf } from './treaty-wording.js';

/** How the scores came about: each side's total, the largest first, and how it was divided. */
export function renderTally(players: readonly number[], words: Wording): unknown {
  const { match, t } = words;
  const { treaties, territory } = match;
  const { totals } = territory;
  const scores = scoresOf(totals, treaties);
  const renderSide = (side: number[]) => {
    const treaty = treaties.find((each) => each.has(side[0]));
    const pool = words.number(pooled(side, totals));
    const account = (member: number) =>
      t(treaty ? 'e-scores-share' : 'e-scores-alone', {
        player: words.player(member),
        score: words.number(scores[member]),
        share: treaty ? percentOf(member, treaty, words) : '',
        pool,
      });
    const pooling = t('e-pool', {
      players: words.players(side),
      pool: `${words.addends(side.map((member) => totals[member]))} = ${pool}`,
    });
    return html`<div class="tally detail">
      ${treaty ? paragraph(pooling) : nothing}
      ${side.slice(0, TABLE_SEATS).map((member) => html`<p class="who">${drawBadge(match, member)}${text(account(member))}</p>`)}
    </div>`;
  };
  return sidesOf(players, treaties)
    .sort((a, b) => pooled(b, totals) - pooled(a, totals))
    .map(renderSide);
}
