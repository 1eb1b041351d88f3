// Selectors for our own tags.
export const PROSE = 'puzzle-prompt,puzzle-choice,move-note,puzzle-fallback';
export const PUZZLES = 'l-game-puzzle,empires-puzzle,digit-strength-puzzle';
export const WIDGETS = `l-game-board,empires-board,digit-strength,puzzle-set,${PUZZLES}`;
