import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from 'boardlets/engine/empires';
import { Diplomacy } from '../../../dist/esm/subjects/empires/engine/computer/diplomacy.js';
import { finish } from './support.js';

/** A function that gives the computers' answer to the first player's shares, in turn order. */
function talksIn(options) {
  const game = createGame(options);
  const diplomacy = finish(Diplomacy.survey(game, (name) => name !== game.turn));
  return (...shares) => {
    const refusal = finish(diplomacy.judge(new Map(shares.entries())));
    return refusal ? [refusal.reason, ...(refusal.side ?? [])].join(' ') : 'signed';
  };
}

describe('computers', () => {
  it('do not sell a share of a sure win', () => {
    const answer = talksIn({ seed: 1 });
    assert.equal(answer(0, 218, 121, 7), 'not-needed 0');
    assert.equal(answer(1, 218, 121, 7), 'not-needed 0');
  });

  it('need no ally if one of them wins alone', () => {
    assert.equal(
      talksIn({ layout: '19 99 29', order: 'a1 c1', treaties: 'on' })(1, 9),
      'not-needed 0',
    );
  });

  it('admit no member who brings nothing to the pool', () => {
    const answer = talksIn({ layout: '0 99 19 99 19', order: 'a1 c1 e1', treaties: 'on' });
    assert.equal(answer(0, 1), 'adds-nothing 0');
  });

  it('distrust a member who asks for next to nothing, and sign for a fair share', () => {
    const answer = talksIn({ layout: '19 19 19', treaties: 'on' });
    assert.deepEqual(
      [answer(0, 1), answer(1, 99), answer(1, 1)],
      ['token-share 0', 'token-share 0', 'signed'],
    );
  });
});
