import { css, html, nothing } from 'lit';
import type { Game } from '../../core/game.js';
import { range } from '../../core/range.js';
import { cellAfterKey, consume } from '../grid/keys.js';
import { onceDrawn } from '../once-drawn.js';
import { text } from '../views.js';

/** A long game lists only the moves around the current one. */
export const MOST_LISTED = 60;

export interface MoveListView<G extends Game = Game> {
  game: G;
  label: string;
  /** A small picture of the player, with their name for screen readers. */
  badge: (player: string) => unknown;
  /** The text for the move played from a position index, if not its notation. */
  format?: (index: number, game: G) => string;
  /** A small picture of that move, which is shown in place of the text. */
  picture?: (index: number, game: G) => unknown;
  goTo: (index: number) => void;
}

/**
 * Scrolls the list alone: `scrollIntoView` would move the page too. Give it to `onceDrawn` inside a
 * new function each time, so that it runs after every drawing.
 */
export function revealMove(item: HTMLElement): void {
  const list = item.closest('ol');
  if (!list) return;
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
  if (list.matches(':focus-within')) item.focus({ preventScroll: true });
}

export function renderMoveList<G extends Game>(view: MoveListView<G>): unknown {
  const { game, label, badge, format, picture, goTo } = view;
  if (game.length === 0) return nothing;
  const count = Math.min(MOST_LISTED, game.length);
  const centred = Math.min(game.index - MOST_LISTED / 2, game.length - count);
  const first = Math.max(game.earliest ?? 0, centred);
  const tabStop = Math.max(game.index, 1);

  const onKey = (event: KeyboardEvent) => {
    const across = cellAfterKey(event, game.index, game.length + 1, 1);
    if (across === null) return;
    const down = cellAfterKey(event, game.index, 1, game.length + 1);
    consume(event);
    goTo(across === game.index ? (down ?? across) : across);
  };
  const item = (index: number) => {
    const recorded = game.recorded(index - 1);
    const words = format?.(index - 1, game) ?? recorded.move;
    return html`<li>
      <button
        tabindex=${index === tabStop ? 0 : -1}
        title=${picture ? words : nothing}
        aria-current=${index === game.index}
        @click=${() => goTo(index)}
        ${onceDrawn(index === tabStop ? (element) => revealMove(element) : undefined)}
      >
        <small>${text(index)}</small>${badge(recorded.player)}
        <span translate="no" class=${picture ? 'unseen' : nothing}>${text(words)}</span>
        ${picture?.(index - 1, game)}
      </button>
    </li>`;
  };
  return html`<ol
    class="moves ltr screen-only ${picture ? 'pictures' : ''}"
    part="moves"
    aria-label=${label}
    @keydown=${onKey}
  >
    ${range(count).map((offset) => item(first + offset + 1))}
  </ol>`;
}

export const moveListStyles = css`
  .moves {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11.5em, 1fr));
    /* Half a row shows, as a sign that the list scrolls. */
    max-height: 9.3em;
    margin: 0;
    padding: 0.3em 0 0;
    overflow-y: auto;
    list-style: none;
    font-size: 0.875em;
  }
  .moves button {
    display: flex;
    align-items: center;
    gap: 0.4em;
    width: 100%;
    min-height: 2em;
    padding: 0 0.3em;
    text-align: left;
    outline-offset: -2px;
  }
  .moves small {
    flex: none;
    min-width: 1.2em;
    text-align: right;
    opacity: 0.8;
  }
  .moves [aria-current='true'] {
    border-color: var(--line);
    background: var(--wash);
  }
  .pictures {
    grid-template-columns: repeat(auto-fill, minmax(4.4em, 1fr));
    max-height: 8.6em;
  }
  .pictures button {
    flex-wrap: wrap;
    gap: 0.1em 0.3em;
    padding: 0.15em 0.3em 0.3em;
  }
  .pictures [aria-current='true'] {
    border-color: currentColor;
  }
`;
