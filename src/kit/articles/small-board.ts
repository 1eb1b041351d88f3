import { css, html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { BACK, FORWARD } from '../board/icons.js';
import { CROSS } from '../icons.js';
import type { Translate } from '../language/translator.js';
import { directionStyles } from '../direction.js';
import { theme } from '../theme.js';
import { button, text } from '../views.js';
import type { Reference } from './reference.js';

const GAP = 8;

/** The board that appears beside a reference's words. */
export class SmallBoard implements ReactiveController {
  isOpen = false;
  #host: ReactiveElement;
  #t: Translate;
  #board?: Element;
  /** How many moves back from the end of a line the reader has stepped. */
  #back = 0;
  #resizes?: ResizeObserver;

  constructor(host: ReactiveElement, t: Translate) {
    this.#host = host;
    this.#t = t;
    host.addController(this);
  }

  /** It follows its words until `signal` aborts. */
  open(signal: AbortSignal): void {
    this.isOpen = true;
    for (const type of ['scroll', 'resize'])
      addEventListener(type, this.#place, { signal, capture: true, passive: true });
    this.#host.requestUpdate();
  }

  close(): void {
    if (this.isOpen) this.#host.requestUpdate();
    this.isOpen = false;
    this.#back = 0;
    this.#board = undefined;
    this.#resizes?.disconnect();
  }

  /** It has buttons only with `actions`, so that tabbing through the prose does not stop at them. */
  render(reference: Reference, actions: false | { visit: () => void; close: () => void }): unknown {
    if (!this.isOpen) return nothing;
    const t = this.#t;
    const { board, moves, place, isLine } = reference;
    const index = moves.length - this.#back;
    const small = (this.#board ??= board.ownerDocument.createElement(board.localName));
    reference.drawOn(small, index);
    small.toggleAttribute('inert', !actions);
    const step = (label: string, icon: string, by: number, enabled: boolean) =>
      button({ label, icon, enabled, action: () => (this.#back -= by) });
    const buttons = actions && [
      isLine ? step(t('back'), BACK, -1, index > place.index) : nothing,
      isLine ? step(t('forward'), FORWARD, 1, this.#back > 0) : nothing,
      html`<span class="onward"
        >${button({ label: t('a-go-to-board'), action: actions.visit })}</span
      >`,
      button({ label: t('close'), icon: CROSS, action: actions.close }),
    ];
    return html`<div class="popup screen-only" part="popup" popover="manual">
      <div class="frame" lang=${t.lang} dir=${t.dir}>
        ${small}
        <p aria-live="polite">${text(reference.describe(index))}</p>
        ${buttons ? html`<div class="toolbar">${buttons}</div>` : nothing}
      </div>
    </div>`;
  }

  hostUpdated(): void {
    const popup = this.#popup;
    if (!popup) return;
    popup.style.background = paperBehind(this.#host);
    // Where the browser has a top layer, no box of the page can clip or cover it.
    // eslint-disable-next-line boardlets/browser-support -- only where the browser has it
    if ('showPopover' in popup && !popup.matches(':popover-open')) popup.showPopover();
    (this.#resizes ??= new ResizeObserver(this.#place)).observe(popup);
    this.#place();
  }

  get #popup(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('.popup');
  }

  /** Below the words, or above them if there is more room there. */
  #place = () => {
    const popup = this.#popup;
    if (!popup) return;
    const words = this.#host.renderRoot.querySelector('.words')?.getBoundingClientRect();
    if (!words) return;
    const { clientWidth } = this.#host.ownerDocument.documentElement;
    const [above, below] = [words.top - 2 * GAP, innerHeight - words.bottom - 2 * GAP];
    const isBelow = below >= popup.scrollHeight || below >= above;
    const width = popup.offsetWidth;
    const left = Math.min((words.left + words.right - width) / 2, clientWidth - width - GAP);
    const top = isBelow ? words.bottom + GAP : words.top - GAP - popup.offsetHeight;
    const lowest = innerHeight - GAP - popup.offsetHeight;
    // While the words are on screen it stays there too, even if it must then cover them.
    const isSeen = words.bottom > 0 && words.top < innerHeight;
    popup.style.left = `${Math.max(GAP, left)}px`;
    popup.style.top = `${isSeen ? Math.max(GAP, Math.min(top, lowest)) : top}px`;
  };
}

/** A dark page need not declare its scheme, so the colour is taken from the nearest box that has one. */
function paperBehind(element: Element): string {
  for (let box: Element | null = element; box; box = box.parentElement) {
    const { backgroundColor } = getComputedStyle(box);
    if (!/^rgba|\//.test(backgroundColor)) return backgroundColor;
  }
  return 'Canvas';
}

export const smallBoardStyles = [
  theme,
  directionStyles,
  css`
    :host {
      display: inline;
      margin: 0;
    }
    .words {
      border-radius: 0.2em;
      background: color-mix(in srgb, var(--boardlets-accent, #2563c4) 13%, transparent);
      text-decoration-line: underline;
      text-decoration-style: dotted;
      text-underline-offset: 0.2em;
      cursor: pointer;
    }
    .words:is(:hover, :focus-visible, [aria-expanded]) {
      background: color-mix(in srgb, var(--boardlets-accent, #2563c4) 24%, transparent);
    }
    .unseen {
      user-select: none;
      -webkit-user-select: none;
    }
    .popup {
      position: fixed;
      inset: auto;
      z-index: 1000;
      box-sizing: border-box;
      width: min(100vw - 16px, 344px);
      max-height: calc(100vh - 16px);
      margin: 0;
      padding: 10px;
      overflow: auto;
      border: 1px solid color-mix(in srgb, currentColor 35%, transparent);
      border-radius: 12px;
      color: inherit;
      box-shadow: 0 4px 24px #0004;
      --boardlets-font-size: 15px;
    }
    .frame {
      gap: 0.5em;
    }
    .frame > :first-child {
      margin: 0;
      --boardlets-board-size: initial;
    }
    ::part(scoreboard) {
      display: none;
    }
    ::part(board) {
      max-width: min(100%, 30vh * var(--shape, 0.93));
    }
    .toolbar {
      flex-wrap: nowrap;
    }
    .onward {
      display: grid;
      flex: 1;
    }
    .icon + span {
      position: absolute;
      clip-path: inset(50%);
    }
    @media print {
      .words {
        background: none;
        text-decoration: none;
      }
    }
  `,
];
