import type { ReactiveElement } from 'lit';
import type { BoardState } from '../board/board-widget.js';
import type { Attributes } from './step.js';

/** As much of a board's public side as practice needs. */
export interface PracticeBoard<State> extends HTMLElement {
  readonly updateComplete: Promise<boolean>;
  readonly state: BoardState & State;
  pause(): void;
}

export function setAttributes(element: Element, attributes: Attributes = {}): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}

/** Whatever the page has styled on the real game looks the same in practice, but for its frame. */
function partsOf(host: ReactiveElement): string {
  const parts = [...host.renderRoot.querySelectorAll('[part]')].flatMap(({ part }) => [...part]);
  return [...new Set(parts)].filter((part) => part !== 'frame').join();
}

/** Makes a second board of the host's kind, on which the reader makes one move. */
export function createPracticeBoard<State>(
  host: ReactiveElement,
  options: Attributes,
  onMove: (state: State) => void,
): PracticeBoard<State> {
  const board = document.createElement(host.localName) as PracticeBoard<State>;
  const bare = { controls: 'off', hints: 'off', people: 'all', exportparts: partsOf(host) };
  setAttributes(board, { ...bare, ...options });
  // Stopping its events on their way up would be too late for a page that captures them.
  board.dispatchEvent = ({ type }) => {
    if (type !== 'move') return true;
    onMove(board.state);
    // The other side gets no turn, so nothing on the board may invite one.
    board.setAttribute('people', 'none');
    board.pause();
    // This also silences it, which leaves the verdict as the one thing said.
    board.inert = true;
    return true;
  };
  return board;
}
