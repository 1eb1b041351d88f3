import { html } from 'lit';
import { compareStrength, strength, written } from '../engine/strength.js';
import type { CellGrid } from '../../../kit/grid/cell-grid.js';
import type { Translate } from '../../../kit/language/localizer.js';
import { text } from '../../../kit/views.js';
import { fractionText } from '../wording/fraction.js';
import type { Numbers } from './numbers.js';

/** A hundred numbers or so, in whole rows, with the same last digit down each column. */
export function renderChart(
  { values: [picked], base }: Numbers,
  grid: CellGrid,
  t: Translate,
): unknown {
  const columns = base === 2 ? 8 : base * Math.max(1, Math.floor(10 / base));
  const rows = Math.ceil(100 / columns);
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
    count: [...Array(columns * rows).keys()].filter(isBeaten).length,
    all: columns * rows,
  });
  const cellWidth = 0.4 + 0.55 * written(columns * rows - 1, base).length;
  return html`<div class="columns">
    <div
      class="hundred"
      part="board"
      translate="no"
      .style=${`--width:${columns * Math.max(1.6, cellWidth)}em`}
    >
      ${grid.render({ columns, rows, label: t('s-chart'), interactive: true, cell }, t)}
    </div>
    <div class="panel">
      <p class="notice" part="verdict" data-say>${text(summary)}</p>
      <p class="caption">${text(t('s-chart-key'))}</p>
    </div>
  </div>`;
}
