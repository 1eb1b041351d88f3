import { html, type ReactiveElement } from 'lit';
import { seek } from '../../../core/game.js';
import { barStyles, toolStrip } from '../../../kit/board/bars.js';
import { BACK, FORWARD, TICK } from '../../../kit/icons.js';
import type { Translate } from '../../../kit/language/localizer.js';
import { addStyles } from '../../../kit/late-styles.js';
import { sentences, status, text, type ButtonOptions } from '../../../kit/views.js';
import { lineFrom } from '../engine/analysis.js';
import type { LGame } from '../engine/game.js';
import { formatMove, parseMove } from '../engine/notation.js';
import { legalPlacements, opponentOf } from '../engine/rules.js';
import { lookUp } from '../engine/solver.js';
import '../messages/en-play.js';
import { drawSpots } from '../table/drawing.js';
import { handStyles } from '../table/hand-styles.js';
import { describeResult } from '../table/position-wording.js';
import { describeStuck, drawStuck } from '../table/stuck.js';
import { walkCode } from './on-demand.js';

/** Show why: the best play after an answer, a move at a time, with words for each. */
export class Walk {
  #t: Translate;
  /** The position index just after the reader's answer. */
  #answered: number;

  /** `game` stands just after the answer. It is played on, and left at the first reply. */
  constructor(
    host: ReactiveElement,
    t: Translate,
    readonly game: LGame,
  ) {
    this.#t = t;
    this.#answered = game.index;
    addStyles(host, barStyles);
    addStyles(host, handStyles);
    const before = game.index - 1;
    const answer = parseMove(game.recorded(before).move);
    const [, ...replies] = lineFrom(game.positionAt(before), answer, game.setup.rules);
    for (const move of replies) game.play(formatMove(move));
    seek(game, Math.min(game.length, this.#answered + 1));
  }

  /** Where the next player's L could go, or why it can go nowhere. */
  draw(): unknown {
    const { position, turn, result } = this.game;
    if (result) return drawStuck(position);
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
      toolStrip(
        { label: t('back'), icon: BACK, enabled: index > 0, action: () => game.undo() },
        ...others,
        { ...next, primary: true },
      ),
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

walkCode.value = Walk;
