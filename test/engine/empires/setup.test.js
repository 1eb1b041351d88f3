import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from 'boardlets/engine/empires';
import { after, fixture } from './support.js';

const layout = 'KH 2C KD / QS 3C QC';

describe('the set-up', () => {
  it('seats the kings, or the queens, in reading order', () => {
    assert.deepEqual(createGame({ layout }).players, ['hearts', 'diamonds']);
    assert.deepEqual(createGame({ layout, game: 'queens' }).totals, { spades: 19, clubs: 19 });
  });

  it('lets order override players, and turn start round 1 partway', () => {
    const game = createGame({ layout, order: ['d', 'h'], players: 4, turn: 'hearts' });
    assert.deepEqual([game.players, game.turn, game.round], [['diamonds', 'hearts'], 'hearts', 1]);
    game.play('pass');
    assert.deepEqual([game.turn, game.round], ['diamonds', 2]);
  });

  it('makes a king that nobody plays an independent card', () => {
    assert.equal(createGame({ layout, order: 'd' }).owners, '. . diamonds* / . . .');
  });

  it('deals two decks for more than four players', () => {
    const game = createGame({ players: 6 });
    const rows = game.layout.split(' / ');
    assert.deepEqual([rows[0].split(' ').length, rows.length], [12, 9]);
    assert.equal(
      game.players.toSorted().join(' '),
      'clubs diamonds diamonds-2 hearts spades spades-2',
    );
  });

  for (const [place, owners, expected] of [
    ['where it is marked', 'h h* d / . . .', 'hearts hearts* diamonds* / . . .'],
    ['on the starting card', 'h . d / h . .', 'hearts* . diamonds* / hearts . .'],
    ['on the strongest card left', 'd h d / . h .', 'diamonds hearts diamonds* / . hearts* .'],
  ]) {
    it(`puts a capital ${place}`, () =>
      assert.equal(createGame({ layout, owners }).owners, expected));
  }

  // Authors publish seeds: these deals must be the same in every release.
  for (const { options, ...deal } of fixture('empires-deals')) {
    it(`always deals ${JSON.stringify(options)} the same way`, () => {
      const game = createGame(options);
      assert.deepEqual({ layout: game.layout, order: game.players.join(' ') }, deal);
    });
  }
});

describe('notation', () => {
  for (const text of [
    'kd 10s | ah jk |',
    'K♦ 10♠\nA♥\u00a0 joker',
    'Кб 10п / Тч Дж',
    'КD TS / АН JК',
    'K♦\ufe0f, 10S / AH, JK /',
  ]) {
    it(`reads the layout ${JSON.stringify(text)}`, () => {
      assert.equal(createGame({ layout: text }).layout, 'KD 10S / AH JK');
    });
  }

  it('reads sizes and ranges with any cross or dash', () => {
    const { setup } = createGame({ size: '4 × 3', values: '2–7' });
    assert.deepEqual([setup.game, setup.size, setup.values], ['empires', '4x3', '2-7']);
    assert.equal(createGame({ size: '4Х3' }).setup.size, '4x3');
  });

  it('reads moves generously, and writes them canonically', () => {
    const game = createGame({ layout });
    const check = (move) => game.check(move);
    assert.deepEqual(['A2 b1', 'b1a2', ' а2\u00a0В1, '].map(check), Array(3).fill('b1 a2'));
    assert.deepEqual(['PASS', 'Treaty ♦ = 3 H=2'].map(check), [
      'pass',
      'treaty hearts=2 diamonds=3',
    ]);
  });

  it('names the column after z aa', () => {
    assert.deepEqual(createGame({ size: '28x1' }).players.slice(25), ['z1', 'aa1', 'ab1']);
  });
});

describe('bad input', () => {
  for (const [options, message] of [
    [{ layout: 'KD 2C / 3C' }, 'layout: row 2 has a length of 1, but should have 2'],
    [{ layout: 'KD 2C / 3C 1X' }, 'layout: b2: “1x” is not a card such as KD, 10S or JK'],
    [
      { layout: 'KD JK JK JK' },
      'layout: d1: there is one JK too many for the number of decks, which is 1',
    ],
    [{ layout: '2C 3C' }, 'layout: nobody has a card to start from'],
    [{ layout: '1 10000' }, 'layout: b1: “10000” is not a whole number from 0 to 9999'],
    [{ layout, owners: 'h . d' }, 'owners: the number of rows is 1, but the layout has 2'],
    [{ layout, owners: 'h* h* d / . . .' }, 'owners: b1: hearts already has a capital'],
    [{ layout, owners: 'h . d / . . .', order: 'h' }, 'order: diamonds owns cards but is missing'],
    [{ layout, owners: 'h . . / . . .', order: 'h d', turn: 'd' }, 'turn: diamonds has no cards'],
    [{ layout, order: 'h hearts' }, 'order: hearts is named twice'],
    [{ layout, order: 'h s' }, 'order: “spades” is not a player in this game'],
    [{ layout, size: '2x2' }, 'size: this cannot be used together with layout'],
    [{ players: 5, decks: 1 }, 'players: “5” is not a whole number from 2 to 4'],
    [{ players: 9 }, 'players: “9” is not a whole number from 2 to 8'],
    [{ joker: 25 }, 'joker: “25” is not one of 0, 50'],
    [{ size: '0x5' }, 'size: “0x5” is not a size such as 30x20'],
    [
      { size: '301x2' },
      'size: 301×2 is larger than the limit of 300×200; a grid can have 60000 cells, and 300 along one side',
    ],
    [
      { size: '300x201' },
      'size: 300×201 is larger than the limit of 300×200; a grid can have 60000 cells, and 300 along one side',
    ],
    [{ values: '9-0' }, 'values: “9-0” is not a range such as 0-9, with values up to 9999'],
    [{ values: '0-10000' }, 'values: “0-10000” is not a range such as 0-9, with values up to 9999'],
  ]) {
    it(message, () =>
      assert.throws(() => createGame(options), { name: 'BoardletsError', message }),
    );
  }

  it('is refused at once when it is too long', () => {
    assert.throws(() => createGame({ layout: '1 '.repeat(1_000_001) }), {
      message: 'layout: this is longer than the limit of 2000000',
    });
  });

  for (const [move, message] of [
    ['b2', 'b2 is already yours'],
    ['a1', 'a1 does not share a side with your territory'],
    ['a2 b1', 'b1 is stronger than you, 49 against 129: digit 2 from the end is 4 against your 2'],
    ['c2', 'c2 is as strong as you are, 129 against 129'],
    ['a2 a2', 'a2 is named twice'],
    ['d1', '“d1” is not a cell on this board'],
    ['', 'the move is missing'],
  ]) {
    it(`in a move changes nothing: ${message}`, () => {
      const game = after({ layout: '0 49 0 / 1 129 129', order: 'c2 b2' }, 'pass');
      assert.throws(() => game.play(move), { message });
      assert.deepEqual([game.length, game.owners], [1, '. . . / . b2* c2*']);
    });
  }
});
