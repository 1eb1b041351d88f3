import { html, nothing, type LitElement } from 'lit';
import { plainText } from '../../kit/editor/words.js';
import { NEW } from '../../kit/board/icons.js';
import { nextTask } from '../../kit/next-task.js';
import { redrawing, sentences, text, toolbar } from '../../kit/views.js';
import { Derived } from '../derived.js';
import { isText, MOST_ITEMS, proseOf, type Description } from '../description/description.js';
import { summaryOf } from '../exports/summary.js';
import { nameOfItem } from '../faults.js';
import { faultOf, widgetFor } from '../items.js';
import { sayIn } from '../language.js';
import type { Desk } from './desk.js';

const WIDE = '(min-width: 1180px)';

/** What the engine has to say of an item. */
interface Entry {
  readonly words: string;
  readonly isFaulty: boolean;
}

function entryOf(item: Description, lang: string): Entry {
  if (isText(item.tag)) return { words: '', isFaulty: false };
  const widget = widgetFor(item);
  const { question, invitation } = summaryOf(item, sayIn(lang), widget);
  return { words: sentences(question, invitation), isFaulty: faultOf(widget) !== null };
}

/** A lesson's parts in order, each with its first words. */
export class Outline {
  #entries: Derived<{ items: Description[]; lang: string }, Entry[]>;
  #wide = matchMedia(WIDE);
  #isOpen = false;

  constructor(host: LitElement) {
    this.#wide.onchange = () => host.requestUpdate();
    let known = new Map<string, Entry>();
    this.#entries = new Derived(host, async ({ items, lang }, signal) => {
      const keys = items.map((item) => JSON.stringify([item, lang]));
      for (const index of items.keys()) {
        if (known.has(keys[index])) continue;
        await nextTask(signal);
        known.set(keys[index], entryOf(items[index], lang));
      }
      known = new Map([...known].filter(([key]) => keys.includes(key)));
      return keys.flatMap((key) => known.get(key) ?? []);
    });
  }

  /** `go` turns to an item, or with -1 to the lesson itself. */
  render({ draft, t }: Desk, go: (index: number) => void, add: () => void): unknown {
    const { items, root, state } = draft;
    const isCurrent = this.#entries.follow({ items, lang: document.documentElement.lang });
    const entries = this.#entries.value?.length === items.length ? this.#entries.value : [];
    const row = (index: number, name: string, words: string, isFaulty = false) => {
      const choose = () => {
        this.#isOpen = false;
        go(index);
      };
      return html`<li>
        <button
          class="entry ${items[index]?.tag === 'h2' ? 'heads' : ''}"
          aria-current=${index === state.current}
          @click=${redrawing(choose)}
        >
          <strong>${text(name)}</strong> <small>${text(words)}</small>
          ${isFaulty ? html`<em>${text(t('b-needs-mending'))}</em>` : nothing}
        </button>
      </li>`;
    };
    const rows = items.map((item, index) => {
      const own = proseOf(item).map((words) => plainText(words));
      const entry = entries.at(index);
      const words = own[0] || (own.find(Boolean) ?? entry?.words ?? '');
      return row(index, nameOfItem(item, index, t), words, entry?.isFaulty);
    });
    const isOpen = this.#wide.matches || this.#isOpen;
    const toggle = {
      label: t('b-outline-of', { count: items.length }),
      expanded: isOpen,
      action: () => (this.#isOpen = !isOpen),
    };
    return html`<nav class="contents" aria-label=${t('b-outline')} aria-busy=${!isCurrent}>
      ${this.#wide.matches ? html`<h2>${text(t('b-outline'))}</h2>` : nothing}
      ${toolbar(!this.#wide.matches && toggle, items.length < MOST_ITEMS && { label: t('b-add-part'), icon: NEW, action: add })}
      <ol class="entries" ?hidden=${!isOpen}>
        ${row(-1, t('b-lesson-settings'), root.title ?? '')}${rows}
      </ol>
    </nav>`;
  }
}
