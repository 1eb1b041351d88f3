import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Work } from '../../../core/work.js';
import type { GameLoop, Pace } from '../../../kit/board/game-loop.js';
import type { Session } from '../../../kit/board/session.js';
import { select, valueOf } from '../../../kit/forms.js';
import type { Translate } from '../../../kit/language/translator.js';
import { text } from '../../../kit/views.js';
import type { EmpiresGame } from '../engine/game.js';
import { TABLE_SEATS } from '../engine/rounds.js';
import { roundShown } from '../table/standing.js';

const SPEEDS = ['0.5', '1', '4', '20'];
const ROUND_MS = 1200;
const MOVE_MS = 300;
/** Moves that come quicker than this are shown together. */
const FRAME_MS = 50;

type CrowdSession = Session<EmpiresGame>;

/** How a crowded game runs: at a speed that the reader sets, and in steps of whole rounds. */
export class CrowdControls {
  #loop: GameLoop;
  #onArrival: (session: CrowdSession) => void;
  #speed = '1';
  /** The round that the slider is on its way to. */
  #sought: number | null = null;
  /** Counts journeys, so that one which gives way to another does not report. */
  #journeys = 0;

  constructor(loop: GameLoop, onArrival: (session: CrowdSession) => void) {
    this.#loop = loop;
    this.#onArrival = onArrival;
  }

  pace({ survivors }: EmpiresGame): Pace {
    const moveMs = (survivors > TABLE_SEATS ? ROUND_MS / survivors : MOVE_MS) / Number(this.#speed);
    const moves = Math.min(survivors, Math.ceil(FRAME_MS / moveMs));
    return { delay: moves * moveMs, moves };
  }

  clear(): void {
    this.#sought = null;
  }

  roundBack(session: CrowdSession): void {
    const { game } = session;
    const start = game.match.rounds.starts.findLast(({ index }) => index < game.index);
    this.#travel(session, start?.index ?? 0);
  }

  roundOn(session: CrowdSession): void {
    const { game } = session;
    const isNewRound = () => game.match.rounds.now.index === game.index;
    session.pause();
    this.#loop.request(() => this.#loop.advance(session, isNewRound));
  }

  render(session: CrowdSession, t: Translate): unknown {
    const { game } = session;
    const { starts } = game.match.rounds;
    const first = starts.findIndex(({ index }) => index >= game.earliest) + 1;
    const round = this.#sought ?? game.round;
    const seek = (event: Event) => {
      const target = Number(valueOf(event));
      this.#travel(session, target === starts.length ? game.length : starts[target - 1].index);
      this.#sought = target;
    };
    const speeds = SPEEDS.map((speed) => [speed, `${speed === '0.5' ? '½' : speed}×`] as const);
    return html`<div class="crowd-controls screen-only">
      <label class="field">
        <span>${text(t('e-round', { round: this.#sought ?? roundShown(game.match) }))}</span>
        <input
          type="range"
          min=${first}
          max=${starts.length}
          .value=${live(String(round))}
          @input=${seek}
        />
      </label>
      ${select(t('e-speed'), this.#speed, speeds, (speed) => (this.#speed = speed))}
    </div>`;
  }

  #travel(session: CrowdSession, index: number): void {
    session.pause();
    const [target, journey] = [Math.max(session.game.earliest, index), ++this.#journeys];
    this.#loop.request(() => this.#seek(session, target, journey));
  }

  /** Goes any distance without freezing the page, and reports where it got to if it is cut short. */
  *#seek(session: CrowdSession, index: number, journey: number): Work<void> {
    const { game } = session;
    try {
      while (game.index !== index && (game.index > index ? game.undo() : game.redo())) yield;
    } finally {
      if (journey === this.#journeys) this.#onArrival(session);
    }
  }
}
