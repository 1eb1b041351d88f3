import { html, type ReactiveController } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { range } from '../../../core/range.js';
import { cellAfterKey, consume, isActivation } from '../../../kit/grid/keys.js';
import type { Host } from '../../../kit/host.js';
import type { Translate } from '../../../kit/language/translator.js';
import { text } from '../../../kit/views.js';
import type { Row } from '../markbook.js';
import { isTried, type Mark } from '../marks.js';
import type { View } from './view.js';

/** So many new cells are drawn in each task, so that a large class does not hold up the page. */
const CELLS_AT_ONCE = 800;
const MOST_UNBOXED = 40;
/** The name and the score come before the questions. */
const LEADING = 2;

const SIGNS = {
  full: '✓',
  'part-marks': '50',
  unsolved: '✗',
  untried: '·',
  written: '¶',
  'not-asked': '–',
};

type Kind = keyof typeof SIGNS;

function kindOf(mark?: Mark): Kind {
  if (!mark) return 'not-asked';
  if (!isTried(mark)) return 'untried';
  if (!mark.solved) return 'unsolved';
  if (mark.maxScore === 0) return 'written';
  return mark.score === mark.maxScore ? 'full' : 'part-marks';
}

export function describeMark(mark: Mark | undefined, t: Translate): string {
  const kind = kindOf(mark);
  return kind === 'part-marks' ? t('r-points', { count: mark?.score ?? 0 }) : t(`r-${kind}`);
}

function renderCell(mark: Mark | undefined, t: Translate): unknown {
  const kind = kindOf(mark);
  return html`<div role="gridcell" tabindex="-1" class=${kind} aria-label=${describeMark(mark, t)}>
    ${kind === 'part-marks' ? mark?.score : SIGNS[kind]}
  </div>`;
}

const OPPOSITES: Partial<Record<string, string>> = {
  ArrowLeft: 'ArrowRight',
  ArrowRight: 'ArrowLeft',
};

/** Where the columns run from right to left, the Left key goes to the next one. */
const mirrored = ({ key, ctrlKey }: KeyboardEvent) => ({ key: OPPOSITES[key] ?? key, ctrlKey });

/** Pupils against questions. It is one stop for Tab, and the arrows move within it. */
export class Grid implements ReactiveController {
  #host: Host;
  #view?: View;
  /** The rows whose cells are drawn, with the language that they are in. */
  #drawn = new WeakMap<Row['marks'], string>();
  #isBehind = false;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const grid = this.#host.renderRoot.querySelector('[role=grid]');
    if (grid && !grid.querySelector('[tabindex="0"]'))
      grid.querySelector('[role=rowheader]')?.setAttribute('tabindex', '0');
    if (grid && this.#isBehind) setTimeout(() => this.#host.requestUpdate());
  }

  render(view: View): unknown {
    const { t, lang, lesson, rows, nameOf } = (this.#view = view);
    const count = lesson.questions.length;
    const behind = rows.filter(({ marks }) => this.#drawn.get(marks) !== lang);
    const due = behind.slice(0, Math.ceil(CELLS_AT_ONCE / count));
    for (const { marks } of due) this.#drawn.set(marks, lang);
    this.#isBehind = due.length < behind.length;
    const heading = (column: number) =>
      html`<div
        role="columnheader"
        tabindex="-1"
        aria-label=${t('set-puzzle', { number: column + 1 })}
      >
        ${column + 1}
      </div>`;
    const line = (row: Row) => {
      const drawnIn = this.#drawn.get(row.marks);
      return html`<div role="row">
        <div role="rowheader" tabindex="-1" translate="no"><bdi>${nameOf(row)}</bdi></div>
        <div role="gridcell" tabindex="-1" class="score">${row.score}</div>
        ${guard([row.marks, drawnIn], () => (drawnIn ? row.marks.map((mark) => renderCell(mark, t)) : []))}
      </div>`;
    };
    const sign = ([kind, mark]: [string, string]) =>
      html`<span
        ><i class=${kind} aria-hidden="true">${mark}</i>${text(t(`r-${kind as Kind}`))}</span
      >`;
    return html`<div class="scroller ${rows.length > MOST_UNBOXED ? 'long' : ''}">
        <div
          role="grid"
          aria-labelledby="pupils"
          aria-busy=${this.#isBehind}
          .style=${`--questions:${count}`}
          @click=${this.#onPress}
          @keydown=${this.#onKey}
          @focusin=${this.#onFocus}
        >
          <div role="row" class="head">
            <div role="columnheader" tabindex="-1">${text(t('r-pupil'))}</div>
            <div role="columnheader" tabindex="-1">${text(t('r-score'))}</div>
            ${range(count).map(heading)}
          </div>
          ${repeat(rows, ({ handIn }) => handIn.code, line)}
        </div>
      </div>
      <p class="signs caption">${Object.entries(SIGNS).map(sign)}</p>
      <p class="caption screen-only">${text(t('r-grid-how'))}</p>`;
  }

  /** Row 0 is the heading. */
  #placeOf({ target, currentTarget }: Event) {
    const cell = (target as Element).closest('[role=row] > *');
    const lines = [...(currentTarget as Element).children];
    const line = cell?.parentElement;
    return line
      ? { lines, row: lines.indexOf(line), column: [...line.children].indexOf(cell) }
      : undefined;
  }

  #onPress = (event: Event) => {
    const place = this.#placeOf(event);
    if (!place || !this.#view) return;
    const { rows, open } = this.#view;
    const column = place.column - LEADING;
    if (place.row === 0) {
      if (column >= 0) open({ column });
      return;
    }
    const { marks, handIn } = rows[place.row - 1];
    const firstLoss = marks.findIndex((mark) => mark && mark.score < mark.maxScore);
    open({ column: column >= 0 ? column : Math.max(0, firstLoss), code: handIn.code });
  };

  #onKey = (event: KeyboardEvent) => {
    const place = this.#placeOf(event);
    if (!place) return;
    const { lines, row, column } = place;
    const width = lines[0].children.length;
    const next = cellAfterKey(
      this.#view?.t.dir === 'rtl' ? mirrored(event) : event,
      row * width + column,
      width,
      lines.length,
    );
    if (next !== null)
      (lines[Math.floor(next / width)].children.item(next % width) as HTMLElement | null)?.focus();
    else if (isActivation(event)) this.#onPress(event);
    else return;
    consume(event);
  };

  #onFocus = ({ target, currentTarget }: Event) => {
    (currentTarget as Element).querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    (target as Element).setAttribute('tabindex', '0');
  };
}
