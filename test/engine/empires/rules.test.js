import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from 'boardlets/engine/empires';
import { after, takeAll } from './support.js';

describe('a turn', () => {
  it('lets 33 take only what is strictly weaker', () => {
    const layout = '33 0 0 0 0 0 0 0 / 2 3 4 9 15 19 33 11';
    const owners = `${'a1 '.repeat(8)}/${' .'.repeat(8)}`;
    assert.deepEqual(createGame({ layout, owners }).takeable(), ['a2', 'b2', 'h2']);
  });

  it('judges an owned card by its owner’s total', () => {
    const options = { layout: '127 0 39', owners: 'a1 c1 c1' };
    assert.deepEqual(createGame(options).takeable(), []);
    assert.deepEqual(createGame({ ...options, turn: 'c1' }).takeable(), ['a1']);
  });

  it('judges borders and strengths once, at its start', () => {
    const game = createGame({ layout: '1 9 8 2', order: 'b1' });
    assert.throws(() => game.play('c1 d1'), { code: 'not-bordering' });
    game.play('a1 c1');
    assert.equal(game.total('b1'), 18);
  });

  it('expands from every piece of a territory that is cut apart', () => {
    const game = createGame({ layout: '4 1 1 1 5', owners: 'a1 . . . a1' });
    assert.deepEqual(game.takeable(), ['b1', 'd1']);
  });

  it('follows the base, as the ranks do', () => {
    const options = { layout: '9 10 100' };
    const ranks = (game) => game.players.map((player) => game.rank(player));
    const [ten, sixteen] = [createGame(options), createGame({ ...options, base: 16 })];
    assert.deepEqual([ten.takeable(), sixteen.takeable()], [['b1'], []]);
    assert.deepEqual(ranks(ten), ['principality', 'kingdom', 'empire']);
    assert.deepEqual(ranks(sixteen), ['principality', 'principality', 'kingdom']);
  });

  it('drops undone moves, and what they turned up', () => {
    const game = after({ layout: '2C 3C KD 4C 5C', cards: 'hidden' }, 'b1');
    assert.equal(game.layout, '2C 3C KD 4C ?');
    game.undo();
    game.play('d1');
    assert.deepEqual([game.layout, game.length, game.redo()], ['? 3C KD 4C 5C', 1, false]);
  });
});

describe('a taken capital', () => {
  const options = { layout: '9 2 10 4 4', owners: 'a1 b1 b1 b1 b1' };

  it('moves to the strongest card, the first in reading order', () => {
    assert.equal(after(options, 'b1').owners, 'a1* a1 b1 b1* b1');
  });

  it('frees the other cards when capitals fall', () => {
    const game = after({ ...options, capital: 'falls' }, 'b1');
    assert.deepEqual([game.owners, game.survivors, game.turn], ['a1* a1 . . .', 1, 'a1']);
  });
});

describe('the end', () => {
  it('comes when every survivor has passed in succession, and ties share', () => {
    const game = after({ layout: 'KD 2C KH' }, 'pass');
    assert.equal(game.result, null);
    game.play('pass');
    const scores = { diamonds: 19, hearts: 19 };
    assert.deepEqual(game.result, { reason: 'stalled', winners: ['diamonds', 'hearts'], scores });
    assert.throws(() => game.play('pass'), { code: 'game-over' });
  });

  it('comes when a round begins with the same map for the third time', () => {
    // Whoever holds the 7 is the weaker.
    const swap = { layout: '5 7 4', owners: 'a1 c1 c1' };
    const circling = after(swap, 'b1, b1, b1');
    assert.equal(circling.result, null);
    circling.play('b1');
    assert.deepEqual([circling.result.reason, circling.round], ['repetition', 3]);
  });

  for (const [columns, patience] of [
    [20, 50],
    [40, 88],
  ]) {
    it(`comes after ${patience} rounds with no new height, on ${columns} columns`, () => {
      // Taking one worthless card a round changes the map, but no total.
      const row = (first) => [first, ...Array(columns - 1).fill(0)].join(' ');
      const layout = [row(9), row(0), row(0), row(0)].join('/');
      const game = createGame({ layout, order: 'a1' });
      while (!game.result) game.play(game.takeable()[0]);
      assert.deepEqual([game.result.reason, game.index], ['no-progress', patience]);
    });
  }
});

describe('a huge game', () => {
  it('forgets its beginning, and still undoes exactly to what it remembers', () => {
    const game = createGame({ size: '300x200', seed: 1 });
    // Only a few empires move in each round, which fills the record at little cost.
    while (game.earliest === 0) {
      if (game.index % 50 === 0) takeAll(game);
      else game.play('pass');
    }
    const { owners, index, earliest } = game;
    assert.ok(index <= 1_000_000 && index - earliest <= 510_000);
    while (game.undo());
    assert.equal(game.index, earliest);
    while (game.redo());
    assert.deepEqual([game.index, game.owners === owners], [index, true]);
  });
});
