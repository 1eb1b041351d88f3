import type { Option } from '../../core/options.js';
import { option } from '../options.js';
import { define } from '../tags.js';
import { ProseElement } from './elements.js';

/**
 * Commentary inside a board, shown at one point of its game.
 *
 * @tag move-note
 */
export class MoveNote extends ProseElement {
  /** How many moves into the record it is shown; 0 is the start. */
  @option({ reflect: true }) at: Option<number>;
}

define('move-note', MoveNote);

declare global {
  interface HTMLElementTagNameMap {
    'move-note': MoveNote;
  }
}
