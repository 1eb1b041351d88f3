import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertOnScreen, SMALL_PHONE } from '../../support/screens.js';
import { assertAccessible, button, LOADER, playL, press, SAFE_OPENING } from './support.js';
import { shows, stateOf, takeCards, TRAP, usePages } from './support.js';

const pages = usePages();

async function review(markup, options) {
  const page = await pages.open(LOADER + markup, options);
  await press(page, 'Review');
  await shows(page, 'review');
  return page.locator('#it');
}

const lGame = (more) => `<l-game-board id="it" moves="${TRAP}" ${more}></l-game-board>`;

/** Hearts takes all that it can on every turn, and ends with nothing. */
const GREEDY = `<empires-board id="it" seed="3" people="hearts" moves="a1 c1 b2, e1 d2 f2 e3,
  c3 b4 d4 c5, a4 b5 a6, d1 a2 b3, f1 d3, treaty diamonds=19 spades=1, e4 d5 c6, pass, e1 c2 d2, g1,
  d3 e3 f4 e5, pass, e2, h1 g2, d2 e2 b3 f3 f5 b6 d6 e6, pass, pass, e1 i1 g3, d1 b2 a3 g3 g5 f6, pass,
  pass, pass, b1 c1 e1 a2 f2 g2 h3 g4 h5, pass, pass, pass, f1 i3 h4 i5 h6, pass, pass, pass,
  a1 g1 h2 i2 i4 g6 i6, pass, pass, pass, i1, pass, pass, pass, h1 c2, pass, pass"></empires-board>`;

describe('Review of the L-game', () => {
  it('follows a real game, asks for a better move, and leaves the stored game alone', async () => {
    const page = await pages.open(
      `${LOADER}<l-game-board id="it" level="perfect" persist="game"></l-game-board>`,
      SMALL_PHONE,
    );
    const board = page.locator('#it');
    await playL(board, 'c1 d1 d2 d3');
    await shows(board, 'status', 'Blue wins!');
    const snapshot = () => board.evaluate((it) => [it.save(), localStorage.game]);
    const before = await snapshot();
    await button(board, 'Review').tap();
    await shows(board, 'review', /Review 1 of 1: move 1\..*throws away a draw.*does not lose/s);
    await assertOnScreen(page, board.locator('[part=board]'), board.locator('[part=review]'));
    await assertAccessible(page);
    await playL(board, TRAP[0]);
    await shows(board, 'review', 'That is no better.');
    await press(board, 'Try again');
    await playL(board, SAFE_OPENING);
    await shows(board, 'review', /Right!\s*Nobody wins/);
    assert.deepEqual(await snapshot(), before);
    await press(board, 'End review');
    await shows(board, 'status', 'Blue wins!');
  });

  it('shows a winner who made no mistake where the computer went wrong', async () => {
    const board = await review(lGame('computer="red"'));
    await shows(board, 'review', /move 1\.\s*You made no mistakes/);
    await press(board, 'Show me');
    await shows(board, 'review', /Here is a better move\.\s*Nobody wins/);
  });

  it('is not offered between two people', async () => {
    const page = await pages.open(LOADER + lGame('computer="none"'));
    await page.waitForFunction(() => window.it.model?.companion);
    await shows(page, 'status', 'Blue wins!');
    assert.equal(await button(page, 'Review').count(), 0);
  });

  it('gives way to a new game from the page', async () => {
    const board = await review(lGame('computer="blue"'));
    await board.evaluate((it) => it.removeAttribute('moves'));
    await shows(board, 'status', 'Your move.');
    assert.equal(await board.locator('[part=review]').count(), 0);
  });
});

describe('Review of Kings', () => {
  it('goes to the weak totals of a greedy game, and takes only the strongest', async () => {
    const board = await review(GREEDY);
    await shows(board, 'review', /Review 1 of 3: move 2\..*had 64.*strongest total/s);
    assert.equal(await board.locator('[part=highlight]').count(), 4);
    await assertAccessible(board.page());
    await takeCards(board, 'f2');
    await shows(board, 'review', 'That is no better.');
    await press(board, 'Try again');
    // The queen at e3 does as well as the one at e1.
    await takeCards(board, 'd2 f2 e3');
    await shows(board, 'review', /Right!\s*With 49/);
    await press(board, 'Next');
    await shows(board, 'review', 'Review 2 of 3');
  });

  it('asks for a safe capture where an unsafe one lost points', async () => {
    const moves = 'c2, c2 d1, pass, b2 c1';
    const board = await review(
      `<empires-board id="it" people="diamonds" layout="2C 10S 7D 4C / 4H KD 6C KS" moves="${moves}"></empires-board>`,
    );
    await shows(board, 'review', /move 1\..*had 25.*fell by 6.*no neighbour is stronger/s);
    await press(board, 'Show me');
    assert.equal((await stateOf(board)).totals.diamonds, 39);
  });
});
