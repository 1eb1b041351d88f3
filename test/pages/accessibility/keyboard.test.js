import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'node:test';
import { createGame } from 'boardlets/engine/empires';
import { TIME_TO_HEAR } from '../../../dist/esm/kit/announcer.js';
import { CARDS, choices, L_POSITION, markupOf } from '../hosts/specimens.js';
import { useBrowser } from '../hosts/support.js';

const browser = useBrowser();
afterEach(() => browser.closePages());

/** In the page: notes what a screen reader would say. A region that is new stays silent. */
function listen() {
  window.spoken = [];
  const known = new WeakMap();
  for (const { shadowRoot } of document.querySelectorAll('*')) {
    if (!shadowRoot) continue;
    const read = () => {
      for (const region of shadowRoot.querySelectorAll('[aria-live]')) {
        const words = region.textContent.replace(/\s+/g, ' ').trim();
        const isNews = known.has(region) && known.get(region) !== words;
        if (words && isNews && region.ariaLive !== 'off') window.spoken.push(words);
        known.set(region, words);
      }
    };
    read();
    new MutationObserver(read).observe(shadowRoot, { subtree: true, childList: true });
  }
}

/** In the page: the name of the focused control; null if the focus has fallen out of the widgets. */
function focused() {
  const control = document.activeElement.shadowRoot?.activeElement;
  if (!control?.checkVisibility()) return null;
  const name = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
  return { name: name.trim(), cell: control.dataset.cell, role: control.role };
}

/** A reader with no pointer. Every press but Tab must leave the focus in a widget. */
async function readerOf(tag, options, children) {
  const page = await browser.mount(markupOf({ id: 'widget', tag, options, children }));
  await page.evaluate(listen);
  const focus = () => page.evaluate(focused);

  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
    assert.notEqual(await focus(), null, `The focus was lost after ${keys.join(' ')}`);
  }

  async function tabTo(isWanted, key = 'Tab') {
    for (let stops = 0; stops < 40; stops++) {
      const control = await focus();
      if (control && isWanted(control)) return control;
      await page.keyboard.press(key);
    }
    assert.fail(`${key} never reaches ${isWanted}`);
  }

  async function use(name, key) {
    await tabTo((control) => control.name.startsWith(name), key);
    await press('Enter');
  }

  async function pick(names, columns) {
    let at = Number((await tabTo(({ role }) => role === 'gridcell', 'Shift+Tab')).cell);
    for (const name of names.split(' ')) {
      const [column, row] = [name.charCodeAt(0) - 97, name.slice(1) - 1];
      const steps = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
      await press(
        ...steps(column - (at % columns), 'ArrowLeft', 'ArrowRight'),
        ...steps(row - Math.floor(at / columns), 'ArrowUp', 'ArrowDown'),
        'Space',
      );
      at = row * columns + column;
    }
  }

  /** Waits until this has been said since the last check, in this order, and returns all that was. */
  async function hears(...expected) {
    const source = (words) => words.source ?? words.replace(/[.+?()]/g, '\\$&');
    const pattern = expected.map(source).join('[^]*');
    const said = () => page.evaluate(() => window.spoken.join('\n'));
    await page
      .waitForFunction((all) => new RegExp(all, 'im').test(window.spoken.join('\n')), pattern)
      .catch(async () => assert.fail(`${pattern} is not in ${await said()}`));
    // Words that are cut short sooner than this are said again.
    await page.evaluate((ms) => new Promise((done) => setTimeout(done, ms)), TIME_TO_HEAR);
    assert.notEqual(await focus(), null);
    assert.deepEqual(page.problems, []);
    return page.evaluate(() => window.spoken.splice(0).join('\n'));
  }

  const state = () => page.evaluate(() => document.getElementById('widget').state);
  return { page, focus, press, tabTo, use, pick, hears, state };
}

