import { fallbackSaying, showUnaided } from '../kit/prose/unaided.js';

// The loader carries this one message itself, since it is needed when nothing else will load.
const SORRY: Partial<Record<string, string>> = {
  ru: 'Не удалось загрузить. Проверьте связь и обновите страницу.',
};
const IN_ENGLISH = 'This could not be loaded. Check your connection, then reload the page.';

const told = new WeakSet<Element>();

/** Adds a sentence after a widget's fallback. The widget hides both if it loads after all. */
export function showFailure(widget: Element, lang: string): void {
  if (told.has(widget)) return;
  told.add(widget);
  widget.querySelectorAll<HTMLElement>('puzzle-prompt,puzzle-choice').forEach(showUnaided);
  const notice = fallbackSaying(SORRY[lang] ?? IN_ENGLISH);
  notice.setAttribute('role', 'alert');
  widget.append(notice);
}
