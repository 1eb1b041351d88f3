// The game in docs/guides/own-game.md, built from the guide's own code blocks and then played.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { button } from '../support/builder.js';
import { followGuide, pageIn, playCells, replay } from '../support/own-game.js';
import { borrowBrowser } from '../support/pages.js';

let folder, browser, page;

before(async () => {
  folder = mkdtempSync(join(tmpdir(), 'tic-tac-toe-'));
  followGuide(folder);
  browser = await borrowBrowser();
  page = await browser.visit('about:blank', { reducedMotion: 'reduce' });
  page.setDefaultTimeout(30_000);
});
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true, force: true });
});

const show = (markup) => page.goto(pageIn(folder, markup));
const board = (attributes = '') => `<tic-tac-toe-board ${attributes}></tic-tac-toe-board>`;
const state = () => page.locator('tic-tac-toe-board').evaluate(({ state }) => state);
const textOf = (part) => page.locator(`[part=${part}]`).innerText();

describe('the game in “Add your own game”', () => {
  it('replies to a move, keeps the game over a reload, and undoes both moves', async () => {
    await show();
    await playCells(page, 'a1');
    await page.reload();
    assert.deepEqual((await state()).marks, ['x', '', '', '', 'o', '', '', '', '']);
    await button(page, 'Undo').click();
    assert.equal((await state()).index, 0);
  });

  it('has a computer that blocks, and wins when it can', async () => {
    await show(board());
    await playCells(page, 'a1', 'b1', 'a2');
    assert.deepEqual((await state()).moves, ['a1', 'b2', 'b1', 'c1', 'a2', 'a3']);
    assert.equal(await textOf('status'), 'O wins!');
  });

  it('lets two people play by keyboard, ignores a taken cell, and ends in a draw', async () => {
    await show(board('computer="none" moves="a1, b2, b1, c1, a3, a2, c2"'));
    for (const cell of ['a1: x', 'b3: empty', 'c3: empty']) await button(page, cell).press('Enter');
    assert.deepEqual((await state()).result, { reason: 'full', winners: [] });
    assert.equal(await textOf('status'), 'It is a draw.');
  });

  it('steps through the replay, from its note to the win', async () => {
    await show(replay);
    await page.getByText('X threatens two lines').first().waitFor();
    for (let step = 0; step < 2; step++) await button(page, 'Next').press('Enter');
    assert.equal(await textOf('status'), 'X wins!');
  });

  it('names an illegal move in the guide’s own words', async () => {
    await show(replay.replace('b1', 'b2'));
    assert.match(await textOf('error'), /moves: #2: “b2” is not a free cell/);
  });

  it('logged no error', () => assert.deepEqual(page.problems, []));
});
