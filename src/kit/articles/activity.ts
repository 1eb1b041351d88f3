import type { Game } from '../../core/game.js';
import type { Board } from '../board/board.js';
import type { Stage } from '../board/companion.js';
import type { BoardActions } from '../board/controls.js';
import type { MoveListView } from '../board/move-list.js';
import type { Critic } from './critic.js';
import type { Sketch } from './drawing.js';

/** What each activity works with. */
export interface Context extends Stage {
  /** The board's model, which a live option may replace by a copy. */
  board: Board<Game>;
  readonly critic: Critic<Game>;
}

/** What a companion does on one kind of board: reading a replay, Review, or play by link. */
export interface Activity {
  /** Follows any change of position, or of the live options. */
  follow(): void;
  readonly sketch?: Sketch;
  renderBanner?(): unknown;
  renderRemarks(): unknown;
  renderControls(usual: unknown, actions: BoardActions): unknown;
  renderMoves?(view: MoveListView, usual: unknown): unknown;
}

/** Orca misses a change of focus if the control that had it is removed sooner than this. */
const HANDOVER_MS = 150;

/** Moves the keyboard's focus to the board, and then does something that removes the pressed button. */
export function fromBoard({ shadowRoot }: Element, action: () => void): void {
  const cell = shadowRoot?.querySelector<HTMLElement>('[part=board] [tabindex="0"]');
  if (cell && shadowRoot?.activeElement?.matches(':focus-visible')) {
    cell.focus({ preventScroll: true });
    setTimeout(action, HANDOVER_MS);
  } else action();
}
