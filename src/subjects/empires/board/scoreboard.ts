import { html, nothing } from 'lit';
import { rankOfTotal, type EmpiresGame } from '../engine/game.js';
import { TABLE_SEATS } from '../engine/rounds.js';
import { scoresOf } from '../engine/treaties.js';
import { compareSmall } from '../../strength/engine/strength.js';
import { text } from '../../../kit/views.js';
import { fractionText } from '../../strength/wording/fraction.js';
import { drawBadge } from '../cards/signs.js';
import { roundShown } from '../table/standing.js';
import type { Wording } from '../table/wording.js';
import { termsOf } from './treaty-wording.js';

export interface ScoreboardView {
  players: readonly number[];
  isReader: (player: number) => boolean;
  /** Brings an empire into view, where not all of the table is. */
  show: ((player: number) => void) | null;
}

export function renderScoreboard(
  { match, result }: EmpiresGame,
  { players, isReader, show }: ScoreboardView,
  words: Wording,
): unknown {
  const { territory, treaties, rules } = match;
  const { totals } = territory;
  const { t } = words;
  const survivors = territory.order.from(match.player);
  const scores = treaties.length > 0 ? scoresOf(totals, treaties) : null;
  const row = (player: number) => {
    const total = totals[player];
    const isAlive = territory.isAlive(player);
    const place =
      1 + survivors.filter((other) => compareSmall(totals[other], total, rules.base) > 0).length;
    const isActive = result
      ? result.winners.includes(match.names[player])
      : player === match.player;
    const rank = t(isAlive ? `e-${rankOfTotal(total, rules.base)}` : 'e-out');
    const name = words.player(player) + (isReader(player) ? ` · ${t('you')}` : '');
    const who = html`${drawBadge(match, player)}
      <span>${text(name)} <small>${text(rank)}</small></span>`;
    const button =
      show &&
      isAlive &&
      html`<button class="who screen-only" title=${t('e-show-empire')} @click=${() => show(player)}>
        ${who}
      </button>`;
    return html`<tr aria-current=${isActive}>
      <th scope="row">
        <div class="who ${button ? 'print-only' : ''}">${who}</div>
        ${button || nothing}
      </th>
      <td>
        <strong>${text(words.number(total))}</strong>
      </td>
      <td>
        ${text(isAlive ? t('e-place', { place }) : '–')}
        <small>${text(isAlive ? fractionText(total, rules.base, t) : '')}</small>
      </td>
      ${scores ? html`<td>${text(words.number(scores[player]))}</td>` : nothing}
    </tr>`;
  };
  const heading = (label: string) => html`<th scope="col">${text(label)}</th>`;
  const round = t('e-round', { round: roundShown(match) });
  return html`<table class="scores" part="scoreboard">
      <thead>
        <tr>
          ${heading(rules.base === 10 ? round : `${round} · ${t('e-in-base', { base: rules.base })}`)}
          ${heading(t('e-total'))}${heading(t('e-strength'))}${scores ? heading(t('e-score')) : nothing}
        </tr>
      </thead>
      <tbody>
        ${players.map(row)}
      </tbody>
    </table>
    ${treaties
      .slice(0, result ? 0 : TABLE_SEATS)
      .map(
        (treaty) =>
          html`<p class="detail">${text(t('e-terms', { treaty: termsOf(treaty, words) }))}</p>`,
      )}`;
}
