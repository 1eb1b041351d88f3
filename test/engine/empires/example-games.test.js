import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from 'boardlets/engine/empires';
import { fixture, takeAll } from './support.js';

function replay({ layout, order, turns }) {
  const game = createGame({ layout, order });
  for (const { round, player, treatyBefore, takeable, move, totals, published } of turns) {
    if (treatyBefore) game.play(treatyBefore);
    assert.deepEqual([game.round, game.turn, game.takeable().join(' ')], [round, player, takeable]);
    if (published?.totalIfAll) {
      takeAll(game);
      assert.equal(game.total(player), published.totalIfAll);
      game.undo();
    }
    assert.equal(game.play(move), move);
    assert.deepEqual(game.totals, totals);
  }
  return game;
}

describe('the example games', () => {
  it('game 1 replays turn by turn, and brings diamonds to 299', () => {
    assert.equal(replay(fixture('kings-game-1')).total('diamonds'), 299);
  });

  it('game 2 replays turn by turn, and splits as 150, 150 and 100', () => {
    const record = fixture('kings-game-2');
    const game = replay(record);
    for (const move of record.ending.moves) game.play(move);
    assert.deepEqual(game.totals, record.ending.totals);
    assert.deepEqual(game.result, {
      reason: 'stalled',
      winners: ['hearts', 'clubs', 'diamonds'],
      scores: { hearts: 100, clubs: 150, diamonds: 150, spades: 0 },
    });
  });
});
