import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { largestFirst, strongestFirst } from '../engine/ordering.js';
import { MOST_DIGITS } from '../engine/reading.js';
import { decidingDigit, mirrored, written } from '../engine/strength.js';
import { consume } from '../../../kit/grid/keys.js';
import type { Translate } from '../../../kit/language/localizer.js';
import { icon, redrawing, sentences, text } from '../../../kit/views.js';
import { describeWalk } from '../wording/walk.js';
import type { Numbers } from './numbers.js';
import { range } from '../../../core/range.js';

const UP = 'm6 15 6-6 6 6';
const DOWN = 'm6 9 6 6 6-6';

/**
 * The numbers aligned by place, each digit with its own stepper. Places count from 0 at the end, and
 * are laid out from there, so a digit keeps its node and the focus when its number grows.
 */
export class CompareView {
  /** The place that takes the tab stop in each row. */
  #cursor = 0;

  render(numbers: Numbers, t: Translate): unknown {
    const { values, base, lastStep } = numbers;
    const [strongest, ...others] = strongestFirst(values, base);
    const runnerUp = others.find((other) => other !== strongest) ?? strongest;
    const isShared = others[0] === strongest && runnerUp !== strongest;
    const tie = isShared && t('s-tie', { number: written(strongest, base) });
    const longest = Math.max(...values.map((value) => written(value, base).length));
    const deciding = (decidingDigit(strongest, runnerUp, base)?.place ?? Infinity) - 1;
    // One spare place in front gives a carry somewhere to land.
    const places = range(Math.min(longest + 1, MOST_DIGITS));
    this.#cursor = Math.min(this.#cursor, places.length - 1);
    const look = (place: number) =>
      place === deciding ? 'deciding' : place < deciding ? 'same' : '';
    const mirror = (value: bigint) => {
      const digits = mirrored(value, base).padEnd(Math.min(longest, deciding + 1), '0');
      return html`<p class="mirror" translate="no">
        <span>${text(written(value, base))}</span>${icon('M4 12h16m-5-5 5 5-5 5')}
        <span class="unseen">${text(t('s-has-strength'))}</span>
        <span
          >${text(`0${t('decimal-point')}${digits.slice(0, deciding)}`)}<mark>${text(digits.charAt(deciding))}</mark>${text(digits.slice(deciding + 1))}</span
        >
      </p>`;
    };
    const many = values.length > 2;
    const verdict = (label: string, value: bigint, kind: string) =>
      html`<p class="verdict ${kind}">
        ${text(label)}
        <strong translate="no"
          >${text(strongest === runnerUp && !many ? '=' : written(value, base))}</strong
        >
      </p>`;
    const carry =
      lastStep &&
      lastStep.reach > lastStep.place &&
      t(lastStep.to > lastStep.from ? 's-carry' : 's-borrow', {
        from: written(lastStep.from, base),
        to: written(lastStep.to, base),
      });
    return html`<div class="columns">
      <div class="abacus" part="board">
        <div class="places" translate="no">
          <div class="row walk" aria-hidden="true">
            ${places.map(
              (place) =>
                html`<span class="place ${look(place)}">
                  ${text(place === deciding ? '!' : place < deciding && place < longest ? '=' : '')}
                </span>`,
            )}
          </div>
          ${values.map(
            (value, row) =>
              html`<div class="row" role="group" aria-label=${t('s-number', { number: row + 1 })}>
                ${places.map((place) => {
                  const isWinner = place === deciding && value === strongest;
                  return this.#renderDigit(
                    numbers,
                    row,
                    place,
                    `${look(place)} ${isWinner ? 'winner' : ''}`,
                    t,
                  );
                })}
              </div>`,
          )}
        </div>
      </div>
      <div class="panel">
        <div class="panel" data-say>
          <div class="verdicts" part="verdict">
            ${verdict(t(many ? 's-largest' : 's-larger'), largestFirst(values)[0], '')}
            ${verdict(t(many ? 's-strongest' : 's-stronger'), strongest, 'strong')}
          </div>
          <p>${text(sentences(carry, tie, describeWalk(strongest, runnerUp, base, t)))}</p>
        </div>
        <div class="mirrors">
          <p class="caption">${text(t('s-mirror'))}</p>
          ${values.map(mirror)}
        </div>
      </div>
    </div>`;
  }

  #renderDigit(numbers: Numbers, row: number, place: number, look: string, t: Translate) {
    const { values, base, lastStep } = numbers;
    const digit = mirrored(values[row], base).at(place);
    const carried = lastStep?.row === row && place >= lastStep.place && place <= lastStep.reach;
    const name = t('s-digit', { place: place + 1 });
    const step = (direction: 1 | -1) => numbers.step(row, place, direction);
    const stepper = (direction: 1 | -1) =>
      html`<button
        class="screen-only"
        tabindex="-1"
        aria-label=${t(direction > 0 ? 's-raise' : 's-lower', { digit: name })}
        aria-disabled=${!numbers.canStep(row, place, direction)}
        @click=${redrawing(() => step(direction))}
      >
        ${icon(direction > 0 ? UP : DOWN)}
      </button>`;
    const onKey = (event: KeyboardEvent) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const here = (event.currentTarget as Element).parentElement;
      const focus = (next?: Element | null) => next?.querySelector<HTMLElement>('.digit')?.focus();
      if (event.key === 'ArrowRight') focus(here?.previousElementSibling);
      else if (event.key === 'ArrowLeft') focus(here?.nextElementSibling);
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
    return html`<div class="place ${look}">
      ${stepper(1)}
      <div
        class="digit ${digit ? '' : 'missing'}"
        part="digit"
        role="spinbutton"
        tabindex=${place === this.#cursor ? 0 : -1}
        aria-label=${name}
        aria-valuenow=${parseInt(digit ?? '0', base)}
        aria-valuetext=${digit ?? '0'}
        @keydown=${redrawing(onKey)}
        @focus=${redrawing(() => (this.#cursor = place))}
      >
        ${keyed(values[row], face)}
      </div>
      ${stepper(-1)}
    </div>`;
  }
}
