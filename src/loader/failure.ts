import { registry } from '../kit/language/registry.js';
import { NOT_LOADED } from '../kit/messages/not-loaded.js';
import { fallbackSaying, showUnaided } from '../kit/prose/unaided.js';

const told = new WeakSet<Element>();

/** Adds a sentence after a widget's fallback. The widget hides both if it loads after all. */
export function showFailure(widget: Element, lang = ''): void {
  if (told.has(widget)) return;
  told.add(widget);
  widget.querySelectorAll<HTMLElement>('puzzle-prompt,puzzle-choice').forEach(showUnaided);
  const notice = fallbackSaying(
    (registry.languages.get(lang)?.['not-loaded'] as string | undefined) ?? NOT_LOADED,
  );
  notice.setAttribute('role', 'alert');
  widget.append(notice);
}
