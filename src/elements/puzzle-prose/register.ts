import { define } from '../../ui/define.js';
import { MoveNote, PuzzleChoice, PuzzleFallback, PuzzlePrompt } from './puzzle-prose.js';

define('puzzle-prompt', PuzzlePrompt);
define('puzzle-choice', PuzzleChoice);
define('move-note', MoveNote);
define('puzzle-fallback', PuzzleFallback);

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-prompt': PuzzlePrompt;
    'puzzle-choice': PuzzleChoice;
    'move-note': MoveNote;
    'puzzle-fallback': PuzzleFallback;
  }
}
