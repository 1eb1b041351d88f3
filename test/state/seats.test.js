import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readSeats } from '../../dist/esm/kit/board/seats.js';

const PLAYERS = ['north', 'east', 'south'];

const seatsFor = (options) => readSeats(options, 'east', PLAYERS.length, (name) => name);

describe('the seats', () => {
  for (const [options, computers] of [
    [{}, ['north', 'south']],
    [{ computer: 'north' }, ['north']],
    [{ computer: ['north', 'east'] }, ['north', 'east']],
    [{ computer: 'all' }, PLAYERS],
    [{ computer: 'none' }, []],
    [{ people: 'north south north' }, ['east']],
    [{ people: 'north east south' }, []],
    [{ people: 'all' }, []],
    [{ people: 'none' }, PLAYERS],
  ]) {
    it(`give the computer ${computers.length} for ${JSON.stringify(options)}`, () => {
      const { isComputer, hasComputers, hasPeople } = seatsFor(options);
      assert.deepEqual(PLAYERS.filter(isComputer), computers);
      assert.deepEqual([hasComputers, hasPeople], [computers.length > 0, computers.length < 3]);
    });
  }

  it('do not guess between people and computer', () => {
    assert.throws(() => seatsFor({ people: 'north', computer: 'east' }), {
      message: 'people: this cannot be used together with computer',
    });
  });
});
