// What each tag becomes in a browser that is too old.
import { languageOf } from './language/language-of.js';
import { fallbackSaying, showUnaided } from './prose/unaided.js';

const REASONS: Partial<Record<string, string>> = {
  ru: 'Этот браузер слишком старый. Откройте страницу в Safari 16.4, Chrome 111, Firefox 115 или новее.',
};
const IN_ENGLISH =
  'This browser is too old to show this. Open the page in Safari 16.4, Chrome 111, Firefox 115 or later.';

const EXPLAINED = 'data-too-old';

function explain(widget: HTMLElement): void {
  if (!widget.hidden) widget.style.display = 'block';
  // The room that a snippet holds for the widget could cut its fallback short.
  if (widget.hasAttribute('data-reserved')) {
    Object.assign(widget.style, { height: 'auto', minHeight: '0' });
  }
  // A set says it once for all its puzzles.
  if (widget.closest(`[${EXPLAINED}]`)) return;
  widget.setAttribute(EXPLAINED, '');
  widget.prepend(fallbackSaying(REASONS[languageOf(widget)] ?? IN_ENGLISH));
}

/** An element that leaves the fallback on show and says why. `isProse` is for the tags inside a widget. */
export const standIn = (isProse: boolean): CustomElementConstructor =>
  class extends HTMLElement {
    connectedCallback(): void {
      (isProse ? showUnaided : explain)(this);
    }
  };
