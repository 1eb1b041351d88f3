import type { ReactiveController, ReactiveElement } from 'lit';
import { isSameList } from '../core/options.js';
import { isElement, isText } from './nodes.js';

/** A screen reader drops or reorders what changes while it is still answering the key. */
export const SPEECH_DELAY = 320;
/** It may never see words that are wiped sooner than this, so the next announcement repeats them. */
export const TIME_TO_HEAR = 160;

/** The words in a node, with those of the author's slotted prose. */
function spokenIn(node: Node): string {
  if (isText(node)) return node.data;
  if (!isElement(node) || node.matches('[aria-hidden=true],button,annotation')) return '';
  const children = [...((node as Partial<HTMLSlotElement>).assignedNodes?.() ?? node.childNodes)];
  const words = node.getAttribute('alt') ?? children.map(spokenIn).join('');
  return node.matches('p,div,li,br,slot') ? ` ${words} ` : words;
}

/**
 * Fills a widget's one live region. After each action it says, in the order of the markup, every
 * element marked `data-say` that has changed. A new value of the mark makes the same words count as new.
 */
export class Announcer implements ReactiveController {
  delay = SPEECH_DELAY;
  #host: ReactiveElement;
  #timer?: ReturnType<typeof setTimeout>;
  #lang?: string;
  #drawn?: string[];
  #said: string[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const root = this.#host.renderRoot;
    const region = root.querySelector('#speech');
    const marked = [...root.querySelectorAll<HTMLElement>('[data-say]')];
    const words = marked.map(spokenIn);
    const keys = marked.map((mark, index) => (mark.dataset.say as string) + words[index]);
    const lang = region?.parentElement?.lang;
    // Neither the first drawing nor its translation is news.
    if (lang !== this.#lang) this.#said = keys;
    this.#lang = lang;
    const hasChanged = !isSameList(this.#drawn ?? keys, keys);
    this.#drawn = keys;
    if (!hasChanged || !region?.isConnected) return;
    region.textContent = '';
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const news = words.filter((_, index) => !this.#said.includes(keys[index]));
      region.textContent = news.join(' ').replace(/\s+/g, ' ').trim();
      // Until the news has been heard, only what it left unchanged counts as said.
      this.#said = keys.filter((key) => this.#said.includes(key));
      this.#timer = setTimeout(() => (this.#said = keys), TIME_TO_HEAR);
    }, this.delay);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
