import { html } from 'lit';
import type { EmpiresGame } from '../engine/game.js';
import { outlookAfter } from '../engine/outlook.js';
import { MOST_SUMMED, strongestCapture } from '../engine/sums.js';
import { text } from '../../../kit/views.js';
import type { Wording } from '../table/wording.js';

/** Who won, with how much, and why the game ended. */
export function renderResult({ result, match }: EmpiresGame, words: Wording): unknown {
  if (!result) return null;
  const { t } = words;
  const name = (winner: string) =>
    `${words.player(match.playerNamed(winner))} (${words.number(result.scores[winner])})`;
  const players = words.list(result.winners, name);
  const headline = t(result.winners.length > 1 ? 'e-winners' : 'e-winner', { players });
  return html`<div part="result">
    <p class="headline">${text(headline)}</p>
    <p class="detail">${text(t(`e-ended-${result.reason}`, { rounds: match.patience }))}</p>
  </div>`;
}

/** Why a suggested capture is a good one, set against taking everything. */
export function hintReason(cells: readonly number[], words: Wording): string {
  const { match, t } = words;
  const takeable = match.territory.takeable(match.player);
  const [chosen, greedy] = [outlookAfter(match, cells), outlookAfter(match, takeable)];
  const params = {
    total: words.number(chosen.total),
    all: words.number(greedy.total),
    cells: words.cells(takeable.filter((cell) => !cells.includes(cell))),
  };
  if (cells.length === takeable.length) return t('e-hint-all', params);
  if (cells.length === 0) return t('e-hint-pass', params);
  // Strength is the reason only if no other capture would be stronger still.
  const isStrongest =
    takeable.length <= MOST_SUMMED &&
    outlookAfter(match, strongestCapture(match, takeable)).total === chosen.total;
  return t(
    isStrongest && chosen.total !== greedy.total ? 'e-hint-stronger' : 'e-hint-ahead',
    params,
  );
}
