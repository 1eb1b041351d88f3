const wordsOf = (element?: Element | null) =>
  element?.textContent.replace(/\s+/g, ' ').trim() ?? '';

/** A lesson is named by the heading above it, or else its own first, and by its page. Blank if by neither. */
export function titleOf(set: Element): string {
  const { title } = set.ownerDocument;
  const above = [...set.ownerDocument.querySelectorAll('h1,h2,h3')].findLast(
    (each) =>
      !each.closest('puzzle-set') &&
      set.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_PRECEDING,
  );
  const heading = wordsOf(above ?? set.querySelector('h1,h2,h3'));
  return title.includes(heading) ? title : [heading, title].filter(Boolean).join(' · ');
}
