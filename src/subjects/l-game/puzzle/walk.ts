import { html, nothing } from 'lit';
import { toolStrip } from '../../../kit/board/bars.js';
import { BACK, FORWARD } from '../../../kit/board/icons.js';
import { TICK } from '../../../kit/icons.js';
import type { Translate } from '../../../kit/language/translator.js';
import { onceDrawn } from '../../../kit/once-drawn.js';
import { reveal } from '../../../kit/repeat-guard.js';
import { status } from '../../../kit/status.js';
import { sentences, text, type ButtonOptions } from '../../../kit/views.js';
import { modelMove } from '../engine/analysis.js';
import type { LGame } from '../engine/game.js';
import { formatMove } from '../engine/notation.js';
import { legalPlacements, opponentOf } from '../engine/rules.js';
import { lookUp } from '../engine/solver.js';
import { drawSpots } from '../table/drawing.js';
import { describeResult } from '../table/position-wording.js';
import { describeStuck, drawStuck } from '../table/stuck.js';

/**
 * Show why has given way to these buttons, at the reader's own press. Its focus passes to Next move,
 * and the board comes into view with them.
 */
function present(buttons: Element): void {
  const frame = buttons.closest('.frame');
  if (frame?.matches(':focus-within'))
    buttons.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  reveal(frame?.querySelector('.table'));
  reveal(buttons);
}

/** Show why: the best play after an answer, a move at a time, with words for each. */
export class Walk {
  #t: Translate;
  /** The position index just after the reader's answer. */
  #answered: number;

  /** `game` stands just after the answer. It is played on, and left at the first reply. */
  constructor(
    t: Translate,
    readonly game: LGame,
  ) {
    this.#t = t;
    this.#answered = game.index;
    // To the end, or for one reply if the game is drawn.
    const { rules } = game.setup;
    for (let left = lookUp(game.position, rules).plies ?? 1; left > 0; left--) {
      const next = modelMove(game.position, rules);
      if (next) game.play(formatMove(next.move));
    }
    while (game.index > this.#answered + 1) game.undo();
  }

  /** Where the next player's L could go, or why it can go nowhere. */
  draw(): unknown {
    const { position, turn, result, index, length } = this.game;
    if (result) return drawStuck(position);
    if (index === length) return nothing;
    const reach = legalPlacements(position).reduce((all, piece) => all | piece);
    return drawSpots(reach & ~position[turn], `target ${turn}`, 10);
  }

  /** The words for this step, and the buttons. `others` go between Back and the primary one. */
  render(done: () => void, ...others: (ButtonOptions | false)[]): unknown {
    const [t, { game }] = [this.#t, this];
    const { index, length } = game;
    const heading = index > 0 ? t('l-step', { index, length }) : t('at-start');
    const next =
      index < length
        ? { label: t('l-next-move'), icon: FORWARD, action: () => game.redo() }
        : { label: t('done'), icon: TICK, action: done };
    return [
      status(html`<p><strong>${text(heading)}</strong> ${text(this.#narrate())}</p>`),
      html`<div ${onceDrawn(present)}>
        ${toolStrip(
          { label: t('back'), icon: BACK, enabled: index > 0, action: () => game.undo() },
          ...others,
          { ...next, primary: true },
        )}
      </div>`,
    ];
  }

  #narrate(): string {
    const [t, { game }] = [this.#t, this];
    const { position, index, length, turn } = game;
    if (game.result) return sentences(describeStuck(position, t), describeResult(game, t));
    const room = t('l-step-room', { player: t(turn), count: legalPlacements(position).length });
    return sentences(index > 0 && this.#describeMove(), index < length ? room : t('l-step-drawn'));
  }

  #describeMove(): string {
    const { index, position, turn, setup } = this.game;
    const player = this.#t(opponentOf(turn));
    if (index === this.#answered) return this.#t('l-step-yours');
    // The outcome is that of the player who must now reply.
    const { outcome } = lookUp(position, setup.rules);
    return this.#t(
      ({ loss: 'l-step-attacks', win: 'l-step-defends', draw: 'l-step-safe' } as const)[outcome],
      { player },
    );
  }
}
