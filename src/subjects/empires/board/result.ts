import { html } from 'lit';
import { sentences, text } from '../../../kit/views.js';
import { RULER_VALUE } from '../engine/cards.js';
import type { EmpiresGame } from '../engine/game.js';
import { NOBODY } from '../engine/territory.js';
import type { Wording } from '../table/wording.js';

/** Why everyone passed, if they had to although cards were still free. */
function whyStuck(words: Wording): string {
  const { match, t } = words;
  const { territory, deal, rules, player, ending } = match;
  if (ending !== 'stalled' || !territory.owners.includes(NOBODY)) return '';
  const survivors = territory.order.from(player);
  if (survivors.some((survivor) => territory.canTake(survivor))) return '';
  const isForBase =
    deal.cards &&
    rules.base !== 10 &&
    survivors.some((survivor) => territory.totals[survivor] === RULER_VALUE);
  const params = { base: rules.base, value: RULER_VALUE, written: words.number(RULER_VALUE) };
  return sentences(t('e-stuck'), isForBase && t('e-stuck-in-base', params));
}

/** Who won, with how much, and why the game ended. */
export function renderResult({ result, match }: EmpiresGame, words: Wording): unknown {
  if (!result) return null;
  const { t } = words;
  const name = (winner: string) =>
    `${words.player(match.playerNamed(winner))} (${words.number(result.scores[winner])})`;
  const players = words.list(result.winners, name);
  const headline = t(result.winners.length > 1 ? 'e-winners' : 'e-winner', { players });
  const why = sentences(t(`e-ended-${result.reason}`, { rounds: match.patience }), whyStuck(words));
  return html`<div part="result">
    <p class="headline">${text(headline)}</p>
    <p class="detail">${text(why)}</p>
  </div>`;
}
