import { css, html, LitElement, type PropertyDeclaration } from 'lit';
import type { Option } from '../../core/options.js';
import { createStyledRoot, settleIn } from '../adoption.js';
import { option } from '../options.js';
import { define, widgetAround } from '../tags.js';

/** An author's words, hidden until the widget around them gives them a place. */
export abstract class ProseElement extends LitElement {
  static override styles = css`
    :host {
      display: var(--boardlets-prose, none) !important;
      /* A choice that is only a sum then runs from left to right in any page. */
      unicode-bidi: plaintext;
    }
  `;

  /** @internal Until its widget's script has loaded, it stays as the page shows it. */
  override connectedCallback(): void {
    const tag = widgetAround(this)?.localName;
    if (!tag || customElements.get(tag)) super.connectedCallback();
    else {
      void customElements.whenDefined(tag).then(() => {
        if (this.isConnected) this.connectedCallback();
      });
    }
  }

  /** @internal The widget watches attributes, so a property is reflected without delay. */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, old, options);
    if (this.hasUpdated) this.performUpdate();
  }

  /** @internal */
  adoptedCallback(): void {
    settleIn(this);
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    return createStyledRoot(this);
  }

  protected override render(): unknown {
    return html`<slot></slot>`;
  }
}

/**
 * This element holds your own question inside a puzzle, and replaces the built-in question.
 *
 * @tag puzzle-prompt
 * @slot - Its content is the question, which may be any HTML.
 * @example
 * ```html
 * <digit-strength-puzzle numbers="99 199">
 *   <puzzle-prompt>Two empires meet. Which total is <b>stronger</b>?</puzzle-prompt>
 * </digit-strength-puzzle>
 * ```
 */
export class PuzzlePrompt extends ProseElement {}

/**
 * This element offers one answer inside a puzzle or a `<quiz-question>`. The choices are labelled
 * A, B, C and so on.
 *
 * In a puzzle, the engine marks the choices unless you use `correct`. Every choice with the best
 * outcome is right, so a slow win is as good as a quick one. It is an error for all the choices to
 * be right.
 *
 * @tag puzzle-choice
 * @slot - In a `<quiz-question>`, its content is the answer itself, and may be HTML. In a puzzle,
 *   its content is feedback that needs HTML. Add `hidden` to keep such feedback out of sight until
 *   the script loads. A feed or an excerpt may still show it. See
 *   docs/embedding.md#feeds-excerpts-and-link-previews.
 * @example
 * ```html
 * <empires-puzzle layout="2C 10S 7D AH / 4H KD 6C KS">
 *   <puzzle-choice move="b1"></puzzle-choice>
 *   <puzzle-choice move="b1 a2 c2"></puzzle-choice>
 *   <puzzle-choice move="a2" feedback="Count the last digit first."></puzzle-choice>
 * </empires-puzzle>
 * ```
 */
export class PuzzleChoice extends ProseElement {
  /** The choice offers this move. A puzzle requires it, and a `<quiz-question>` does not use it. */
  @option({ reflect: true }) move: Option;
  /**
   * This choice is right. Once you mark any choice, only the marked ones are right, whatever the
   * engine thinks.
   * @default off
   */
  @option({ reflect: true }) correct: Option<boolean>;
  /** A reader who picks this choice sees this plain text. */
  @option({ reflect: true }) feedback: Option;
}

/**
 * This element holds what readers see in a widget's place until its script runs, or if the script
 * never runs. See docs/embedding.md#feeds-excerpts-and-link-previews.
 *
 * @tag puzzle-fallback
 * @slot - Its content may be any HTML, such as a sentence, a picture or a link.
 * @example
 * ```html
 * <digit-strength-puzzle numbers="38 43">
 *   <puzzle-fallback>Which number is stronger, 38 or 43?</puzzle-fallback>
 * </digit-strength-puzzle>
 * ```
 */
export class PuzzleFallback extends ProseElement {}

define('puzzle-prompt', PuzzlePrompt);
define('puzzle-choice', PuzzleChoice);
define('puzzle-fallback', PuzzleFallback);

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-prompt': PuzzlePrompt;
    'puzzle-choice': PuzzleChoice;
    'puzzle-fallback': PuzzleFallback;
  }
}
