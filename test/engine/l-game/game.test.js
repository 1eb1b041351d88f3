import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as engine from 'boardlets/engine/l-game';
import { AFTER, BLOCKING, BLUE_BLOCKED, OPENING, START, WIN_IN_ONE } from './support.js';

const { applyMove, createGame, formatPosition, parseMove, parsePosition } = engine;

describe('a game', () => {
  it('starts from the classic position with red to move', () => {
    const game = createGame();
    assert.deepEqual([formatPosition(game.position), game.turn, game.result], [START, 'red', null]);
  });

  it('plays a move, gives its canonical form and passes the turn', () => {
    const game = createGame();
    assert.equal(game.play('D3 c3 d2 d1 a1–b1'), 'd1 d2 c3 d3 a1-b1');
    assert.deepEqual([formatPosition(game.position), game.turn], [AFTER[1], 'blue']);
  });

  it('undoes and redoes as far as its record goes', () => {
    const game = createGame();
    game.play(OPENING[0]);
    assert.deepEqual(
      [game.undo(), game.undo(), formatPosition(game.position)],
      [true, false, START],
    );
    assert.deepEqual([game.redo(), game.redo(), game.turn], [true, false, 'blue']);
  });

  it('forgets undone moves when another is played', () => {
    const game = createGame();
    OPENING.forEach((move) => game.play(move));
    while (game.undo());
    game.play('c1 c2 c3 d3');
    assert.deepEqual([game.length, game.redo()], [1, false]);
  });

  for (const [rules, winner] of [
    ['classic', 'red'],
    ['forced-neutral', 'red'],
    ['both-neutrals', 'red'],
    ['misere', 'blue'],
    ['Misère', 'blue'],
  ]) {
    it(`is won by ${winner} under ${rules} rules when blue cannot move`, () => {
      const game = createGame({ position: WIN_IN_ONE, rules });
      game.play(BLOCKING);
      assert.equal(formatPosition(game.position), BLUE_BLOCKED);
      assert.deepEqual(game.result, { reason: 'blocked', winners: [winner] });
      assert.throws(() => game.play('a3 a4 b4 c4'), { code: 'game-over' });
    });
  }

  for (const [rules, move, code, message] of [
    ['classic', 'b1 c1 c2 c3', 'same-place', 'the L must cover at least one new cell'],
    ['classic', 'b2 c2 d2 d3', 'cell-has-l', 'b2 is covered by an L'],
    ['classic', 'c2 d2 d3 d4', 'cell-has-disc', 'd4 holds a disc'],
    ['classic', 'c2 d2 d3 d4 d4-a4', 'cell-has-disc', 'd4 holds a disc'],
    ['classic', 'd1 d2 c3 d3 a2-a3', 'no-disc', 'there is no disc on a2'],
    ['classic', 'd1 d2 c3 d3 a1-d1', 'cell-has-l', 'd1 is covered by an L'],
    ['classic', 'd1 d2 c3 d3 a1-b2', 'cell-has-l', 'b2 is covered by an L'],
    ['classic', 'd1 d2 c3 d3 a1-d4', 'cell-has-disc', 'd4 holds a disc'],
    ['classic', 'd1 d2 c3 d3 a1-a2 d4-a4', 'one-disc-only', 'only one disc may move'],
    ['misere', 'd1 d2 c3 d3 a1-a2 d4-a4', 'one-disc-only', 'only one disc may move'],
    ['forced-neutral', 'd1 d2 c3 d3', 'disc-must-move', 'a disc must move under these rules'],
    ['forced-neutral', 'd1 d2 c3 d3 a1-d4 d4-a1', 'one-disc-only', 'only one disc may move'],
  ]) {
    it(`refuses ${move} under ${rules} rules, and stays as it was`, () => {
      const game = createGame({ rules });
      assert.throws(() => game.play(move), { name: 'BoardletsError', code, message });
      assert.deepEqual([formatPosition(game.position), game.length], [START, 0]);
    });
  }

  it('names the option that is wrong', () => {
    assert.throws(() => createGame({ position: 'oRRR/.BR./.BR./.BBo' }), {
      message: 'position: red covers 5 cells; an L covers 4',
    });
    assert.throws(() => createGame({ rules: 'speedy' }), {
      message: 'rules: “speedy” is not one of classic, misere, forced-neutral, both-neutrals',
    });
  });
});

describe('the functions on positions', () => {
  const start = parsePosition(START);

  it('return a new position and leave the old one alone', () => {
    const next = applyMove(start, parseMove('d1 d2 c3 d3 a1-a2 d4-a4'), 'both-neutrals');
    assert.deepEqual([next, start].map(formatPosition), ['...R/oB.R/.BRR/oBB.', START]);
  });

  it('refuse an unknown rule set', () => {
    assert.throws(() => engine.legalMoves(start, 'speedy'), { code: 'unknown-value' });
    assert.throws(() => engine.evaluate(start, 'speedy'), { code: 'unknown-value' });
  });

  it('say so when given text in place of a parsed value', () => {
    const position = { name: 'TypeError', message: /position from parsePosition/ };
    const move = { name: 'TypeError', message: /move from parseMove/ };
    assert.throws(() => engine.evaluate(START), position);
    assert.throws(() => engine.legalMoves(START), position);
    assert.throws(() => formatPosition(START), position);
    assert.throws(() => applyMove(START, parseMove(OPENING[0])), position);
    assert.throws(() => applyMove(start, OPENING[0]), move);
    assert.throws(() => engine.formatMove(OPENING[0]), move);
  });
});
