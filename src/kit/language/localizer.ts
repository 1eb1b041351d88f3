import type { ReactiveController, ReactiveElement } from 'lit';
import type { BoardletsError, Params } from '../../core/errors.js';
import { isShadowRoot } from '../nodes.js';
import type { MessageKey } from './messages.js';
import '../messages/en.js';
import { findMessage, format } from './format.js';
import { writtenLanguageOf } from './language-of.js';
import { registry } from './registry.js';

export type Translate = (key: MessageKey, params?: Params) => string;

const connected = new Set<Localizer>();
let langObserver: MutationObserver | undefined;

/** Gives an element its messages in the language of the nearest `lang`. */
export class Localizer implements ReactiveController {
  #host: ReactiveElement;
  #lang = '';

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The language really shown: English, if the page's own has no translation. */
  get lang(): string {
    return findMessage(this.#lang, 'hint')?.tag ?? 'en';
  }

  readonly translate: Translate = (key, params = {}) => format(this.#lang, key, params) ?? key;

  /** An error's cause in the reader's language, after the places that it names. */
  describe({ code, params, path, message }: BoardletsError): string {
    const cause = format(this.#lang, code, params);
    return cause === null ? message : [...path, cause].join(': ');
  }

  hostConnected(): void {
    connected.add(this);
    registry.listeners.add(this.#redraw);
    langObserver ??= new MutationObserver(() => {
      for (const each of connected)
        if (writtenLanguageOf(each.#host) !== each.#lang) each.#redraw();
    });
    for (let scope: Element | undefined = this.#host; scope;) {
      const root = scope.getRootNode();
      langObserver.observe(root, { subtree: true, attributeFilter: ['lang'] });
      scope = isShadowRoot(root) ? root.host : undefined;
    }
    this.#redraw();
  }

  hostDisconnected(): void {
    connected.delete(this);
    registry.listeners.delete(this.#redraw);
    if (connected.size === 0) langObserver?.disconnect();
  }

  hostUpdate(): void {
    this.#lang = writtenLanguageOf(this.#host);
  }

  #redraw = () => this.#host.requestUpdate();
}
