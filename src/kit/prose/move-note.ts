import type { Option } from '../../core/options.js';
import { option } from '../options.js';
import { define, widgetAround } from '../tags.js';
import { ProseElement } from './elements.js';

/**
 * This element holds your commentary inside a board. The note appears at one point of the game, and
 * only there. See docs/articles.md#an-annotated-game.
 *
 * @tag move-note
 * @slot - A note that needs HTML holds it as content. Add `hidden` to keep the content out of sight
 *   until the script loads.
 * @example
 * ```html
 * <empires-board mode="replay" layout="KD 10S 4H / 3C 7D KS" moves="b1, c1 b2">
 *   <move-note at="0" text="Both kings are worth 19."></move-note>
 *   <move-note hidden at="1">Diamonds leaves the three, and has <b>29</b>.</move-note>
 * </empires-board>
 * ```
 */
export class MoveNote extends ProseElement {
  /**
   * The note appears when this many moves have been played, so `0` is the start. Passes and
   * treaties count as moves. Write `3b` for move 3 of variation b.
   * @default 0
   */
  @option({ reflect: true }) at: Option<number>;
  /**
   * These are the words of the note, as plain text. Unlike content, they cannot show up in a feed
   * or an excerpt. They appear before any content.
   */
  @option({ reflect: true }) text: Option;
  /**
   * These arrows, such as `a1-c1`, are drawn while the note shows. See docs/articles.md#drawings.
   */
  @option({ reflect: true }) arrows: Option;
  /** These cells, such as `a1 b1, red c3`, get a coloured frame while the note shows. */
  @option({ reflect: true }) highlights: Option;
  /** In the L-game, a faint L is drawn on these four cells while the note shows. */
  @option({ reflect: true }) ghost: Option;

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    (widgetAround(this) as { reconsider?(): void } | null)?.reconsider?.();
  }
}

define('move-note', MoveNote);

declare global {
  interface HTMLElementTagNameMap {
    'move-note': MoveNote;
  }
}
