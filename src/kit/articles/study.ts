// A replay's lines, with what the engine adds to them, and where the reader is among them. It has no DOM.
import { columnName } from '../../core/cells.js';
import { recordOf, type Game } from '../../core/game.js';
import { endOf, forkOf, movesTo, type Line, type Place } from '../../core/lines.js';
import { isSameList } from '../../core/options.js';
import type { Board } from '../board/board.js';
import { asideOf, canCopy, gameWith } from './asides.js';
import type { Critic } from './critic.js';

/** A long game of blunders would otherwise get thousands of lines. */
const MOST_ADDED = 100;

/** The author's lines, unless a script has since put another game on the board. */
export function writtenLines({ lines, session: { game } }: Board<Game>): readonly Line[] {
  const moves = canCopy(game) ? recordOf(game) : [];
  if (isSameList(moves, lines[0].moves)) return lines;
  return [{ name: '', start: 0, moves, marks: moves.map(() => '') }];
}

/** Adds a better line for each mistake of the main line. The author's letters stay as they are. */
export function annotated(
  lines: readonly Line[],
  board: Board<Game>,
  critic: Critic<Game>,
): readonly Line[] {
  if (!critic.betterLine) return lines;
  const [main] = lines;
  const all = [...lines];
  const game = gameWith(board, []);
  for (const move of main.moves) {
    const start = game.index;
    game.play(move);
    const moves = critic.betterLine(game);
    const isWritten = (line: Line) =>
      line.parent === main && line.start === start && line.moves[0] === moves?.[0];
    if (!moves || lines.some(isWritten)) continue;
    const marks = moves.map((_, offset) => (offset === 0 ? '!' : ''));
    all.push({ name: columnName(all.length - 1), parent: main, start, moves, marks });
    if (all.length - lines.length === MOST_ADDED) break;
  }
  return all;
}

export const lineNamed = (lines: readonly Line[], name = ''): Line =>
  lines.find((line) => line.name === name) ?? lines[0];

/** The line whose own move leads to the position after `index` moves of this one. */
export const ownerOf = (line: Line, index: number): Line =>
  line.parent && index <= line.start ? ownerOf(line.parent, index) : line;

/** The lines that offer another move in place of move `index` of this one. */
export function alternativesTo(lines: readonly Line[], line: Line, index: number): Line[] {
  const fork = (each: Line) => ownerOf(each, index - 1);
  return lines.filter(
    (other) =>
      other !== line &&
      (other.start === index - 1 || other === fork(line)) &&
      fork(other) === fork(line) &&
      endOf(other) >= index,
  );
}

/** Puts a place on show. The game itself waits where a variation leaves it. */
export function goToPlace(board: Board<Game>, lines: readonly Line[], place: Place): void {
  const { index } = place;
  const line = ownerOf(lineNamed(lines, place.line), index);
  board.session.browse(forkOf({ line: line.name, index }, lines));
  board.aside = line.parent && asideOf(gameWith(board, movesTo(line)), 'replay', index, line.name);
}
