import { html, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import type { EmpiresGame } from '../engine/game.js';
import { TABLE_SEATS } from '../engine/rounds.js';
import type { Pace } from '../../../kit/board/driver.js';
import { keepKeys, select, valueOf } from '../../../kit/forms.js';
import type { Translate } from '../../../kit/language/localizer.js';
import { roundShown } from '../board/scoreboard.js';
import { text } from '../../../kit/views.js';

const SPEEDS = ['0.5', '1', '4', '20'];
const ROUND_MS = 1200;
const MOVE_MS = 300;
/** Moves that come quicker than this are shown together. */
const FRAME_MS = 50;

/** The speed and the round slider of a crowded game. */
export class MapControls {
  #host: ReactiveControllerHost;
  #speed = '1';
  /** The round that the slider is on its way to. */
  #sought: number | null = null;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  pace({ survivors }: EmpiresGame): Pace {
    const moveMs = (survivors > TABLE_SEATS ? ROUND_MS / survivors : MOVE_MS) / Number(this.#speed);
    const moves = Math.min(survivors, Math.ceil(FRAME_MS / moveMs));
    return { delay: moves * moveMs, moves, unattended: true };
  }

  arrived(): void {
    this.#sought = null;
  }

  render(game: EmpiresGame, travel: (index: number) => void, t: Translate): unknown {
    const { starts } = game.match.rounds;
    const first = starts.findIndex(({ index }) => index >= game.earliest) + 1;
    const round = this.#sought ?? game.round;
    const seek = (event: Event) => {
      const target = Number(valueOf(event));
      travel(target === starts.length ? game.length : starts[target - 1].index);
      this.#sought = target;
    };
    const speeds = SPEEDS.map((speed) => [speed, `${speed === '0.5' ? '½' : speed}×`] as const);
    return html`<div class="map-controls screen-only">
      <label class="field">
        <span>${text(t('e-round', { round: this.#sought ?? roundShown(game.match) }))}</span>
        <input
          type="range"
          min=${first}
          max=${starts.length}
          .value=${live(String(round))}
          @input=${seek}
          @keydown=${keepKeys}
        />
      </label>
      ${select(t('e-speed'), this.#speed, speeds, (speed) => {
        this.#speed = speed;
        this.#host.requestUpdate();
      })}
    </div>`;
  }
}
