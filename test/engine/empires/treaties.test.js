import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from 'boardlets/engine/empires';
import { after } from './support.js';

const FOUR = { layout: 'KD 2C KS 3C KC 4C KH' };
const PASSES = 'pass, pass, pass, pass';

describe('a treaty', () => {
  it('uses no turn, and resets the count of passes', () => {
    const game = after(FOUR, 'pass, pass, pass, treaty h=1 d=2, pass');
    assert.deepEqual(
      [game.turn, game.result, game.treaties],
      ['diamonds', null, [{ diamonds: 2, hearts: 1 }]],
    );
  });

  for (const [shares, scores] of [
    ['d=1 s=2', [13, 25, 19, 19]],
    ['c=1 s=1 d=1 h=2', [15, 15, 15, 31]],
    ['s=1 d=3', [29, 9, 19, 19]],
    ['d=0 s=1', [0, 38, 19, 19]],
  ]) {
    it(`divides ${shares} by largest remainder, then turn order`, () => {
      assert.deepEqual(
        Object.values(after(FOUR, `treaty ${shares}, ${PASSES}`).result.scores),
        scores,
      );
    });
  }

  it('lets allies take each other’s cards, and pays a member who is out', () => {
    const game = after({ layout: '9 3 10', treaties: 'on' }, 'treaty a1=1 b1=1, b1, pass, pass');
    assert.deepEqual(game.result, {
      reason: 'stalled',
      winners: ['a1', 'b1'],
      scores: { a1: 6, b1: 6, c1: 10 },
    });
  });

  it('does not count a member who is paid nothing among the winners', () => {
    const winners = (shares) => after(FOUR, `treaty ${shares}, ${PASSES}`).result.winners;
    assert.deepEqual(winners('d=0 s=1 c=1'), ['spades', 'clubs']);
    assert.deepEqual(winners('d=1 s=10000'), ['spades']);
  });

  it('leaves the win to the survivors when nobody has a point', () => {
    const options = { layout: '0 0', owners: 'a1 a1', order: 'a1 b1', treaties: 'on' };
    assert.deepEqual(after(options, 'treaty a1=1 b1=1, pass').result.winners, ['a1']);
  });

  it('replaces older ones only if it includes all their members', () => {
    const game = after(FOUR, 'treaty d=1 s=1, pass, pass, treaty c=1 h=1');
    assert.throws(() => game.play('treaty c=1 h=1 d=1'), {
      code: 'breaks-treaty',
      params: { player: 'spades' },
    });
    game.play('treaty c=1 h=2 d=3 s=4');
    assert.deepEqual(game.treaties, [{ diamonds: 3, spades: 4, clubs: 1, hearts: 2 }]);
  });

  for (const [terms, code] of [
    ['s=1 h=1', 'not-a-member'],
    ['d=1', 'bad-treaty'],
    ['d=0 h=0', 'bad-treaty'],
    ['d h', 'bad-treaty'],
    ['d=1 diamonds=2', 'repeated-player'],
    ['d=1.5 h=1', 'not-in-range'],
    ['d=10001 h=1', 'not-in-range'],
    ['d=1 hearts-2=1', 'unknown-player'],
  ]) {
    it(`of ${terms} is refused as ${code}`, () => {
      assert.throws(() => createGame(FOUR).play(`treaty ${terms}`), { code });
    });
  }

  it('is refused when treaties are off, as they are by default on a number grid', () => {
    assert.throws(() => after({ ...FOUR, treaties: 'false' }, 'treaty d=1 h=1'), {
      code: 'no-treaties',
    });
    assert.throws(() => after({ layout: '1 2' }, 'treaty a1=1 b1=1'), { code: 'no-treaties' });
  });
});
