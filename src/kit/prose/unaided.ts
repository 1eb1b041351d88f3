// How the author's prose is shown where no widget will come to place it.

/** Gives a question or a choice a line of its own. A choice with a `move` holds feedback, so it hides. */
export function showUnaided(prose: HTMLElement): void {
  prose.style.display = prose.matches('[hidden],[move]') ? 'none' : 'block';
}

/** A sentence of ours, in a tag that the widget hides if it loads after all. */
export function fallbackSaying(words: string): Element {
  const notice = document.createElement('puzzle-fallback');
  notice.appendChild(document.createElement('p')).textContent = words;
  return notice;
}
