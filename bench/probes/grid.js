// Plays the first rounds of as many grids of one size as make up the same number of cells.
import { chooseMove, createGame } from 'boardlets/engine/empires';
import { retainedBytes } from './memory.js';

const ROUNDS = 10;
const CELLS = 60_000;

async function opening(size, seed) {
  const game = createGame({ game: 'empires', size, seed });
  while (game.round <= ROUNDS && !game.result) {
    game.play(await chooseMove(game, { level: 'medium' }));
  }
  return game;
}

// The same warm-up for every size, so that none pays for compiling the engine.
for (let seed = 0; seed < 5; seed++) await opening('50x40', `warm-up-${seed}`);

const size = process.argv[2];
const [columns, rows] = size.split('x').map(Number);
const games = [];
const bytesBefore = retainedBytes();
const began = performance.now();
while (games.length * columns * rows < CELLS) games.push(await opening(size, games.length));
const ms = performance.now() - began;
const bytes = retainedBytes() - bytesBefore;
const peakBytes = process.resourceUsage().maxRSS * 1024;
console.log(JSON.stringify({ cells: games.length * columns * rows, ms, bytes, peakBytes }));