describe('a whole game by keyboard alone', () => {
  it('the L-game, and a new game after it', async () => {
    const reader = await readerOf('l-game-board', { computer: 'none' });
    await reader.pick('c1 d1 d2 d3', 4);
    await reader.hears('Your L is on c1 d1 d2 d3.', 'Now tap a disc to move it, or skip that.');
    await reader.use('Skip disc');
    await reader.hears('Red: L to c1 d1 d2 d3.', /Blue to move\./);
    await reader.pick('b1 b2 b3 c3 a1 a3', 4);
    await reader.hears(
      'Blue: L to b1 b2 b3 c3. Disc from a1 to a3.',
      'Red cannot move. Blue wins!',
    );
    await reader.use('New game');
    await reader.hears(/Red to move\./);
  });

  /** Takes all that it can each turn, beside an engine that says what should be announced. */
  async function playOut(options, choose) {
    const game = createGame(options);
    const reader = await readerOf('empires-board', { ...options, computer: 'none' });
    // Left running, the board would make forced passes by itself.
    await reader.page.evaluate(() => document.getElementById('widget').pause());
    while (!game.result) {
      const [player, cells] = [game.turn, game.takeable()];
      if (cells.length > 0) await choose(reader, cells, game);
      await reader.use(cells.length > 0 ? 'Confirm' : 'Pass', cells.length ? 'Tab' : 'Shift+Tab');
      game.play(cells.join(' ') || 'pass');
      const deed = cells.length > 0 ? `took .* and has ${game.total(player)}\\.` : '.*passed\\.';
      const ending = game.result
        ? [new RegExp(`${game.result.winners[0]} \\(\\d+\\) wins!`, 'i')]
        : [];
      await reader.hears(new RegExp(`^${player} ${deed}`, 'i'), ...ending);
    }
    assert.deepEqual((await reader.state()).result, game.result);
  }

  for (const game of ['kings', 'queens']) {
    it(game, () =>
      playOut({ game, players: 2, seed: 8 }, (reader, cells, { index, match }) =>
        index < 2
          ? reader.pick(cells.join(' '), match.deal.columns)
          : reader.use('Take all', 'Shift+Tab'),
      ),
    );
  }

  it('Empires on the map', () =>
    playOut({ size: '13x2', order: 'a1 m2', seed: 1 }, async (reader, cells) => {
      await reader.tabTo(({ role }) => role === 'grid', 'Shift+Tab');
      // Each turn begins on the first cell that can be taken.
      await reader.press(...cells.flatMap(() => ['n', 'Enter']).slice(1));
      await reader.hears(`Chosen: ${cells[0]}`);
    }));

  it('Empires against the computer, from picking a cell', async () => {
    const reader = await readerOf('empires-board', { layout: '5 2 3' });
    await reader.pick('a1', 3);
    await reader.use('Start here');
    await reader.pick('b1', 3);
    await reader.use('Confirm');
    await reader.hears('a1 took b1 and has 7. Out of the game: b1.');
    await reader.hears('c1 had nothing to take, and passed.');
    await reader.pick('c1', 3);
    await reader.use('Confirm');
    await reader.hears('a1 took c1 and has 10. Out of the game: c1.', 'a1 (10) wins!');
  });

  it('the panels for a treaty and a new game', async () => {
    const reader = await readerOf('empires-board', { players: 3, seed: 8, computer: 'none' });
    await reader.use('Treaty');
    await reader.tabTo(({ name }) => name.startsWith('Spades'));
    await reader.press('Space');
    await reader.use('Propose');
    await reader.use('Accept');
    await reader.hears(/^Treaty signed: /);
    await reader.use('New game');
    await reader.use('Same deal again');
    assert.deepEqual((await reader.state()).moves, []);
  });
});

