import { isShadowRoot } from '../nodes.js';

/** What a finger on this element would scroll. */
export function scrollerOf(element: Element): Element | null {
  const page = element.ownerDocument.scrollingElement;
  for (let node: Element | null = element; node && node !== page; node = parentOf(node)) {
    const canScroll = node.scrollHeight > node.clientHeight + 1;
    if (canScroll && /auto|scroll/.test(getComputedStyle(node).overflowY)) return node;
  }
  return page;
}

function parentOf({ assignedSlot, parentElement, parentNode }: Element): Element | null {
  return assignedSlot ?? (parentNode && isShadowRoot(parentNode) ? parentNode.host : parentElement);
}
