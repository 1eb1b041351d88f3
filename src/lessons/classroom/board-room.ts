import { html, nothing } from 'lit';
import type { Game } from '../../core/game.js';
import type { Board } from '../../kit/board/board.js';
import type { Room } from '../../kit/classroom/room.js';
import { addStyles } from '../../kit/late-styles.js';
import { boardModels } from '../present/boards.js';
import { Presenter } from '../present/presenter.js';
import { framed } from './framed.js';
import { styles } from './styles.js';
import { isOn, type AnyBoard } from './widgets.js';

/** A board's Present button, and the screen that it leads to. */
export class BoardRoom implements Room {
  #host: AnyBoard;
  #model: () => Board<Game> | null;
  #presenter?: Presenter;

  constructor(host: AnyBoard, model: () => Board<Game> | null) {
    this.#host = host;
    this.#model = model;
    boardModels.set(host, model);
  }

  renderBar(): unknown {
    const host = this.#host;
    // On a lesson's slide, it is being presented already.
    const isOnSlide = host.hasAttribute('data-presented') && !this.#presenter?.isOpen;
    if (!isOn(host.present) || !this.#model() || isOnSlide) return nothing;
    if (!this.#presenter) addStyles(host, styles);
    this.#presenter ??= new Presenter(host, { slides: () => [{ widgets: [host] }] });
    return framed(
      host,
      html`<div class="desk end" part="tools">${this.#presenter.renderButton()}</div>`,
    );
  }

  renderBody(usual: unknown): unknown {
    return this.#presenter?.isOpen ? this.#presenter.render(usual) : usual;
  }
}
