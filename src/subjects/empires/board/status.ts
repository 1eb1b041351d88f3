import { html } from 'lit';
import type { EmpiresGame } from '../engine/game.js';
import { outlookAfter } from '../engine/outlook.js';
import type { Session } from '../../../kit/board/session.js';
import { paragraph, announcement, sentences, status, text } from '../../../kit/views.js';
import type { EmpiresTable } from '../table/empires-table.js';
import { isCrowd } from '../table/standing.js';
import type { Wording } from '../table/wording.js';
import { describeLastMove } from './last-move.js';
import { renderResult } from './result.js';

export interface StatusView {
  table: EmpiresTable;
  /** The hint on show. */
  hint: string | null;
  /** True while the treaty panel holds the game up. */
  isTalking: boolean;
  isReaderOut: boolean;
}

/** What the cards chosen so far would lead to. */
function renderOutlook(cells: readonly number[], words: Wording) {
  const outlook = outlookAfter(words.match, cells);
  return html`<p><strong>${text(words.total(outlook.total))}</strong></p>
    ${words.neighbours(outlook).map((line) => html`<p class="detail">${text(line)}</p>`)}`;
}

function renderPersonsTurn(
  { game, paused }: Session<EmpiresGame>,
  words: Wording,
  { table, hint, isTalking }: StatusView,
) {
  const { t, match } = words;
  const player = words.player(match.player);
  if (game.forcedMove)
    return paragraph(t(paused || isTalking ? 'e-nothing' : 'e-passing', { player }));
  const advice = table.complaint ?? hint ?? t('e-choose', { player });
  return html`${paragraph(advice)}${renderOutlook(table.selected, words)}`;
}

function renderProgress(
  { game, mode, paused }: Session<EmpiresGame>,
  words: Wording,
  { isReaderOut }: StatusView,
) {
  const { t, match } = words;
  const crowd = isCrowd(match);
  const progress = sentences(
    isReaderOut && t('e-you-are-out'),
    mode === 'replay'
      ? t('move-of', { index: game.index, length: game.length })
      : paused && t('paused'),
    crowd
      ? t('e-survivors', { count: game.survivors })
      : t('e-to-move', { player: words.player(match.player) }),
  );
  return html`<p aria-hidden="true">${text(crowd ? '' : describeLastMove(words))}</p>
    <p><strong>${text(progress)}</strong></p>`;
}

/** What has just happened, and what to do next. It is not spoken while moves come thick and fast. */
export function renderStatus(
  session: Session<EmpiresGame>,
  words: Wording,
  view: StatusView,
): unknown {
  const { game, personToMove, running, watching } = session;
  const crowd = isCrowd(game.match);
  const live = !running || personToMove || !(watching || crowd);
  const content =
    renderResult(game, words) ??
    (personToMove ? renderPersonsTurn : renderProgress)(session, words, view);
  return html`${announcement(crowd && watching ? '' : describeLastMove(words), live)}
  ${status(content, { complaint: view.table.complaint !== null, live })}`;
}
