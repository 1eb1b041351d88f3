import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { placed, within } from '../../../core/errors.js';
import { isGiven, readWord, type Option } from '../../../core/options.js';
import type { Warning } from '../../../core/warnings.js';
import { problem } from '../engine/reading-problems.js';
import { MOST_NUMBERS, parseNumbers } from '../engine/reading.js';
import { readBase, written } from '../engine/strength.js';
import { formStyles, valueOf } from '../../../kit/forms.js';
import { CellGrid, gridStyles } from '../../../kit/grid/cell-grid.js';
import { Gesture } from '../../../kit/grid/gesture.js';
import { layoutStyles } from '../../../kit/layout.js';
import { option } from '../../../kit/options.js';
import { define } from '../../../kit/tags.js';
import { theme } from '../../../kit/theme.js';
import { redrawing, text } from '../../../kit/views.js';
import { Widget } from '../../../kit/widget.js';
import '../messages/en.js';
import { Abacus } from './abacus.js';
import { renderChart } from './chart-view.js';
import { renderComparison } from './compare-view.js';
import { renderLines } from './line-view.js';
import { Numbers } from './numbers.js';
import { styles } from './styles.js';

const VIEWS = ['compare', 'line', 'chart'] as const;
type View = (typeof VIEWS)[number];

export interface StrengthState {
  /** As the pupil has left them, written in the base. */
  readonly numbers: readonly string[];
  readonly base: number;
}

/** Assumed while the element is hidden. */
const PHONE_WIDTH = 320;

const EXAMPLES = { compare: [129n, 49n], line: [129n, 99n, 70n, 49n, 33n, 4n], chart: [38n] };

/**
 * Digit strength as a thing to play with: type numbers, step their digits, and see which wins.
 *
 * @tag digit-strength
 * @csspart board - The digits, the two lines, or the chart.
 * @csspart digit - Each digit that can be stepped.
 * @csspart cell - Each cell of the chart.
 * @csspart verdict - The outcome in words.
 */
export class DigitStrength extends Widget<Numbers> {
  static override styles = [theme, layoutStyles, formStyles, gridStyles, styles];

  /** The numbers to start from, split by spaces and written in `base`. */
  @option() numbers: Option<readonly (string | number | bigint)[]>;
  /** From 2 to 36. */
  @option({ featured: true }) base: Option<number>;
  /** `compare`, `line` or `chart`. */
  @option({ values: VIEWS, featured: true }) view: Option<View>;

  #abacus = new Abacus();
  /** The width that the chart is laid out for. It is taken once, so that no number changes place. */
  #room?: number;
  #grid = new CellGrid(
    this,
    new Gesture({
      tap: (cell) => {
        this.model.set(0, BigInt(cell));
        this.requestUpdate();
      },
    }),
  );

  /** Null while the options are wrong. */
  get state(): StrengthState | null {
    if (!this.described) return null;
    const { values, base } = this.described;
    return Object.freeze({ numbers: values.map((value) => written(value, base)), base });
  }

  /** Goes back to the author's numbers. */
  reset(): void {
    this.described?.reset();
    this.requestUpdate();
  }

  /** @internal */
  protected createModel(): Numbers {
    const view = readWord('view', this.view, VIEWS);
    const base = readBase(this.base);
    const values = isGiven(this.numbers)
      ? within('numbers', () =>
          parseNumbers(this.numbers, base, view === 'compare' ? 2 : 1, MOST_NUMBERS),
        )
      : [...EXAMPLES[view]];
    return new Numbers(view === 'chart' ? values.slice(0, 1) : values, base);
  }

  /** @internal */
  protected override warningsOn({ start, base }: Numbers): Warning[] {
    const given = isGiven(this.numbers) ? parseNumbers(this.numbers, base, 1, MOST_NUMBERS) : start;
    return given.length > start.length ? [placed('numbers', problem('first-only'))] : [];
  }

  protected renderContent(): unknown {
    const { t } = this;
    const numbers = this.model;
    const views = {
      compare: () => renderComparison(numbers, this.#abacus, t),
      line: () => renderLines(numbers, t),
      chart: () =>
        renderChart(numbers, this.#grid, (this.#room ??= this.clientWidth || PHONE_WIDTH), t),
    };
    const complaint = (row: number) => {
      const error = numbers.errors[row];
      if (!error) return nothing;
      const message = `${t('s-number', { number: row + 1 })}: ${this.localizer.describe(error)}.`;
      return html`<p class="notice complaint" id="error-${row}">${text(message)}</p>`;
    };
    const rows = [...numbers.values.keys()];
    return html`<div class="fields screen-only">${rows.map((row) => this.#renderField(row))}</div>
      <div class="complaints" data-say>${rows.map(complaint)}</div>
      ${numbers.base === 10 ? nothing : html`<p class="caption">${text(t('s-base', { base: numbers.base }))}</p>`}
      ${views[readWord('view', this.view, VIEWS)]()}`;
  }

  #renderField(row: number) {
    const numbers = this.model;
    const isWrong = numbers.errors[row] !== null;
    return html`<label class="field">
      <span>${text(this.t('s-number', { number: row + 1 }))}</span>
      <input
        inputmode=${numbers.base > 10 ? 'text' : 'numeric'}
        autocomplete="off"
        spellcheck="false"
        aria-invalid=${isWrong}
        aria-describedby=${isWrong ? `error-${row}` : nothing}
        .value=${live(numbers.typed[row])}
        @input=${redrawing((event) => numbers.type(row, valueOf(event)))}
      />
    </label>`;
  }
}

define('digit-strength', DigitStrength);

declare global {
  interface HTMLElementTagNameMap {
    'digit-strength': DigitStrength;
  }
}
