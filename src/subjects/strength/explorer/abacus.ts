import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { range } from '../../../core/range.js';
import { consume } from '../../../kit/grid/keys.js';
import type { Translate } from '../../../kit/language/translator.js';
import { icon, redrawing, text } from '../../../kit/views.js';
import { MOST_DIGITS } from '../engine/reading.js';
import { decidingDigit, mirrored, written } from '../engine/strength.js';
import type { Numbers } from './numbers.js';

const UP = 'm6 15 6-6 6 6';
const DOWN = 'm6 9 6 6 6-6';

/** How many last digits two numbers share, or Infinity if the numbers are equal. */
export const placesShared = (a: bigint, b: bigint, base: number): number =>
  (decidingDigit(a, b, base)?.place ?? Infinity) - 1;

export interface Comparison {
  readonly strongest: bigint;
  /** The place at which the strongest beats the next. */
  readonly deciding: number;
  /** How many digits the longest number has. */
  readonly longest: number;
}

/**
 * The numbers aligned by place, each digit a spin button. Places count from 0 at the end, and are
 * laid out from there, so a digit keeps its node and the focus when its number grows.
 */
export class Abacus {
  /** The digit that takes the one tab stop. */
  #row = 0;
  #place = 0;

  render(numbers: Numbers, { strongest, deciding, longest }: Comparison, t: Translate): unknown {
    const { values, base } = numbers;
    // One spare place in front gives a carry somewhere to land.
    const places = range(Math.min(longest + 1, MOST_DIGITS));
    this.#row = Math.min(this.#row, values.length - 1);
    this.#place = Math.min(this.#place, places.length - 1);
    const same = Math.min(deciding, longest);
    const heading = (place: number) => {
      const look = place < same ? 'same' : place === deciding ? 'deciding' : '';
      return html`<span class="place ${look}"
        ><small>${text(look && t(`s-${look}`))}</small></span
      >`;
    };
    const renderRow = (value: bigint, row: number) => {
      // A number that has already lost takes no part in the places after that.
      const reach = Math.min(placesShared(value, strongest, base), same);
      const look = (place: number) => {
        if (place < reach) return 'same';
        if (place > reach || place !== deciding) return '';
        return value === strongest ? 'deciding winner' : 'deciding';
      };
      const name = `${t('s-number', { number: row + 1 })}: ${written(value, base)}`;
      return html`<div class="row" role="group" aria-label=${name} translate="no">
        ${places.map((place) => this.#renderDigit(numbers, row, place, look(place), t))}
      </div>`;
    };
    // The columns run from right to left, which also puts the arrow to the left of its words.
    return html`<div class="abacus" part="board" role="group" aria-labelledby="keys">
      <div class="places">
        <div class="caption" aria-hidden="true">${text(`${t('s-start')} ←`)}</div>
        <div class="row walk" aria-hidden="true">${places.map(heading)}</div>
        ${values.map(renderRow)}
      </div>
    </div>`;
  }

  #renderDigit(numbers: Numbers, row: number, place: number, look: string, t: Translate) {
    const { values, base, lastStep } = numbers;
    const digit = mirrored(values[row], base).at(place);
    const carried = lastStep?.row === row && place >= lastStep.place && place <= lastStep.reach;
    const name = t('s-digit', { place: place + 1 });
    const step = (direction: 1 | -1) => numbers.step(row, place, direction);
    // These are for the pointer. By ear they would treble the length of a number.
    const stepper = (direction: 1 | -1) =>
      html`<button
        class="screen-only"
        tabindex="-1"
        aria-hidden="true"
        title=${t(direction > 0 ? 's-raise' : 's-lower', { digit: name })}
        aria-disabled=${!numbers.canStep(row, place, direction)}
        @click=${redrawing(() => step(direction))}
      >
        ${icon(direction > 0 ? UP : DOWN)}
      </button>`;
    const onKey = (event: KeyboardEvent) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const here = event.currentTarget as Element;
      if (event.key === 'ArrowRight') neighbour(here, 1)?.focus();
      else if (event.key === 'ArrowLeft') neighbour(here, -1)?.focus();
      else if (event.key === 'ArrowUp') step(1);
      else if (event.key === 'ArrowDown') step(-1);
      else return;
      consume(event);
    };
    // A new node for each value restarts the animation, which ripples along a carry.
    const face = html`<span
      class=${carried ? 'carried' : nothing}
      .style=${`--order:${place - (lastStep?.place ?? 0)}`}
      >${digit ?? '0'}</span
    >`;
    return html`<div
      class="place ${look}"
      @keydown=${redrawing(onKey)}
      @focusin=${redrawing(() => ([this.#row, this.#place] = [row, place]))}
    >
      ${stepper(1)}
      <div
        class="digit ${digit ? '' : 'missing'}"
        part="digit"
        role="spinbutton"
        tabindex=${row === this.#row && place === this.#place ? 0 : -1}
        aria-label=${name}
        aria-valuenow=${parseInt(digit ?? '0', base)}
        aria-valuetext=${digit ?? '0'}
      >
        ${keyed(values[row], face)}
      </div>
      ${stepper(-1)}
    </div>`;
  }
}

/** The digit after or before a place as the numbers are read, going round from one to the next. */
function neighbour(place: Element, direction: 1 | -1): HTMLElement | undefined {
  const rows = [...(place.closest('.places')?.children ?? [])];
  const digits = rows.flatMap((row) => [...row.querySelectorAll<HTMLElement>('.digit')].reverse());
  const index = digits.findIndex((digit) => place.contains(digit));
  return digits.at((index + direction) % digits.length);
}
