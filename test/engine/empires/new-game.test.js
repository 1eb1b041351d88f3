import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from 'boardlets/engine/empires';
import { seededRandom } from '../../../dist/esm/core/random.js';
import { GameForm } from '../../../dist/esm/subjects/empires/board/game-form.js';
import { takeAll } from './support.js';

function formFor(options, people) {
  const game = createGame({ seed: 1, ...options });
  const authored = { order: 'order' in options, turn: 'turn' in options };
  return [new GameForm({ game, level: 'hard', people: people ?? [game.turn] }, authored), game];
}

const without = (setup, names) => Object.entries(setup).filter(([name]) => !names.includes(name));
const RULES = { cards: 'hidden', capital: 'falls', base: 7 };

describe('the new-game form, left alone', () => {
  for (const [options, dealt] of [
    [
      { ...RULES, game: 'queens', players: 3, decks: 2, joker: 50, treaties: 'off' },
      ['order', 'turn'],
    ],
    [{ ...RULES, size: '5x4', values: '3-40', players: 4, treaties: 'on' }, ['order', 'turn']],
    [{ ...RULES, size: '5x4', order: 'c3 a1 e2', turn: 'a1' }, []],
    [{ order: 'hearts clubs-2 spades', turn: 'spades' }, []],
    [{ turn: 'clubs' }, ['order']],
    [{ size: '3x3', turn: 'b2' }, []],
  ]) {
    it(`keeps ${JSON.stringify(options)}`, () => {
      const [form, game] = formFor(options);
      assert.deepEqual(form.sameDeal().game.setup, game.setup);
      const fresh = form.newDeal();
      const changing = ['seed', ...dealt];
      assert.deepEqual(without(fresh.game.setup, changing), without(game.setup, changing));
      assert.deepEqual([fresh.game.players.length, fresh.level], [game.players.length, 'hard']);
    });
  }

  it('keeps the people', () => {
    const everyone = createGame({ size: '3x3' }).players;
    assert.equal(formFor({ size: '3x3' }, everyone)[0].newDeal().people, 'all');
    assert.deepEqual(formFor({ size: '3x3', order: 'a1 c3' }, ['c3'])[0].newDeal().people, ['c3']);
    assert.deepEqual(formFor({ layout: 'KH 2C KC' }, ['clubs'])[0].newDeal().people, ['clubs']);
  });
});

describe('the new-game form', () => {
  it('brings back the author’s treaties after a look at another game', () => {
    const [form] = formFor({ treaties: 'off' });
    for (const game of ['empires', 'kings']) form.set('game', game);
    assert.equal(form.sameDeal().game.setup.treaties, false);
  });

  it('seats the people that it is told to, on a grid that a few cells play', () => {
    const [form] = formFor({ size: '4x4', players: 4 });
    form.set('seats', '2');
    assert.deepEqual([form.sameDeal().people, form.newDeal().people], [2, 2]);
  });

  for (const base of [9, 17, 18]) {
    it(`deals a game that can begin in base ${base}`, (t) => {
      t.mock.method(Math, 'random', seededRandom('deals'));
      for (let deals = 0; deals < 15; deals++) {
        const { game } = formFor({ base, players: 2 })[0].newDeal();
        game.players.forEach(() => takeAll(game));
        assert.ok(Math.max(...Object.values(game.totals)) > 19, game.layout);
      }
    });
  }
});
