import { translatorFor } from '../../../kit/language/translator.js';
import './en.js';
import type { ScormSession, Trouble } from './session.js';

type Remedy = 'retry' | 'replace';

const REMEDIES: Partial<Record<Trouble, Remedy>> = {
  'no-platform': 'retry',
  unreached: 'retry',
  unsent: 'retry',
  'answers-unsent': 'retry',
  unreadable: 'replace',
};

/** Long enough to be seen, and to take a second tap that would else land on the lesson beneath. */
const TRYING_MS = 600;

const STYLE = `
:host{display:block;position:sticky;top:0;z-index:10}
div{display:flex;flex-wrap:wrap;align-items:center;gap:.4em 1em;max-height:45vh;overflow:auto;
  overflow-wrap:anywhere;color:CanvasText;font-size:.9em;line-height:1.35}
.shown{padding:.6em .75em;border:1px solid #d2452f;border-inline-start-width:.3em;border-radius:0 0 .5em .5em;
  background:Canvas;background:color-mix(in srgb,#d2452f 12%,Canvas)}
p{flex:1 1 16em;margin:0}
button{min-height:44px;padding:0 1em;border:1px solid;border-radius:.6em;background:Canvas;
  color:inherit;font:inherit;cursor:pointer}
@media print{:host{display:none}}`;

/** Tells the pupil of a session's trouble, in a bar that stays at the top of the page. */
export class Notice {
  #set: Element;
  #session: ScormSession;
  #host = document.createElement('div');
  #bar = document.createElement('div');
  #message = document.createElement('p');
  #button = document.createElement('button');
  #shown: Trouble | null = null;
  #isTrying = false;

  constructor(set: Element, session: ScormSession) {
    this.#set = set;
    this.#session = session;
    const root = this.#host.attachShadow({ mode: 'open' });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    this.#message.setAttribute('role', 'alert');
    this.#button.hidden = true;
    this.#button.addEventListener('click', () => this.#tryRemedy());
    this.#bar.append(this.#message, this.#button);
    root.append(this.#bar);
    document.body.prepend(this.#host);
    // Whatever the lesson scrolls to should stop below the bar.
    new ResizeObserver(() => {
      document.documentElement.style.scrollPaddingTop = `${this.#host.offsetHeight}px`;
    }).observe(this.#host);
  }

  update(): void {
    const { trouble } = this.#session;
    if (this.#isTrying || trouble === this.#shown) return;
    this.#show(trouble);
    if (trouble) this.#bringIntoView();
  }

  get #t() {
    return translatorFor(this.#set);
  }

  #show(trouble: Trouble | null): void {
    const remedy = trouble && REMEDIES[trouble];
    this.#shown = trouble;
    this.#bar.dir = this.#t.dir;
    this.#bar.classList.toggle('shown', trouble !== null);
    this.#message.textContent = trouble && this.#t(`scorm-${trouble}`);
    this.#button.hidden = !remedy;
    if (remedy) this.#button.textContent = this.#t(`scorm-${remedy}`);
  }

  #tryRemedy(): void {
    if (this.#isTrying || !this.#shown) return;
    const remedy = REMEDIES[this.#shown];
    this.#isTrying = true;
    // The bar keeps its size, so that nothing moves under the finger.
    this.#button.style.minWidth = `${this.#button.offsetWidth}px`;
    this.#button.textContent = this.#t('scorm-trying');
    setTimeout(() => {
      if (remedy === 'replace') this.#session.replaceSave();
      else this.#session.report();
      this.#isTrying = false;
      this.#button.style.minWidth = '';
      this.#show(this.#session.trouble);
    }, TRYING_MS);
  }

  /** The platform's own page may have scrolled the top of our frame off the screen. */
  #bringIntoView(): void {
    const observer = new IntersectionObserver(([{ intersectionRatio }]) => {
      observer.disconnect();
      if (intersectionRatio < 0.9) this.#host.scrollIntoView({ block: 'nearest' });
    });
    observer.observe(this.#host);
  }
}
