import { html, nothing } from 'lit';
import type { Session } from '../../../kit/board/session.js';
import { status } from '../../../kit/status.js';
import { sentences, text } from '../../../kit/views.js';
import { drawBadge } from '../cards/signs.js';
import type { EmpiresGame } from '../engine/game.js';
import { outlookAfter } from '../engine/outlook.js';
import type { EmpiresTable } from '../table/empires-table.js';
import { isCrowd } from '../table/standing.js';
import type { Wording } from '../table/wording.js';
import { describeBriefly, describeLastMove } from './deed-wording.js';
import type { Deed } from './recap.js';
import { renderResult } from './result.js';

export interface StatusView {
  table: EmpiresTable;
  recap: readonly Deed[];
  /** The hint on show. */
  hint: string | null;
  /** True while the treaty panel holds the game up. */
  isTalking: boolean;
  isReaderOut: boolean;
}

/** What the box shows, and what is said. The two differ, since only news is said. */
interface Telling {
  shown: unknown;
  said: unknown;
}

/** The box has room for this many moves without growing. */
const MOST_IN_A_CROWD = 4;

const detail = (line: string) => html`<p class="detail">${text(line)}</p>`;
const lead = (line: string) => html`<p class="lead"><strong>${text(line)}</strong></p>`;
/** Said when its words change, or its `occasion`. */
const say = (line: string, occasion: string | number = '') =>
  html`<p data-say=${occasion}>${text(line)}</p>`;

/** A line for each move. In a crowd, only those that cost the reader anything are told. */
function renderRecap(recap: readonly Deed[], words: Wording): unknown[] {
  const { match } = words;
  const last = recap.at(-1);
  // A treaty's terms are given once, when it is new.
  if (last?.treaty) return [detail(describeLastMove(last, words))];
  const told = isCrowd(match)
    ? recap.filter(({ losses }) => losses.length > 0).slice(-MOST_IN_A_CROWD)
    : recap;
  return told.map(
    (deed) =>
      html`<p class="deed who detail ${deed.losses.length > 0 ? 'loss' : ''}">
        ${drawBadge(match, deed.player)}${text(describeBriefly(deed, words))}
      </p>`,
  );
}

function personsTurn(
  { game, paused }: Session<EmpiresGame>,
  words: Wording,
  { table, recap, hint, isTalking }: StatusView,
): Telling {
  const { t, match } = words;
  const player = words.player(match.player);
  // Signing a treaty does not begin another turn.
  const turn = `${game.round} ${match.player}`;
  // A crowd's moves were not said as they came.
  const losses = isCrowd(match) ? recap.slice(0, -1).flatMap((deed) => deed.losses) : [];
  const missed = say(
    losses.length > 0 ? t('e-you-lost', { cells: words.cells(losses) }) : '',
    turn,
  );
  const past = renderRecap(recap, words);
  if (game.forcedMove) {
    const line = t(paused || isTalking ? 'e-nothing' : 'e-passing', { player });
    return { shown: [past, lead(line)], said: [missed, say(line, turn)] };
  }
  const { selected, complaint } = table;
  const choose = t(match.deal.cards ? 'e-choose' : 'e-choose-cells', { player });
  const answer = complaint ?? hint;
  const outlook = outlookAfter(match, selected);
  const total = words.total(outlook.total);
  const neighbours = words.neighbours(outlook);
  // The recap gives way to the outlook once a card is chosen.
  let shown: unknown =
    past.length > 0
      ? [past, lead(choose), detail(outlook.stronger.length > 0 ? neighbours[0] : total)]
      : [lead(choose), [total, ...neighbours].map(detail)];
  if (answer) shown = [detail(answer), lead(total)];
  else if (selected.length > 0 && recap.at(-1)?.treaty)
    shown = [past, lead(total), detail(neighbours[0])];
  else if (selected.length > 0) shown = [detail(choose), lead(total), neighbours.map(detail)];
  const said = [
    missed,
    say(sentences(choose, table.describeTakeable(words)), turn),
    say(answer ?? ''),
    say(selected.length > 0 ? t('chosen-cells', { cells: words.cells(selected) }) : ''),
    say(total, selected.join()),
    neighbours.map((line) => say(line)),
  ];
  return { shown, said };
}

function othersTurn(
  { game, mode, paused, watching, running, seats }: Session<EmpiresGame>,
  words: Wording,
  { recap, isReaderOut }: StatusView,
): Telling {
  const { t, match } = words;
  const crowd = isCrowd(match);
  const out = isReaderOut ? t('e-you-are-out') : '';
  const progress = sentences(
    mode === 'replay'
      ? t('move-of', { index: game.index, length: game.length })
      : paused && t('paused'),
    crowd
      ? t('e-survivors', { count: game.survivors })
      : t('e-to-move', { player: words.player(match.player) }),
  );
  const last = recap.at(-1);
  const followsComputer =
    !watching && !isReaderOut && last && seats.isComputer(game.players[last.player]);
  const past = followsComputer ? renderRecap(recap, words) : detail(describeLastMove(last, words));
  return {
    shown: [crowd ? nothing : past, lead(sentences(out, progress))],
    // A running computer's turn is told by its move.
    said: [say(out), say(running ? '' : progress)],
  };
}

/** What has just happened, and what to do next. It is not spoken while moves come thick and fast. */
export function renderStatus(
  session: Session<EmpiresGame>,
  words: Wording,
  view: StatusView,
): [spoken: unknown, shown: unknown] {
  const { game, personToMove, running, watching } = session;
  const crowd = isCrowd(game.match);
  const live = !running || personToMove || !(watching || crowd);
  const lastMove = crowd && watching ? '' : describeLastMove(view.recap.at(-1), words);
  const result = renderResult(game, words);
  const { shown, said } = result
    ? { shown: result, said: nothing }
    : (personToMove ? personsTurn : othersTurn)(session, words, view);
  return [
    html`<div hidden>${live ? [say(lastMove, game.index), said] : nothing}</div>`,
    status(shown, { complaint: view.table.complaint !== null, live: result !== null }),
  ];
}
