import { html } from 'lit';
import { text } from '../../../kit/views.js';
import { drawBadge } from '../cards/signs.js';
import { TABLE_SEATS } from '../engine/rounds.js';
import { pooled, scoresOf, sideOf } from '../engine/treaties.js';
import { sideStyle } from '../table/palette.js';
import type { Wording } from '../table/wording.js';
import { percentOf } from './treaty-wording.js';

/** How the scores came about: each side's total as a bar, and how each pool was divided. */
export function renderTally(players: readonly number[], words: Wording): unknown {
  const { match, t } = words;
  const { treaties, territory } = match;
  const { totals } = territory;
  const scores = scoresOf(totals, treaties);
  const sides = [...new Set(players.map((player) => sideOf(player, treaties)[0]))]
    .map((first) => sideOf(first, treaties))
    .filter((side) => pooled(side, totals) > 0)
    .sort((a, b) => pooled(b, totals) - pooled(a, totals));
  const line = (player: number, sentence: string) =>
    html`<p class="who">${drawBadge(match, player)}${text(sentence)}</p>`;
  const renderSide = (side: number[]) => {
    const treaty = treaties.find((each) => each.has(side[0]));
    const pool = words.number(pooled(side, totals));
    const members = side.slice(0, TABLE_SEATS);
    const account = members.map((member) => {
      const params = { player: words.player(member), score: words.number(scores[member]) };
      return line(
        member,
        treaty
          ? t('e-scores-share', { ...params, share: percentOf(member, treaty, words), pool })
          : t('e-scores-alone', params),
      );
    });
    const pooling = t('e-pool', {
      players: words.list(side, (member) => words.player(member)),
      pool: `${words.list(side, (member) => words.number(totals[member]), ' + ')} = ${pool}`,
    });
    const piece = (member: number) =>
      html`<i
        .style=${`${sideStyle(match, member)};width:${(100 * totals[member]) / pooled(sides[0], totals)}%`}
      ></i>`;
    return html`<li>
      <div class="pool">${members.map(piece)}</div>
      ${treaty ? html`<p>${text(pooling)}</p>` : ''}${account}
    </li>`;
  };
  return html`<ol class="tally detail" aria-label=${t('e-tally')}>
    ${sides.map(renderSide)}
  </ol>`;
}
