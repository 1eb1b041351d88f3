import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from 'boardlets/engine/l-game';
import { recordOf } from '../../dist/esm/core/game.js';
import { FakeStorage, fixture, openBoard, OPENING, PUZZLE } from './support.js';

const FROZEN = fixture('l-game-save-1');
const DAMAGED = /the saved game is damaged, or belongs to something else/;

const edited = (changes) => JSON.stringify({ ...JSON.parse(FROZEN), ...changes });
const movesOn = ({ session }) => recordOf(session.game);
const computersOn = ({ session }) => session.game.players.filter(session.seats.isComputer);

describe('a board', () => {
  it('starts after the given moves, with the reader to move', () => {
    const board = openBoard({ moves: OPENING.join(', ') });
    assert.deepEqual([movesOn(board), computersOn(board)], [OPENING, ['red']]);
  });

  it('starts a replay before its moves', () => {
    const { game } = openBoard({ mode: 'replay', moves: OPENING }).session;
    assert.deepEqual([game.index, game.length], [0, 3]);
  });

  it('goes back to its options at a reset', () => {
    const board = openBoard({ moves: OPENING[0] });
    board.begin(createGame({ position: PUZZLE }), { level: 'easy' });
    board.reset();
    assert.deepEqual([movesOn(board), board.level], [[OPENING[0]], 'medium']);
  });

  it('keeps its game when the seats change, and itself when they do not', () => {
    const board = openBoard({ level: 'hard' });
    assert.equal(board.withSeats({ level: 'hard' }), board);
    const other = board.withSeats({ level: 'hard', computer: 'all' });
    assert.equal(other.session.game, board.session.game);
    assert.deepEqual([computersOn(board), computersOn(other)], [['blue'], ['red', 'blue']]);
  });

  it('lets a changed option override only the reader’s choice of the same thing', () => {
    const board = openBoard();
    board.begin(createGame(), { people: 'blue', level: 'easy' });
    const [harder, shared] = [{ level: 'hard' }, { computer: 'none' }].map((options) =>
      board.withSeats(options),
    );
    assert.deepEqual([harder.level, computersOn(harder)], ['hard', ['red']]);
    assert.deepEqual([shared.level, computersOn(shared)], ['easy', []]);
  });
});

describe('a board’s save', () => {
  it('is written in the first version of the format', () => {
    const board = openBoard({ rules: 'misere', seed: 7, moves: OPENING });
    board.session.browse(2);
    assert.equal(board.save(), FROZEN);
  });

  it('brings back the rules, the record and the place in it', () => {
    const board = openBoard({ position: PUZZLE });
    board.load(FROZEN);
    const { setup, index } = board.session.game;
    assert.deepEqual([setup.rules, movesOn(board), index], ['misere', OPENING, 2]);
  });

  it('brings back the people and the level that the reader chose', () => {
    const board = openBoard();
    board.load(edited({ people: 'blue', level: ' HARD' }));
    assert.deepEqual([computersOn(board), JSON.parse(board.save()).level], [['red'], 'hard']);
  });

  for (const [name, text, message] of [
    ['is cut short', FROZEN.slice(0, -9), DAMAGED],
    ['is not text', undefined, DAMAGED],
    ['is of another game', edited({ format: 'boardlets/empires' }), DAMAGED],
    ['has no set-up', edited({ setup: {} }), DAMAGED],
    ['has an illegal move', edited({ moves: 'b2 c2 d2 d3' }), /#1: b2 is covered by an L/],
    ['has a place outside its record', edited({ index: 4 }), /from 0 to 3/],
    ['seats a stranger', edited({ people: 'green' }), /people: “green” is not one of/],
    ['is from a newer version', edited({ version: 2 }), /saved by a newer version/],
  ]) {
    it(`is refused if it ${name}, and changes nothing`, () => {
      const board = openBoard({ moves: OPENING[0] });
      const before = board.save();
      assert.throws(() => board.load(text), { message });
      assert.equal(board.save(), before);
    });
  }
});

describe('a board’s work', () => {
  it('is a person’s own moves, and not the computer’s', () => {
    const board = openBoard({ computer: 'red' });
    const hasWorkAfter = (move) => (board.session.play(move, 'api'), board.hasWork);
    assert.deepEqual(OPENING.slice(0, 2).map(hasWorkAfter), [false, true]);
  });
});

describe('a board with persist', () => {
  function storedAfterOneMove(options) {
    const storage = new FakeStorage();
    const board = openBoard(options, storage);
    board.session.play(OPENING[0], 'user');
    board.store();
    return storage;
  }

  it('takes up the stored game, though each visit has a new seed', () => {
    const storage = storedAfterOneMove({ persist: 'key' });
    assert.deepEqual(movesOn(openBoard({ persist: 'key' }, storage)), [OPENING[0]]);
  });

  it('stores nothing without a key', () => {
    assert.equal(storedAfterOneMove({}).size, 0);
  });

  it('starts afresh if the author has changed the set-up', () => {
    const storage = storedAfterOneMove({ persist: 'key' });
    assert.deepEqual(movesOn(openBoard({ persist: 'key', rules: 'misere' }, storage)), []);
  });

  it('leaves a damaged save intact until it is told to overwrite', () => {
    const storage = new FakeStorage([['key', '{"format":']]);
    const board = openBoard({ persist: 'key' }, storage);
    board.store();
    assert.deepEqual(
      [board.stored.trouble.code, storage.get('key')],
      ['damaged-save', '{"format":'],
    );
    board.store({ overwrite: true });
    assert.equal(openBoard({ persist: 'key' }, storage).stored.trouble, null);
  });
});
