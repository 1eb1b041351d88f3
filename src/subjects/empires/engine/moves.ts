import { cellName, parseCells } from '../../../core/cells.js';
import type { BoardletsError } from '../../../core/errors.js';
import { problem as sharedProblem } from '../../../core/problems.js';
import { latinise, splitWords } from '../../../core/text.js';
import { decidingDigit, written } from '../../strength/engine/strength.js';
import type { Match } from './match.js';
import { problem } from './problems.js';
import { abandonedBy, formatTreaty, parseTreaty, type Treaty } from './treaties.js';

/** Cells to take, in reading order, where none is a pass; or a treaty to sign. */
export type Move = { cells: readonly number[]; treaty?: never } | { treaty: Treaty; cells?: never };

/** Why the player to move cannot take a cell, or null if they can. */
export function obstacleAt(match: Match, index: number): BoardletsError | null {
  const { territory, player, deal } = match;
  const isOwn = territory.owners[index] === player;
  // A face-down card never borders the player to move, so its value is never told.
  const borders = territory.touches(player, index);
  if (!isOwn && borders && territory.overpowers(player, index)) return null;
  const cell = cellName(index, deal.columns);
  if (isOwn || !borders) return problem(isOwn ? 'already-yours' : 'not-bordering', { cell });

  const [attack, defence] = [territory.totals[player], territory.defence(index)];
  const { base } = territory;
  const params = { cell, ours: written(attack, base), theirs: written(defence, base) };
  const difference = decidingDigit(attack, defence, base);
  if (!difference) return problem('equal-strength', params);
  const [our, their] = difference.digits;
  return problem('too-strong', { ...params, place: difference.place, our, their });
}

function checkTreaty(match: Match, treaty: Treaty): void {
  const { names, player } = match;
  if (!treaty.has(player)) throw problem('not-a-member', { player: names[player] });
  const abandoned = abandonedBy(treaty, match.treaties);
  if (abandoned !== undefined) throw problem('breaks-treaty', { player: names[abandoned] });
}

/** Reads a move, and throws unless it is legal now. */
export function readMove(match: Match, input: string): Move {
  if (match.ending) throw sharedProblem('game-over');
  const text = splitWords(input).join(' ');
  if (text === '') throw sharedProblem('missing-move');
  if (text === 'pass' || text === 'пас') return { cells: [] };
  if (text.startsWith('treaty')) {
    if (!match.rules.treaties) throw problem('no-treaties');
    const treaty = parseTreaty(text.slice('treaty'.length), (name) => match.playerNamed(name));
    checkTreaty(match, treaty);
    return { treaty };
  }
  const cells = parseCells(latinise(text), match.deal.columns, match.deal.rows);
  for (const cell of cells) {
    const obstacle = obstacleAt(match, cell);
    if (obstacle) throw obstacle;
  }
  return { cells: cells.sort((a, b) => a - b) };
}

export function formatMove({ names, deal }: Match, { cells, treaty }: Move): string {
  if (treaty) return formatTreaty(treaty, names);
  return cells.map((cell) => cellName(cell, deal.columns)).join(' ') || 'pass';
}
