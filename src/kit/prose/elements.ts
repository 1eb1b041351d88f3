import { css, html, LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { Option } from '../../core/options.js';

/** An author's words, hidden until the widget around them gives them a place. */
class ProseElement extends LitElement {
  static override styles = css`
    :host {
      display: var(--boardlets-prose, none) !important;
    }
  `;

  protected override render(): unknown {
    return html`<slot></slot>`;
  }
}

/**
 * The question of a puzzle.
 *
 * @tag puzzle-prompt
 */
export class PuzzlePrompt extends ProseElement {}

/**
 * One answer to a puzzle. Its content is the feedback, shown once the reader has chosen it.
 *
 * @tag puzzle-choice
 */
export class PuzzleChoice extends ProseElement {
  /** The move on offer. */
  @property({ reflect: true }) move: Option;
  /** Marks this choice as right, overruling the engine. */
  @property({ reflect: true }) correct: Option<boolean>;
}

/**
 * Commentary inside a board, shown at one point of its game.
 *
 * @tag move-note
 */
export class MoveNote extends ProseElement {
  /** How many moves into the record it is shown; 0 is the start. */
  @property({ reflect: true }) at: Option<number>;
}

/**
 * What readers see in a widget's place until its script runs, or if it never does.
 *
 * @tag puzzle-fallback
 */
export class PuzzleFallback extends ProseElement {}
