// All that a board knows of annotation, Review and play by link. Their code is one of the extras.
import type { Game } from '../../core/game.js';
import type { Translate } from '../language/translator.js';
import type { BoardWidget } from './board-widget.js';
import type { Board } from './board.js';
import type { BoardActions } from './controls.js';
import type { MoveListView } from './move-list.js';
import type { Note } from './notes.js';

/** What a board lends to its companion. */
export interface Stage {
  readonly host: BoardWidget<Game, unknown>;
  readonly t: Translate;
  /** The storage key that stands for the board's place, or the one that `persist` names. */
  readonly key: () => string | undefined;
  readonly notes: (board: Board<Game>) => Note[];
  readonly isOn: (name: 'annotate' | 'byLink' | 'controls') => boolean;
}

/** One lives as long as each of a board's models. Each `usual` is what the board would draw alone. */
export interface Companion {
  /** Meets the model, or its copy under other live options. Throws if those are wrong. */
  adjust(board: Board<Game>): void;
  /** Follows any change of position, before the page is told of it. */
  follow(): void;
  /** Shapes to lay over the position. */
  draw(): unknown;
  /** The same in words. */
  describe(): string;
  /** Goes above the whole board. */
  renderBanner(): unknown;
  /** Goes after the author's notes. */
  renderRemarks(): unknown;
  renderControls(usual: unknown, actions: BoardActions): unknown;
  renderMoves<G extends Game>(view: MoveListView<G>, usual: unknown): unknown;
}

export type StartCompanion = (stage: Stage) => Companion;
