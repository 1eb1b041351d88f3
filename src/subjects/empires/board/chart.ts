import { html, nothing, svg } from 'lit';
import { text } from '../../../kit/views.js';
import { drawToken } from '../cards/signs.js';
import { sideStyle } from '../table/palette.js';
import { isCrowd } from '../table/standing.js';
import type { Wording } from '../table/wording.js';

const PLOT = { left: 38, right: 300, top: 10, bottom: 104 };
/** A long game is sampled down to this many points. */
const MOST_POINTS = 100;
const ROUNDS_SPOKEN = 10;

/** Each player's total at the end of every round so far. */
export function renderChart(players: readonly number[], words: Wording): unknown {
  const { match, t } = words;
  if (match.index === 0) return nothing;
  const { rounds, territory } = match;
  const last = rounds.now.index === match.index ? rounds.current - 1 : rounds.current;
  const stride = Math.ceil(last / MOST_POINTS);
  const sampled = [...Array(last + 1).keys()].filter(
    (round) => round % stride === 0 || round === last,
  );
  // In a crowd only the leaders of each round are on record, so a line begins when it joins them.
  const totalAfter = (player: number, round: number) =>
    round === last
      ? territory.totals[player]
      : (rounds.starts[round].leaders.get(player) ?? (isCrowd(match) ? null : 0));
  const series = players.map((player) => ({
    player,
    points: sampled.flatMap((round) => {
      const total = totalAfter(player, round);
      return total === null ? [] : [{ round, total }];
    }),
  }));
  if (series.every(({ points }) => points.length < 2)) return nothing;
  const top = Math.max(1, ...series.flatMap(({ points }) => points.map(({ total }) => total)));
  const x = (round: number) => PLOT.left + ((PLOT.right - PLOT.left) * round) / last;
  const y = (total: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * total) / top;
  const spoken = series.map(
    ({ player, points }) =>
      `${words.player(player)}: ${points
        .slice(-ROUNDS_SPOKEN)
        .map(({ total }) => words.number(total))
        .join(', ')}.`,
  );
  const lines = series.map(
    ({ player, points }) =>
      svg`<polyline class="series" .style=${sideStyle(match, player)} points=${points.map(({ round, total }) => [x(round), y(total)]).join(' ')} />`,
  );
  return html`<figure class="chart" part="chart" translate="no">
    <figcaption class="detail" translate="yes">${text(t('e-chart'))}</figcaption>
    <svg viewBox="0 0 320 124" role="img" aria-label=${spoken.join(' ')}>
      <path
        class="axis"
        d="M${PLOT.left} ${PLOT.top}H${PLOT.right}M${PLOT.left} ${PLOT.bottom}H${PLOT.right}"
      />
      <g class="coordinates" font-size="11">
        <text x="16" y=${PLOT.top + 4}>${words.number(top)}</text>
        <text x="16" y=${PLOT.bottom + 4}>0</text>
        <text x=${PLOT.left} y="121">0</text>
        <text x=${PLOT.right} y="121">${last}</text>
      </g>
      ${lines}${players.map((player) => drawToken(match, player, x(last), y(territory.totals[player]), 0.55))}
    </svg>
  </figure>`;
}
