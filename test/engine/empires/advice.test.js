import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from 'boardlets/engine/empires';
import { advise } from '../../../dist/esm/subjects/empires/engine/computer/advice.js';
import { after, finish } from './support.js';

function adviceIn(game) {
  const { reason, total, totalOfAll } = finish(advise(game));
  return [reason, total, totalOfAll];
}

describe('a hint', () => {
  it('finishes a game that is won, although a smaller total would be stronger', () => {
    const game = createGame({
      layout: '10 299 20 / 0 71 0',
      owners: '. b1 c1 / b1 c1 b1',
      turn: 'b1',
    });
    assert.deepEqual(adviceIn(game), ['all', 400, 400]);
  });

  it('takes everything when no rival is left to be stronger than', () => {
    const game = createGame({ layout: '6 379 15', order: 'b1' });
    assert.deepEqual(adviceIn(game), ['all', 400, 400]);
  });

  it('keeps a lone empire strong enough for the cards to come, and says nothing of rivals', () => {
    const game = createGame({ layout: '1 19 10 8', order: 'b1' });
    assert.deepEqual(adviceIn(game), ['ahead', 29, 30]);
  });

  it('gives strength as its reason while a rival could strike', () => {
    const game = createGame({ layout: '1 19 10 19', order: 'b1 d1', capital: 'falls' });
    assert.deepEqual(adviceIn(game), ['stronger', 29, 30]);
  });

  it('leaves an ally’s cards for that reason', () => {
    const options = { layout: '10 19 5', order: 'b1 c1', treaties: 'on' };
    assert.deepEqual(adviceIn(after(options, 'treaty b1=1 c1=1')), ['allies', 29, 34]);
  });
});
