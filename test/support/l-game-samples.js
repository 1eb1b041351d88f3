// Positions and moves that the engine, element and page tests share.

export const RULE_SETS = ['classic', 'misere', 'forced-neutral', 'both-neutrals'];

export const START = 'oRR./.BR./.BR./.BBo';
export const OPENING = ['d1 d2 c3 d3 a1-b1', 'b2 c2 b3 b4', 'c1 d1 d2 d3'];
/** The position after each number of opening moves. */
export const AFTER = [START, '.o.R/.B.R/.BRR/.BBo', '.o.R/.BBR/.BRR/.B.o', '.oRR/.BBR/.B.R/.B.o'];

export const PUZZLE = '..oR/B.oR/B.RR/BB..';
export const LOSING = 'd2 d3 c4 d4';
export const DRAWING = 'b1 b2 b3 c3';
export const WINNING = 'b2 b3 c3 d3 c2-b1';

/** The puzzle after the winning move and the best reply. */
export const WIN_IN_ONE = '.o../.Ro./BRRR/BBB.';
export const BLOCKING = 'd2 b3 c3 d3 c2-a2';
/** After the blocking move: blue cannot move. */
export const BLUE_BLOCKED = '.o../o..R/BRRR/BBB.';
