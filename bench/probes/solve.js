import { evaluate, parsePosition } from 'boardlets/engine/l-game';
import { solvePlainly } from '../../test/support/plain-l-game.js';
import { retainedBytes } from './memory.js';

const start = parsePosition('oRR./.BR./.BR./.BBo');
const solve = process.argv[2] === 'plain' ? () => solvePlainly('classic') : () => evaluate(start);

const bytesBefore = retainedBytes();
const began = performance.now();
solve();
const ms = performance.now() - began;
console.log(JSON.stringify({ ms, bytes: retainedBytes() - bytesBefore }));
