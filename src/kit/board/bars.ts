// The rows of buttons that a game needs, and an A, B or C puzzle does not.
import { css, html, nothing } from 'lit';
import { directionStyles } from '../direction.js';
import { buttonRow, text, type ButtonOptions } from '../views.js';

/** The buttons that make a move, with the primary one last. It keeps its height while it is empty. */
export const toolStrip = buttonRow('strip');

/** The buttons that step through a game. Like its list of moves, they always run from left to right. */
export const timeline = buttonRow('strip ltr');

/** What is seldom needed, under a rule. Whatever is `apart` stands at the far end. */
export const quietBar = (...buttons: (ButtonOptions | false)[]): unknown =>
  buttons.some(Boolean) ? buttonRow('quiet')(...buttons) : nothing;

/** Tells a reader with a keyboard what it can do. Each key is written in square brackets. */
export const keyLegend = (words: string): unknown =>
  html`<p class="keys screen-only" aria-hidden="true">
    ${words.split(/[[\]]/).map((part, index) => (index % 2 ? html`<kbd>${text(part)}</kbd>` : text(part)))}
  </p>`;

export const barStyles = css`
  ${directionStyles}
  /* For what must not grow with large prose on a phone, such as five buttons in one row. */
  .frame {
    --compact: min(1em, max(1rem, 4.4vw));
  }
  .strip {
    min-height: 3.1em;
    gap: 0.2em;
    font-size: var(--compact);
  }
  .strip .button:not(.primary) {
    flex-direction: column;
    gap: 0.1em;
    min-width: 3.4em;
    padding: 0.2em;
    border-color: transparent;
    background: var(--wash);
  }
  .strip .button:not(.primary) span {
    font-size: 0.85em;
  }
  .strip .primary {
    flex: 1 1 0;
    flex-wrap: wrap;
    align-content: center;
    max-width: 12em;
    padding: 0 0.3em;
    gap: 0 0.2em;
  }
  .strip .primary:last-child {
    margin-inline-start: auto;
  }
  .strip .icon {
    font-size: 1.1em;
  }
  .quiet {
    gap: 0 0.2em;
    padding-top: 0.3em;
    border-top: 1px solid var(--line);
  }
  .quiet .button:not(.primary) {
    gap: 0.3em;
    padding: 0 0.4em;
    border-color: transparent;
    font-size: 0.85em;
    font-weight: 400;
  }
  .apart {
    margin-inline-start: auto;
  }
  .apart ~ .apart {
    margin-inline-start: 0;
  }
  /* It holds its place, so that nothing moves when it appears. */
  .keys {
    order: 2;
    font-size: 0.8em;
    line-height: 1.7;
    visibility: hidden;
  }
  .frame:is(:hover, :focus-within) .keys {
    visibility: inherit;
  }
  kbd {
    padding: 0.05em 0.35em;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 0.3em;
    font: inherit;
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
`;
