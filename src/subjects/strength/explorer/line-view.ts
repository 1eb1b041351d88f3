import { html, nothing, svg } from 'lit';
import { largestFirst, strongestFirst } from '../engine/ordering.js';
import { strength, written } from '../engine/strength.js';
import type { Translate } from '../../../kit/language/translator.js';
import { listIn } from '../../../kit/language/intl.js';
import { text } from '../../../kit/views.js';
import { fractionText } from '../wording/fraction.js';
import type { Numbers } from './numbers.js';

const [SIZE_X, STRENGTH_X] = [92, 208];
const [TOP, BOTTOM] = [40, 280];
const LABEL_GAP = 19;
const LONGEST_LABEL = 7;

const abridged = (digits: string) =>
  digits.length > LONGEST_LABEL ? `${digits.slice(0, 3)}…${digits.slice(-3)}` : digits;

const cut = (fraction: string) =>
  fraction.length > LONGEST_LABEL ? `${fraction.slice(0, LONGEST_LABEL - 1)}…` : fraction;

const areDistinct = (labels: readonly string[]) => new Set(labels).size === labels.length;

/** Moves labels apart, from the top down, so that near neighbours can both be read. */
function spread(heights: readonly number[]): number[] {
  const result = [...heights];
  for (let index = 1; index < result.length; index++) {
    result[index] = Math.max(result[index], result[index - 1] + LABEL_GAP);
  }
  return result.map((y, index) => Math.min(y, BOTTOM - (result.length - 1 - index) * LABEL_GAP));
}

/** The same numbers on a size line and a strength line, joined. */
export function renderLines({ values, base }: Numbers, t: Translate): unknown {
  const distinct = [...new Set(values)];
  const [bySize, byStrength] = [largestFirst(distinct), strongestFirst(distinct, base)];
  const height = (share: number) => BOTTOM - share * (BOTTOM - TOP);
  const sizeY = (value: bigint) => height(Number(value) / Math.max(1, Number(bySize[0])));
  const strengthY = (value: bigint) => height(strength(value, base));
  const [sizeLabels, strengthLabels] = [
    spread(bySize.map(sizeY)),
    spread(byStrength.map(strengthY)),
  ];
  const names = distinct.map((value) => abridged(written(value, base)));
  const fractions = distinct.map((value) => fractionText(value, base, t));
  // Shortened labels must not make different things look the same. The list below then says it all.
  const [namesFit, fractionsFit] = [areDistinct(names), areDistinct(fractions.map(cut))];
  const numbered = (value: bigint) => t('s-number', { number: values.indexOf(value) + 1 });
  const inFull = (value: bigint) =>
    html`<p class="caption">
      ${text(`${written(value, base)} ${t('s-has-strength')} ${fractionText(value, base, t)}`)}
    </p>`;
  const thread = (value: bigint, index: number) => {
    const [from, to] = [sizeY(value), strengthY(value)];
    const [left, right] = [
      sizeLabels[bySize.indexOf(value)],
      strengthLabels[byStrength.indexOf(value)],
    ];
    const name = namesFit ? names[index] : numbered(value);
    const fraction = namesFit && fractionsFit ? cut(fractions[index]) : '';
    const middle = (SIZE_X + STRENGTH_X) / 2;
    return svg`<g class="thread" .style=${`--hue:${(index * 137 + 255) % 360}`}>
      <path d="M${SIZE_X - 16} ${left}L${SIZE_X} ${from}C${middle} ${from} ${middle} ${to} ${STRENGTH_X} ${to}L${STRENGTH_X + 16} ${right}" />
      <circle cx=${SIZE_X} cy=${from} r="4.5" /><circle cx=${STRENGTH_X} cy=${to} r="4.5" />
      <text x=${SIZE_X - 20} y=${left + 5} text-anchor="end">${name}</text>
      <text x=${STRENGTH_X + 20} y=${right + 5}>${name}<tspan dx="6">${fraction}</tspan></text>
    </g>`;
  };
  const listed = (order: bigint[]) =>
    listIn(
      order.map((value) => written(value, base)),
      t,
      'narrow',
    );
  // An SVG element has no `translate` of its own, so the box around it says no.
  return html`<div class="columns" translate="no">
    <svg class="lines" part="board" viewBox="0 0 340 292" aria-hidden="true">
      <path class="axis" d="M${SIZE_X} ${TOP - 8}V${BOTTOM}M${STRENGTH_X} ${TOP - 8}V${BOTTOM}" />
      <text x=${SIZE_X} y="18" text-anchor="middle">${t('s-size')}</text>
      <text x=${STRENGTH_X} y="18" text-anchor="middle">${t('s-strength')}</text>
      ${distinct.map(thread)}
    </svg>
    <div class="panel" part="verdict" data-say translate="yes">
      <p class="verdict">${text(t('s-by-size'))} <strong>${text(listed(bySize))}</strong></p>
      <p class="verdict strong">
        ${text(t('s-by-strength'))} <strong>${text(listed(byStrength))}</strong>
      </p>
      ${namesFit && fractionsFit ? nothing : byStrength.map(inFull)}
    </div>
  </div>`;
}