describe('a puzzle by keyboard alone', () => {
  const RIGHT = /Right! /;

  for (const [tag, options, children] of [
    ['l-game-puzzle', { position: L_POSITION }, choices('d2 d3 c4 d4', 'b2 b3 c3 d3 c2-b1')],
    ['empires-puzzle', { layout: CARDS }, choices('b1', 'b1 a2 c2')],
    ['digit-strength-puzzle', { numbers: '43 38' }],
  ]) {
    it(`${tag} with choices, after a hint and a mistake`, async () => {
      const reader = await readerOf(tag, options, children);
      await reader.use('Hint');
      await reader.hears(/force a win|last digit/);
      await reader.use('A:');
      await reader.hears(/Not this one\. /);
      await reader.use('Try again');
      await reader.use('B:');
      await reader.hears(RIGHT);
      assert.equal((await reader.state()).score, 35);
    });
  }

  for (const [goal, position, target] of [
    ['best', 'oRR./.RoB/.R.B/..BB'],
    ['win', L_POSITION],
    ['survive', 'RRRo/RBBB/.B.o/....', 2],
  ]) {
    it(`l-game-puzzle with the goal “${goal}”, by following its spoken hints`, async () => {
      const reader = await readerOf('l-game-puzzle', { position, goal, ...(target && { target }) });
      for (let turn = 0; turn < (goal === 'best' ? 1 : 2); turn++) {
        if (turn > 0) await reader.hears('Blue: L to');
        await reader.use('Hint');
        await reader.press('Enter');
        let hint = await reader.hears('Put your L on');
        // A move that leaves the discs alone has no third hint.
        if ((await reader.focus()).name === 'Another hint') {
          await reader.press('Enter');
          hint += await reader.hears('Disc from');
        }
        const [, cells] = /Put your L on (.*?)\./.exec(hint);
        const disc = /Disc from (\w+) to (\w+)/.exec(hint)?.slice(1);
        await reader.pick([cells, ...(disc ?? [])].join(' '), 4);
        if (!disc) await reader.press('s');
      }
      await reader.hears(RIGHT);
      assert.equal((await reader.state()).solved, true);
    });
  }

  for (const [options, cells, sum] of [
    [{ goal: 'strongest' }, 'b1 a2 c2', '19 + 10 + 4 + 6 = ?'],
    [{ goal: 'safe', layout: '2C 10S 7D AH / 4H KD 5C KS' }, 'b1 a2', '19 + 10 + 4 = ?'],
    [{ goal: 'total', target: 29 }, 'b1', '19 + 10 = ?'],
  ]) {
    it(`empires-puzzle with the goal “${options.goal}”`, async () => {
      const reader = await readerOf('empires-puzzle', { layout: CARDS, ...options });
      await reader.pick(cells, 4);
      await reader.hears(sum);
      await reader.use('Check');
      await reader.hears(RIGHT);
    });
  }

  for (const [task, numbers, tiles] of [
    ['order', '38 43 59', ['59', '38', '43']],
    ['build', '4 5 7 10', ['4', '5', '10']],
  ]) {
    it(`digit-strength-puzzle with the task “${task}”`, async () => {
      const reader = await readerOf('digit-strength-puzzle', { task, numbers });
      for (const tile of tiles) await reader.use(tile);
      await reader.hears(`Your answer: ${tiles[0]}`);
      await reader.use('Check');
      await reader.hears(RIGHT);
    });
  }

  it('a set, through to its results and a restart', async () => {
    const puzzle = '<digit-strength-puzzle numbers="43 38"></digit-strength-puzzle>';
    const reader = await readerOf('puzzle-set', {}, puzzle + puzzle.replace('38', '59'));
    await reader.use('B:');
    await reader.hears(RIGHT);
    await reader.use('Next');
    assert.equal((await reader.focus()).name, 'Step 2 of 2');
    await reader.use('B:');
    await reader.hears(RIGHT, 'All solved!');
    await reader.use('Results');
    assert.deepEqual((await reader.focus()).role, 'group');
    await reader.use('Start again');
    await reader.use('Erase my progress', 'Shift+Tab');
    assert.deepEqual(
      [(await reader.focus()).name, (await reader.state()).solved],
      ['Step 1 of 2', 0],
    );
  });
});
