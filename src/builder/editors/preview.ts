import { html, nothing, type LitElement } from 'lit';
import type { BoardletsError } from '../../core/errors.js';
import { switcher } from '../../kit/editor/switcher.js';
import { button, redrawing, text } from '../../kit/views.js';
import { Derived } from '../derived.js';
import {
  isText,
  itemsOf,
  proseOf,
  withoutPersist,
  type Description,
} from '../description/description.js';
import { buildTitle, prepareElement, type LiveWidget } from '../description/dom.js';
import { loadLanguagesOf, proseDirectionOf } from '../description/languages.js';
import { refsIn } from '../description/words.js';
import { checkupOf, checkupsOf, explain, nameOfItem, type Checkup } from '../faults.js';
import { DOWN, EYE } from '../icons.js';
import { complaint, warning } from '../notice.js';
import { caption, type Desk } from './desk.js';

/** The same width as in the styles, below which the view is docked at the foot of the screen. */
const NARROW = '(max-width: 799px)';

interface Shown {
  readonly description: Description;
  readonly elements: HTMLElement[];
  readonly checkups: Checkup[];
}

/** One item, with any boards that its words refer to. */
function withContext(item: Description, all: readonly Description[]): Description {
  const ids = proseOf(item).flatMap((words) => refsIn(words).flatMap((ref) => ref.for ?? []));
  const boards = all.filter(
    (each) => ids.includes(each.attributes.id ?? '') && each.attributes.id !== item.attributes.id,
  );
  if (!isText(item.tag) && boards.length === 0) return item;
  return { tag: 'div', attributes: {}, items: [item, ...boards] };
}

/** The real widget, with whatever is amiss with it said in the builder's own words. */
export class Preview {
  /** What is wrong with the item in hand, as last seen. */
  fault: BoardletsError | null = null;
  #showsLesson = false;
  #isOpen = false;
  #narrow = matchMedia(NARROW);
  #shown: Derived<Description, Shown>;

  constructor(host: LitElement) {
    this.#narrow.onchange = () => host.requestUpdate();
    this.#shown = new Derived(host, async (description, signal) => {
      const element = await prepareElement(description, signal);
      const own = description.tag === 'puzzle-set' ? [checkupOf(element as LiveWidget)] : [];
      const elements = [...buildTitle(description, 'h2'), element];
      return { description, elements, checkups: [...checkupsOf(description, element), ...own] };
    });
  }

  /** `item` is the one in hand, as it should be shown. */
  render(item: Description, { draft, t }: Desk): unknown {
    const { root } = draft;
    void loadLanguagesOf(root);
    const isLesson = root.items !== undefined && (this.#showsLesson || item.items !== undefined);
    const isCurrent = this.#shown.follow(
      withoutPersist(isLesson ? root : withContext(item, draft.items)),
    );
    const { description = item, elements, checkups = [] } = this.#shown.value ?? {};
    const items = [...itemsOf(description), description];
    const said = (pick: (checkup: Checkup) => Checkup['warnings']) =>
      checkups.flatMap((checkup, index) => {
        const each = items[index];
        const isPart = description.tag === 'puzzle-set' && each !== description;
        const name = isPart ? `${nameOfItem(each, index, t)}: ` : '';
        return pick(checkup).map((error) => name + explain(error, each.tag, t));
      });
    const inHand = isLesson ? checkups.at(draft.state.current) : checkups.at(0);
    if (isCurrent) this.fault = inHand?.fault ?? null;
    const faults = said(({ fault }) => (fault ? [fault] : []));
    const remarks = [faults.map(complaint), said(({ warnings }) => warnings).map(warning)];
    const view = description.items?.length === 0 ? caption(t('b-nothing-yet')) : elements;
    const isDocked = this.#narrow.matches && !this.#isOpen;
    const toggle = () => (this.#isOpen = !this.#isOpen);
    const scopes = [
      [false, t('b-this-part')],
      [true, t('b-whole-lesson')],
    ] as const;
    const hasScopes = root.items && !item.items && !isDocked;
    const close = ({ key }: KeyboardEvent) => key === 'Escape' && this.#isOpen && toggle();
    return html`<section
      class="reader ${isDocked ? 'docked' : ''}"
      aria-label=${t('b-preview')}
      @keyup=${redrawing(close)}
    >
      <header>
        <h2>${text(t('b-preview'))}</h2>
        ${hasScopes ? switcher<boolean>(t('b-preview'), this.#showsLesson, scopes, (all) => (this.#showsLesson = all)) : nothing}
        ${this.#narrow.matches ? button({ label: t(isDocked ? 'b-try-it' : 'close'), icon: isDocked ? EYE : DOWN, expanded: !isDocked, action: toggle }) : nothing}
      </header>
      <div class="remarks">
        ${isDocked ? faults.slice(0, 1).map(() => complaint(t('b-needs-mending'))) : remarks}
      </div>
      <div class="glass">
        <div
          class="shown"
          lang=${root.attributes.lang ?? nothing}
          dir=${proseDirectionOf(root) ?? nothing}
          messages=${root.attributes.messages ?? nothing}
          aria-busy=${!isCurrent}
          ?inert=${isDocked}
        >
          ${faults.length > 0 ? nothing : view}
        </div>
      </div>
    </section>`;
  }
}
