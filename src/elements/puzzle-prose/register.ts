import { define } from '../../ui/define.js';
import { MoveNote, PuzzleChoice, PuzzlePrompt } from './puzzle-prose.js';

define('puzzle-prompt', PuzzlePrompt);
define('puzzle-choice', PuzzleChoice);
define('move-note', MoveNote);

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-prompt': PuzzlePrompt;
    'puzzle-choice': PuzzleChoice;
    'move-note': MoveNote;
  }
}
