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
import '../../../kit/language/own-messages.js';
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
 * This element lets the reader explore digit strength by changing numbers and seeing which is
 * stronger. Nothing is scored. It has three views:
 *
 * - `compare` lines up the digits of two or more numbers by place. It shows which columns are the
 *   same and which one decides, which number is larger and which is stronger, and each strength as
 *   a fraction.
 * - `line` puts one or more numbers on a line of size and on a line of strength, and joins each
 *   number's two places with a thread.
 * - `chart` shows about a hundred numbers from 0 up (64 in base 2), shaded by strength. It crosses
 *   out those that the picked number beats. The first of your `numbers` is picked at the start.
 *
 * @tag digit-strength
 * @csspart board - The digits, the two lines or the chart.
 * @csspart digit - Each digit in the `compare` view.
 * @csspart cell - Each number in the `chart` view.
 * @csspart verdict - The outcome in words.
 * @example
 * ```html
 * <digit-strength numbers="99 199"></digit-strength>
 * <digit-strength view="line" numbers="38 43 59 70 99 108"></digit-strength>
 * ```
 */
export class DigitStrength extends Widget<Numbers> {
  static override styles = [theme, layoutStyles, formStyles, gridStyles, styles];

  /**
   * The reader starts from these numbers. Write them in `base`, with spaces between them. See
   * docs/notation.md#numbers.
   * @default A built-in example
   */
  @option() numbers: Option<readonly (string | number | bigint)[]>;
  /**
   * The numbers are written and compared in this base. See docs/limits.md#any-widget.
   * @default 10
   */
  @option({ featured: true }) base: Option<number>;
  /**
   * This chooses the view.
   * @default compare
   */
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

  /**
   * This holds `numbers`, the numbers as the reader has left them, and `base`. The numbers are
   * strings in that base. It is `null` while an attribute is wrong.
   */
  get state(): StrengthState | null {
    if (!this.described) return null;
    const { values, base } = this.described;
    return Object.freeze({ numbers: values.map((value) => written(value, base)), base });
  }

  /** This brings back the numbers that you gave. */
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
