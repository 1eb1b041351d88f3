// What each tag becomes in a browser that is too old.
import { languageOf } from './language/language-of.js';
import { registry } from './language/registry.js';
import { en } from './messages/en-too-old.js';
import { fallbackSaying, showUnaided } from './prose/unaided.js';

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
  const [lang] = languageOf(widget).split('-');
  const reason = () =>
    fallbackSaying(
      (registry.languages.get(lang)?.['too-old'] as string | undefined) ?? en['too-old'],
    );
  widget.prepend(reason());
  // The language's script may come after this one.
  registry.listeners.add(() => widget.firstChild?.replaceWith(reason()));
}

/** An element that leaves the fallback on show and says why. `isProse` is for the tags inside a widget. */
export const standIn = (isProse: boolean): CustomElementConstructor =>
  class extends HTMLElement {
    connectedCallback(): void {
      (isProse ? showUnaided : explain)(this);
    }
  };
