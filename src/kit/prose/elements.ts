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
 * The question of a puzzle.
 *
 * @tag puzzle-prompt
 */
export class PuzzlePrompt extends ProseElement {}

/**
 * One answer to a puzzle. With a `move`, its content is feedback; without, it is the answer itself.
 *
 * @tag puzzle-choice
 */
export class PuzzleChoice extends ProseElement {
  /** The move on offer. */
  @option({ reflect: true }) move: Option;
  /** Marks this choice as right, overruling the engine. */
  @option({ reflect: true }) correct: Option<boolean>;
  /** Shown once the reader has chosen it. */
  @option({ reflect: true }) feedback: Option;
}

/**
 * What readers see in a widget's place until its script runs, or if it never does.
 *
 * @tag puzzle-fallback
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
