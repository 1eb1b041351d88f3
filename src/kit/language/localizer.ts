import type { ReactiveController, ReactiveElement } from 'lit';
import type { BoardletsError, Params } from '../../core/errors.js';
import { isShadowRoot } from '../nodes.js';
import type { MessageKey } from './messages.js';
import '../messages/en.js';
import { redrawAll, registry } from './registry.js';
import { translator, translatorFor, type Translate } from './translator.js';

let observer: MutationObserver | undefined;

/** Gives an element its messages in the language of the nearest `lang`, and with the nearest `messages`. */
export class Localizer implements ReactiveController {
  #host: ReactiveElement;
  #current = translator('');

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** It stays the same function when the language changes, so that it can be kept. */
  readonly translate: Translate = Object.assign(
    (key: MessageKey, params?: Params) => this.#current(key, params),
    this.#current,
  );

  /** An error's cause in the reader's language, after the places that it names. */
  describe({ code, params, path, message }: BoardletsError): string {
    const cause = this.#current(code as MessageKey, params);
    return cause === code ? message : [...path, cause].join(': ');
  }

  hostConnected(): void {
    registry.listeners.add(this.#redraw);
    observer ??= new MutationObserver(redrawAll);
    for (let scope: Element | undefined = this.#host; scope;) {
      const root = scope.getRootNode();
      observer.observe(root, { subtree: true, attributeFilter: ['lang', 'messages'] });
      scope = isShadowRoot(root) ? root.host : undefined;
    }
    this.#redraw();
  }

  hostDisconnected(): void {
    registry.listeners.delete(this.#redraw);
    if (registry.listeners.size === 0) observer?.disconnect();
  }

  hostUpdate(): void {
    this.#current = translatorFor(this.#host);
    Object.assign(this.translate, this.#current);
  }

  #redraw = () => this.#host.requestUpdate();
}
