import { html } from 'lit';
import { largestFirst, strongestFirst } from '../engine/ordering.js';
import { mirrored, written } from '../engine/strength.js';
import type { Translate } from '../../../kit/language/translator.js';
import { decimalPointOf } from '../../../kit/language/intl.js';
import { icon, sentences, text } from '../../../kit/views.js';
import { describeWalk } from '../wording/walk.js';
import { placesShared, type Abacus } from './abacus.js';
import type { Numbers } from './numbers.js';

/** The digits to play with, beside which number wins and why. */
export function renderComparison(numbers: Numbers, abacus: Abacus, t: Translate): unknown {
  const { values, base, lastStep } = numbers;
  const [strongest, ...others] = strongestFirst(values, base);
  const runnerUp = others.find((other) => other !== strongest) ?? strongest;
  const isShared = others[0] === strongest && runnerUp !== strongest;
  const tie = isShared && t('s-tie', { number: written(strongest, base) });
  const longest = Math.max(...values.map((value) => written(value, base).length));
  const deciding = placesShared(strongest, runnerUp, base);
  const mirror = (value: bigint) => {
    const digits = mirrored(value, base).padEnd(Math.min(longest, deciding + 1), '0');
    return html`<p class="mirror ltr" translate="no">
      <span>${text(written(value, base))}</span>${icon('M4 12h16m-5-5 5 5-5 5')}
      <span class="unseen">${text(t('s-has-strength'))}</span>
      <span
        >${text(`0${decimalPointOf(t)}${digits.slice(0, deciding)}`)}<mark>${text(digits.charAt(deciding))}</mark>${text(digits.slice(deciding + 1))}</span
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
    ${abacus.render(numbers, { strongest, deciding, longest }, t)}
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
      <p class="caption screen-only" id="keys">${text(t('s-keys'))}</p>
    </div>
  </div>`;
}
