import assert from 'node:assert/strict';
import { afterEach, beforeEach, describe, it, mock } from 'node:test';
import { GameLoop } from '../../dist/esm/kit/board/game-loop.js';
import { openBoard, OPENING } from './support.js';

const DELAY = 750;

/** A loop in a connected host, which like an element updates in a microtask. */
function loopOf(options, moves = 1) {
  const { session } = openBoard({ seed: 1, level: 'easy', ...options });
  const controllers = [];
  const log = [];
  const tell = (hook) => controllers.forEach((controller) => controller[hook]?.());
  const host = {
    addController: (controller) => controllers.push(controller),
    requestUpdate: () => queueMicrotask(() => tell('hostUpdated')),
  };
  const loop = new GameLoop(host, {
    session: () => session,
    pace: () => ({ delay: DELAY, moves }),
    moved: (played) => log.push(played?.player ?? 'replayed'),
    settled: () => log.push('settled'),
  });
  tell('hostConnected');
  host.requestUpdate();
  return { loop, session, log, tell };
}

async function wait(delay) {
  await new Promise(setImmediate);
  mock.timers.tick(delay);
  await new Promise(setImmediate);
}

describe('the game loop', () => {
  beforeEach(() => {
    mock.timers.enable({ apis: ['setTimeout'] });
    // With the clock stopped, work never gives way.
    mock.method(performance, 'now', () => 0);
  });
  afterEach(() => mock.reset());

  it('makes a run of moves after each delay', async () => {
    const { log } = loopOf({ computer: 'all' }, 2);
    await wait(DELAY - 1);
    assert.deepEqual(log, []);
    await wait(1);
    assert.deepEqual(log, ['red', 'blue', 'settled']);
  });

  it('stops at a person’s turn', async () => {
    const { log } = loopOf({ people: 'blue' }, 5);
    await wait(DELAY);
    await wait(DELAY);
    assert.deepEqual(log, ['red', 'settled']);
  });

  it('begins its wait again when it is interrupted', async () => {
    const { loop, log } = loopOf({ computer: 'all' });
    await wait(DELAY - 1);
    loop.interrupt();
    await wait(DELAY - 1);
    assert.deepEqual(log, []);
    await wait(1);
    assert.deepEqual(log, ['red', 'settled']);
  });

  it('makes no move once its host has left the page', async () => {
    const { log, tell } = loopOf({ computer: 'all' });
    await wait(1);
    tell('hostDisconnected');
    tell('hostUpdated');
    await wait(DELAY);
    assert.deepEqual(log, []);
  });

  it('takes one step that the reader asks for while paused', async () => {
    const { loop, session, log } = loopOf({ mode: 'replay', moves: OPENING });
    loop.request(() => loop.advance(session, () => true));
    await wait(DELAY);
    await wait(DELAY);
    assert.deepEqual([log, session.game.index], [['replayed', 'settled'], 1]);
  });
});
