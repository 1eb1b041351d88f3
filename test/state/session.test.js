import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from 'boardlets/engine/empires';
import { inSlices } from '../../dist/esm/core/work.js';
import { Session } from '../../dist/esm/kit/board/session.js';
import { openBoard, OPENING } from './support.js';

const sessionOf = (options) => openBoard({ seed: 1, ...options }).session;

describe('a session', () => {
  it('waits for a person, and then runs for the computer’s reply', async () => {
    const session = sessionOf();
    assert.deepEqual([session.personToMove, session.running], [true, false]);
    assert.deepEqual(session.play(OPENING[0].toUpperCase(), 'user'), {
      move: OPENING[0],
      player: 'red',
      source: 'user',
    });
    assert.deepEqual([session.personToMove, session.running], [false, true]);
    const { player, source } = await inSlices(session.advance());
    assert.deepEqual([player, source, session.running], ['blue', 'computer', false]);
  });

  it('undoes and redoes one move between two people', () => {
    const session = sessionOf({ computer: 'none', moves: OPENING });
    assert.deepEqual([session.undoTarget, session.canRedo], [2, false]);
    session.browse(0);
    assert.deepEqual([session.undoTarget, session.redoTarget], [null, 1]);
  });

  it('undoes to the reader’s last decision against the computer, and redoes its reply', () => {
    const session = sessionOf({ moves: OPENING.slice(0, 2) });
    assert.equal(session.undoTarget, 0);
    session.browse(0);
    assert.equal(session.redoTarget, 2);
  });

  it('holds the computer back while the reader looks at the past, until resumed', () => {
    const session = sessionOf({ moves: OPENING.slice(0, 2) });
    session.browse(1);
    assert.deepEqual([session.paused, session.running], [true, false]);
    session.resume();
    assert.equal(session.running, true);
  });

  it('stays paused when the seats change', () => {
    const session = sessionOf({ computer: 'all' });
    assert.deepEqual([session.watching, session.running], [true, true]);
    session.pause();
    assert.equal(session.withSeats(session.seats).paused, true);
  });

  it('begins a replay paused, and follows the record to its end', async () => {
    const session = sessionOf({ mode: 'replay', moves: OPENING[0] });
    assert.deepEqual([session.paused, session.canAdvance], [true, true]);
    assert.equal(await inSlices(session.advance()), undefined);
    assert.deepEqual([session.game.index, session.canAdvance], [1, false]);
  });

  it('never moves a diagram', () => {
    const session = sessionOf({ mode: 'diagram', computer: 'all' });
    session.resume();
    assert.deepEqual([session.personToMove, session.running], [false, false]);
  });

  it('makes a person’s forced move, which undo does not stop at', async () => {
    const { seats } = sessionOf({ computer: 'none' });
    const session = new Session(createGame({ layout: 'KD KH 2C' }), 'play', seats);
    const { move } = await inSlices(session.advance());
    assert.deepEqual([move, session.undoTarget], ['pass', null]);
  });
});
