// Solves the L-game once: with the plain solver, or with the engine at the given address.
import { solvePlainly } from '../../test/support/plain-l-game.js';
import { retainedBytes } from './memory.js';

const { evaluate, parsePosition } = await import(process.argv[3] ?? 'boardlets/engine/l-game');
const start = parsePosition('oRR./.BR./.BR./.BBo');
const solve = process.argv[2] === 'plain' ? () => solvePlainly('classic') : () => evaluate(start);

const bytesBefore = retainedBytes();
const began = performance.now();
solve();
const ms = performance.now() - began;
console.log(JSON.stringify({ ms, bytes: retainedBytes() - bytesBefore }));
