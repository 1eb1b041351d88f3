import { html, nothing } from 'lit';
import { gradeAll, merit, type GradedMove } from '../engine/analysis.js';
import type { Cells } from '../engine/board.js';
import type { LGame } from '../engine/game.js';
import { formatMove } from '../engine/notation.js';
import { ranked } from '../../../core/ranking.js';
import type { Translate } from '../../../kit/language/translator.js';
import { redrawing, text } from '../../../kit/views.js';
import { drawDiagram } from '../table/drawing.js';
import { describeBestPlay, describeOutcome } from '../table/position-wording.js';

export interface AnalysisView {
  game: LGame;
  /** Lists only the moves with this L, once the reader has placed it. */
  piece: Cells | null;
  /** Absent when it is not the reader's turn. */
  play?: (move: string) => void;
}

/** Who wins, and every move, grouped by what it leads to. */
export class AnalysisPanel {
  /** A position can have hundreds of moves, so only one group is drawn at a time. */
  #openGroup: number | null = null;

  render(view: AnalysisView, t: Translate): unknown {
    const { position, setup, result } = view.game;
    if (result) return nothing;
    const groups = new Map<number, GradedMove[]>();
    for (const graded of ranked(gradeAll(position, setup.rules), merit)) {
      if (view.piece !== null && graded.move.piece !== view.piece) continue;
      groups.set(merit(graded), [...(groups.get(merit(graded)) ?? []), graded]);
    }
    // Once the L is placed, the verdict is on that placement.
    const [[best]] = groups.values();
    return html`<div class="analysis" part="analysis">
      <p data-say><strong>${text(describeBestPlay(best, position.turn, t))}</strong></p>
      ${[...groups].map(([key, moves]) => this.#renderGroup(key, moves, view, t))}
    </div>`;
  }

  #renderGroup(key: number, moves: GradedMove[], { game, play }: AnalysisView, t: Translate) {
    const isOpen = key === this.#openGroup;
    const toggle = redrawing(() => (this.#openGroup = isOpen ? null : key));
    const option = ({ move }: GradedMove) =>
      html`<button translate="no" aria-disabled=${!play} @click=${() => play?.(formatMove(move))}>
        ${drawDiagram(game.position, move)}${text(formatMove(move))}
      </button>`;
    return html`<button class="group ${moves[0].outcome}" aria-expanded=${isOpen} @click=${toggle}>
        <span>${text(describeOutcome(moves[0], game.turn, t))}</span>
        <span>${text(t('l-move-count', { count: moves.length }))}</span>
      </button>
      ${isOpen ? html`<div class="options">${moves.map(option)}</div>` : nothing}`;
  }
}
