import { html, nothing, type ReactiveControllerHost } from 'lit';
import { checkbox } from '../kit/forms.js';
import type { Translate } from '../kit/language/localizer.js';
import { text } from '../kit/views.js';
import { Derived } from './derived.js';
import { withoutPersist, type Description } from './description/description.js';
import { prepareElement } from './description/dom.js';
import type { Draft } from './draft.js';
import { checkupsOf, listOf, type Checkup } from './faults.js';
import { complaint, warning } from './notice.js';

/** The real widget, with whatever is amiss with it said in the builder's own words. */
export class Preview {
  #showsSet = false;
  #shown: Derived<Description, { element: HTMLElement; checkups: Checkup[] }>;

  constructor(host: ReactiveControllerHost) {
    this.#shown = new Derived(host, async (description, signal) => {
      const element = await prepareElement(description, signal);
      return { element, checkups: checkupsOf(element) };
    });
  }

  render({ set, root, item }: Draft, t: Translate): unknown {
    const isCurrent = this.#shown.follow(withoutPersist(set && this.#showsSet ? root : item));
    const { element, checkups = [] } = this.#shown.value ?? {};
    const faults = listOf('fault', checkups, t).map((cause) => t('b-cannot-show', { cause }));
    const warnings = listOf('warnings', checkups, t).map((cause) => warning(`${cause}.`));
    const toggle = () => (this.#showsSet = !this.#showsSet);
    return html`${set ? checkbox(text(t('b-whole-set')), this.#showsSet, toggle) : nothing}
      <div class="remarks" aria-live="polite">${faults.map(complaint)}${warnings}</div>
      <div class="shown" lang=${set?.lang ?? nothing} aria-busy=${!isCurrent}>
        ${faults.length > 0 ? nothing : element}
      </div>`;
  }
}
