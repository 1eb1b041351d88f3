import { define } from '../define.js';
import { MoveNote, PuzzleChoice, PuzzleFallback, PuzzlePrompt } from './elements.js';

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
