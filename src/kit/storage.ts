import { css, html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { BoardletsError, within } from '../core/errors.js';
import { scalarText } from '../core/options.js';
import type { StoredText, TextStorage } from '../core/stored-text.js';
import type { Localizer } from './language/localizer.js';
import './messages/en-board.js';
import { text, toolbar } from './views.js';

export const browserStorage = (): TextStorage => localStorage;

/** Parts of a query that differ between visits to one page. */
const PASSING = /^(utm_|answer-key$|boardlets$)|clid$/;

export const lastingQuery = (search: string): string =>
  String(
    new URLSearchParams([...new URLSearchParams(search)].filter(([name]) => !PASSING.test(name))),
  );

/** Names an element by its page and its place there. */
function placeOf(element: Element): string {
  const { pathname, search } = element.ownerDocument.location;
  const tag = element.localName;
  const number = [...(element.getRootNode() as Document).querySelectorAll(tag)].indexOf(element);
  return `boardlets:${pathname}?${lastingQuery(search)}#${element.id || `${tag}-${number + 1}`}`;
}

/** A page that comes back from the browser's cache has missed every `storage` event. */
const NEWS = ['storage', 'pageshow', 'visibilitychange'];

interface StoringHooks {
  /** Null while nothing is kept. */
  stored(): StoredText | null;
  /** Takes up what another tab has stored. */
  catchUp(): void;
  /** Writes over whatever is stored. */
  replace(): void;
}

/** An element's dealings with storage: its key, news of other tabs, and a notice if saving fails. */
export class Storing implements ReactiveController {
  #host: ReactiveElement;
  #localizer: Localizer;
  #hooks: StoringHooks;
  #place?: string;
  /** The trouble whose notice the reader has closed. It then stays at the foot of the widget. */
  #closed?: string;

  constructor(host: ReactiveElement, localizer: Localizer, hooks: StoringHooks) {
    this.#host = host;
    this.#localizer = localizer;
    this.#hooks = hooks;
    host.addController(this);
  }

  /** The key that a `persist` option names. A bare one stands for the element's place. */
  keyFor(persist: unknown): string | undefined {
    if (persist === undefined || persist === null) return undefined;
    const key = within('persist', () => scalarText(persist));
    if (key.trim()) return key;
    return (this.#place ??= this.#host.isConnected ? placeOf(this.#host) : undefined);
  }

  hostUpdated(): void {
    if (!this.#host.isConnected || !this.#hooks.stored()) this.hostDisconnected();
    else for (const type of NEWS) addEventListener(type, this.#catchUp);
  }

  hostDisconnected(): void {
    for (const type of NEWS) removeEventListener(type, this.#catchUp);
  }

  /** Says that progress is not being stored. It goes below the widget's frame, and stays in view. */
  renderNotice(frame: (content: unknown) => unknown): unknown {
    const stored = this.#hooks.stored();
    if (!stored?.trouble) return nothing;
    const t = this.#localizer.translate;
    const { code, params, message } = stored.trouble;
    // The places that the error names are attributes, which mean nothing to a reader.
    const cause = this.#localizer.describe(new BoardletsError(code, params, message));
    const isPinned = this.#closed !== code;
    const notice = html`<div class="notice complaint" part="error" role="alert">
      <p>${text(t('not-saving', { cause }))}</p>
      ${toolbar(
        stored.guarded && { label: t('replace-save'), action: () => this.#hooks.replace() },
        isPinned && { label: t('close'), action: () => (this.#closed = code) },
      )}
    </div>`;
    return html`<div class="storing screen-only ${isPinned ? 'pinned' : ''}">
      ${frame(notice)}
    </div>`;
  }

  #catchUp = () => {
    if (!document.hidden) this.#hooks.catchUp();
  };
}

export const storingStyles = css`
  .storing {
    margin-top: 0.75em;
  }
  .storing .frame {
    max-width: none;
  }
  .pinned {
    position: sticky;
    z-index: 2;
    bottom: 0.5em;
    border-radius: 0.2em;
    background: Canvas;
    color: CanvasText;
    box-shadow: 0 0.1em 0.8em #0005;
  }
`;
