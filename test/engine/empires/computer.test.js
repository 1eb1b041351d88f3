import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { chooseMove, createGame } from 'boardlets/engine/empires';
import { after, takeAll, viewOf } from './support.js';

/** The same table, with the face-down cards in the reverse order. */
function reshuffled(open, seen) {
  const [cards, faces] = [open, seen].map((layout) => layout.split(' '));
  const hidden = cards.filter((_, index) => faces[index] === '?');
  return faces.map((face) => (face === '?' ? hidden.pop() : face)).join(' ');
}

for (const level of ['easy', 'medium', 'hard']) {
  describe(`the ${level} computer`, () => {
    it('repeats its choice for a seed, and leaves the game as it was', async () => {
      const [game, twin] = [createGame({ seed: 3 }), createGame({ seed: 3 })];
      for (let turn = 0; turn < 6; turn++) {
        const move = await chooseMove(game, { level });
        assert.deepEqual(viewOf(game), viewOf(twin));
        assert.equal(await chooseMove(twin, { level }), move);
        for (const each of [game, twin]) each.play(move);
      }
    });

    it('plays a small grid legally to the end', async () => {
      const game = createGame({ size: '3x3', seed: 2, capital: 'falls', base: 7 });
      while (!game.result) game.play(await chooseMove(game, { level }));
      await assert.rejects(chooseMove(game, { level }), { code: 'game-over' });
    });

    it('chooses the same whatever the face-down cards are', async () => {
      for (const table of [{ game: 'kings' }, { size: '9x6', players: 3 }]) {
        const { layout, players: order } = createGame({ ...table, seed: 5 });
        const options = { layout, order, cards: 'hidden', seed: 5 };
        const game = createGame(options);
        const moves = [];
        for (let turn = 0; turn < 6 && !game.result; turn++) {
          moves.push(takeAll(game));
          const other = reshuffled(layout, game.layout);
          assert.notEqual(other, layout);
          const twin = after({ ...options, layout: other }, moves.join());
          if (game.result) break;
          assert.equal(await chooseMove(twin, { level }), await chooseMove(game, { level }));
        }
      }
    });

    it('does not think once it is told to stop', async () => {
      await assert.rejects(chooseMove(createGame(), { level, signal: AbortSignal.abort() }), {
        name: 'AbortError',
      });
    });
  });
}

describe('each level', () => {
  /** Whether the player in this seat is the sole winner against rivals of another level. */
  async function wins(options, seat, level, rivals) {
    const game = createGame(options);
    const player = game.players[seat];
    while (!game.result) {
      game.play(await chooseMove(game, { level: game.turn === player ? level : rivals }));
    }
    return game.result.winners.join() === player;
  }

  it('medium nearly always beats three that are easy', async () => {
    let count = 0;
    for (let seed = 0; seed < 16; seed++) count += await wins({ seed }, seed % 4, 'medium', 'easy');
    assert.ok(count >= 13, `${count} of 16`);
  });

  it('hard beats medium on tables that are won only by looking ahead', async () => {
    for (const table of [
      { layout: '13 6 15 17 / 4 15 3 16', order: 'b2 d2' },
      { layout: '17 6 6 17 / 6 13 10 6', order: 'c1 a2' },
    ]) {
      assert.ok(await wins(table, 0, 'hard', 'medium'), table.layout);
    }
  });
});

describe('thinking', () => {
  it('gives way to the page, and can be stopped there with the game intact', async (t) => {
    let now = 0;
    t.mock.method(performance, 'now', () => (now += 100));
    const game = createGame({ seed: 3 });
    const before = viewOf(game);
    const stop = new AbortController();
    const thinking = chooseMove(game, { level: 'hard', signal: stop.signal });
    assert.deepEqual(viewOf(game), before);
    stop.abort();
    await assert.rejects(thinking, { name: 'AbortError' });
    assert.deepEqual(viewOf(game), before);
  });

  it('refuses an unknown level', async () => {
    await assert.rejects(chooseMove(createGame(), { level: 'perfect' }), {
      message: 'level: “perfect” is not one of easy, medium, hard',
    });
  });
});
