import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as engine from 'boardlets/engine/l-game';
import fc from 'fast-check';
import { POSITIONS, RULE_SETS } from './support.js';

const { applyMove, evaluate, formatMove, formatPosition, legalMoves, parseMove, parsePosition } =
  engine;

const holds = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 300 });

const anyText = fc.nat(POSITIONS.length - 1).map((index) => POSITIONS[index]);
const anyPosition = fc
  .tuple(anyText, fc.constantFrom('red', 'blue'))
  .map(([text, turn]) => parsePosition(text, turn));
const anyRules = fc.constantFrom(...RULE_SETS);

const movesOf = (position, rules) => legalMoves(position, rules).map(formatMove);

describe('in any position', () => {
  it('the notation reads back as written', () => {
    holds(anyPosition, anyRules, (position, rules) => {
      assert.deepEqual(parsePosition(formatPosition(position), position.turn), position);
      assert.deepEqual(movesOf(position, rules).map(parseMove), legalMoves(position, rules));
    });
  });

  it('each legal move leads to a different valid position', () => {
    holds(anyPosition, anyRules, (position, rules) => {
      const reached = legalMoves(position, rules).map((move) =>
        formatPosition(applyMove(position, move, rules)),
      );
      assert.equal(new Set(reached).size, reached.length);
      reached.forEach((text) => parsePosition(text));
    });
  });

  it('a move is accepted only if it is listed', () => {
    holds(anyPosition, anyRules, (position, rules) => {
      const listed = new Set(movesOf(position, rules));
      // With one disc elsewhere, some of the moves are legal here and the rest are near misses.
      const [first] = legalMoves(position, 'forced-neutral');
      fc.pre(first !== undefined);
      const nearby = { ...applyMove(position, first), turn: position.turn };
      for (const text of [...movesOf(nearby, 'classic'), ...movesOf(position, 'both-neutrals')]) {
        const play = () => applyMove(position, parseMove(text), rules);
        if (listed.has(text)) play();
        else assert.throws(play, engine.BoardletsError, text);
      }
    });
  });

  it('swapping the colours changes no evaluation', () => {
    holds(anyText, anyRules, (text, rules) => {
      const swapped = text.replace(/[RB]/g, (letter) => (letter === 'R' ? 'B' : 'R'));
      assert.deepEqual(
        evaluate(parsePosition(swapped, 'blue'), rules),
        evaluate(parsePosition(text), rules),
      );
    });
  });
});

describe('any game', () => {
  it('is undone through the same positions that it was played through', () => {
    holds(anyText, anyRules, fc.array(fc.nat()), (position, rules, picks) => {
      const game = engine.createGame({ position, rules });
      const earlier = [];
      for (const pick of picks) {
        if (game.result) break;
        const moves = legalMoves(game.position, rules);
        earlier.push(game.position);
        game.play(formatMove(moves[pick % moves.length]));
      }
      while (game.undo()) assert.deepEqual(game.position, earlier.pop());
      assert.deepEqual(earlier, []);
    });
  });
});

describe('any text', () => {
  const nearNotation = fc.string({ unit: fc.constantFrom(...'abcdRBo.1234/- ,'), maxLength: 24 });

  it('is either read or refused with a finished message', () => {
    holds(fc.oneof(nearNotation, fc.string({ unit: 'binary' })), (text) => {
      for (const parse of [parsePosition, parseMove]) {
        try {
          parse(text);
        } catch (error) {
          assert.ok(error instanceof engine.BoardletsError, error);
          assert.doesNotMatch(error.message, /\{\w+\}|undefined|NaN/);
        }
      }
    });
  });
});
