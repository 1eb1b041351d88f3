import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'kind-l-game-puzzle': 'L-game puzzle',
  'about-l-game-puzzle': 'Which move is best? The solver proves it.',
  'kind-l-game-puzzle-daily': 'Daily L-game puzzle',
  'about-l-game-puzzle-daily': 'Easy on Monday, and hard at the weekend.',
  'kind-l-game-board': 'L-game to play',
  'about-l-game-board': 'Readers play the computer, or a friend by link.',
  'kind-l-game-board-replay': 'Annotated L-game',
  'about-l-game-board-replay': 'A game with your notes, arrows and variations.',
  'kind-l-game-board-diagram': 'L-game diagram',
  'l-leads-to-draw': 'It leads to a draw.',
  'l-is-best': 'A best move, which your choices lack',
  'l-tempts-disc': 'The right place for the L, but not for the discs',
  'l-tempts-room': 'It leaves the other L little room',
  'l-tempts-centre': 'It stays near the centre',
  'l-tempts-slowly': 'It takes longest to go wrong',
  'l-arrange': 'Arrange',
  'l-arrange-l': 'Drag a piece, or tap it and then a free cell.',
  'l-put-piece': 'Tap a cell to move it there, or turn it.',
  'l-overlap': 'Pieces overlap. Move one to finish the position.',
  'option-l-game-puzzle-target': 'Number of moves',
  'option-rules': 'Rules',
  'option-analysis': 'Analysis',
  'option-marks': 'Marked cells',
  'option-ghost': 'Ghost of an L',
  'value-perfect': 'Perfect',
  'value-classic': 'Classic',
  'value-misere': 'Misère',
  'value-forced-neutral': 'A disc must move',
  'value-both-neutrals': 'Both discs may move',
  'value-red': 'Red',
  'value-blue': 'Blue',
  'value-best': 'Best move',
  'value-win': 'Win',
  'value-survive': 'Survive',
});

declare global {
  interface BoardletsMessages {
    lGameEditor: typeof en;
  }
}
