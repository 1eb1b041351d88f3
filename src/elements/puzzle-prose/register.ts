import { define } from '../../ui/define.js';
import { PuzzleChoice, PuzzlePrompt } from './puzzle-prose.js';

define('puzzle-prompt', PuzzlePrompt);
define('puzzle-choice', PuzzleChoice);

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-prompt': PuzzlePrompt;
    'puzzle-choice': PuzzleChoice;
  }
}
