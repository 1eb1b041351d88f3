import { html } from 'lit';
import { range } from '../../../core/range.js';
import { compareStrength, strength, written } from '../engine/strength.js';
import type { CellGrid } from '../../../kit/grid/cell-grid.js';
import type { Translate } from '../../../kit/language/translator.js';
import { text } from '../../../kit/views.js';
import { fractionText } from '../wording/fraction.js';
import type { Numbers } from './numbers.js';

/**
 * A hundred numbers or so, in whole rows, with the same last digit down each column. Where such
 * rows would not fit in `width` pixels, the same numbers are dealt into shorter ones.
 */
function layOut(base: number, width: number) {
  const widest = base === 2 ? 8 : base * Math.max(1, Math.floor(10 / base));
  // Seven binary digits would make the chart longer than a phone's screen.
  const count = base === 2 ? 64 : widest * Math.ceil(100 / widest);
  const digits = written(count - 1, base).length;
  const fits = (n: number) => count % n === 0 && n * Math.max(26, 6 + 8 * digits) <= width;
  const columns = range(widest + 1).findLast(fits) ?? 1;
  // Letters such as W are wider than figures.
  const digitWidth = base > 10 ? 0.85 : 0.7;
  return { count, columns, ems: columns * (0.4 + digitWidth * digits) };
}

export function renderChart(
  { values: [picked], base }: Numbers,
  grid: CellGrid,
  width: number,
  t: Translate,
): unknown {
  const { count, columns, ems } = layOut(base, width);
  const rows = count / columns;
  const isBeaten = (number: number) => compareStrength(picked, number, base) > 0;
  const cell = (number: number) => {
    const name = written(number, base);
    const beaten = isBeaten(number);
    return {
      label: beaten ? `${name}, ${t('s-beaten')}` : name,
      selected: BigInt(number) === picked,
      class: beaten ? 'beaten' : undefined,
      content: html`<span .style=${`--strength:${strength(number, base)}`}>${text(name)}</span>`,
    };
  };
  const summary = t('s-beats', {
    number: written(picked, base),
    strength: fractionText(picked, base, t),
    count: range(count).filter(isBeaten).length,
    all: count,
  });

  return html`<div class="columns">
    <div class="hundred" part="board" translate="no" .style=${`--ems:${ems};--rows:${rows}`}>
      ${grid.render({ columns, rows, label: t('s-chart'), interactive: true, cell }, t)}
    </div>
    <div class="panel">
      <p class="notice" part="verdict" data-say>${text(summary)}</p>
      <p class="caption">${text(t('s-chart-key'))}</p>
    </div>
  </div>`;
}
