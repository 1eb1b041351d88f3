// The view of the example in docs/architecture.md.
import { html } from 'lit';
import { BoardWidget } from '../../../dist/esm/kit/board/board-widget.js';
import { moveListStyles } from '../../../dist/esm/kit/board/move-list.js';
import { theme } from '../../../dist/esm/kit/theme.js';
import { status, toolbar } from '../../../dist/esm/kit/views.js';
import { nim } from './nim-engine.js';

export class NimBoard extends BoardWidget {
  static styles = [theme, moveListStyles];
  static properties = { sticks: {} };

  kind = nim;

  gameOptions() {
    return { sticks: this.sticks };
  }

  describeGame({ sticks }) {
    return { sticks };
  }

  clearInput() {
    // A move is one press, so none is ever half made.
  }

  renderGame() {
    const { game, personToMove } = this.session;
    const take = (count) => ({
      label: `Take ${count}`,
      enabled: personToMove && count <= game.sticks,
      action: () => this.playAsUser(String(count)),
    });
    return html`${status(game.result ? `Won by ${game.result.winners}` : `${game.sticks} left`)}
    ${toolbar(take(1), take(2), take(3))} ${this.renderControls({ third: false })}
    ${this.renderMoves({ badge: (player) => player })}`;
  }
}
