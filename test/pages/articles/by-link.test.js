import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { assertOnScreen, SMALL_PHONE } from '../../support/screens.js';
import { assertAccessible, button, LOADER, playL, press, SAFE_OPENING } from './support.js';
import { shows, stateOf, takeCards, TRAP, usePages } from './support.js';

const pages = usePages();

const BOARD = '<l-game-board id="it" by-link></l-game-board>';
const frozen = JSON.parse(
  readFileSync(new URL('../../fixtures/by-link-1.json', import.meta.url), 'utf8'),
);

let folder;
before(async () => (folder = await mkdtemp(join(tmpdir(), 'boardlets-'))));
after(() => rm(folder, { recursive: true }));

/** Writes the one page that both friends open, and gives its address. */
function publish(body = BOARD) {
  const file = join(folder, 'game.html');
  const head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Game</title>';
  writeFileSync(file, `${head}<meta name="viewport" content="width=device-width">${LOADER}${body}`);
  return pathToFileURL(file).href;
}

/** Someone with a browser of their own. */
async function person(url, options) {
  const page = await pages.fresh(options);
  const board = page.locator('#it');
  const follow = async (link) => {
    await page.goto('about:blank');
    await page.goto(link);
    await shows(board, 'board');
  };
  await follow(url);
  return {
    page,
    board,
    follow,
    moves: async () => (await stateOf(board)).moves,
    hears: (words) => shows(board, 'news', words),
    async answer(move, play = playL) {
      await play(board, move);
      return board.getByRole('textbox', { name: 'The link to send' }).inputValue();
    },
  };
}

/** Two friends, three moves into a game, and the link of each move. */
async function threeMovesIn() {
  const red = await person(publish());
  const first = await red.answer(TRAP[0]);
  const blue = await person(first);
  const second = await blue.answer(TRAP[1]);
  await red.follow(second);
  return { red, blue, links: [first, second, await red.answer(TRAP[2])] };
}

describe('a game by link', () => {
  it('is played to its end, and each link shows the friend’s move', async () => {
    const { red, blue, links } = await threeMovesIn();
    let link = links[2];
    for (const [index, move] of TRAP.slice(3).entries()) {
      const mover = index % 2 ? red : blue;
      await mover.follow(link);
      await mover.hears(`Your friend has moved. ${index % 2 ? 'Blue' : 'Red'}: L to`);
      link = await mover.answer(move);
    }
    await shows(blue.board, 'link', 'show how the game ended');
    await red.follow(link);
    await shows(red.board, 'status', 'Blue wins!');
    assert.deepEqual(await red.moves(), TRAP);
  });

  it('waits for the reply, through a reload, and can be taken back', async () => {
    const red = await person(publish());
    const link = await red.answer(TRAP[0]);
    await red.page.reload();
    assert.equal(await red.board.locator('[part=link] input').inputValue(), link);
    assert.equal(await button(red.board, 'Rotate').count(), 0);
    await press(red.board, 'Take my move back');
    assert.notEqual(await red.answer(SAFE_OPENING), link);
    assert.deepEqual(await red.moves(), [SAFE_OPENING]);
  });

  it('makes nothing of a link that a reload finds still in the address', async () => {
    const first = await (await person(publish())).answer(TRAP[0]);
    const blue = await person(first);
    const reloaded = async () => {
      await blue.page.reload();
      await shows(blue.board, 'board');
      return [await blue.moves(), await blue.board.locator('[part=news]').allInnerTexts()];
    };
    assert.match((await reloaded())[1].join(), /^Your friend has moved/);
    await blue.answer(TRAP[1]);
    assert.deepEqual(await reloaded(), [TRAP.slice(0, 2), []]);
    await press(blue.board, 'New game');
    await press(blue.board, 'Erase the game');
    assert.deepEqual(await reloaded(), [[], []]);
    await blue.answer(SAFE_OPENING);
    assert.deepEqual(await reloaded(), [[SAFE_OPENING], []]);
  });

  it('has no treaties unless the author asks, since the others are not there to agree', async () => {
    const offered = [];
    for (const more of ['', 'treaties="on"']) {
      const { board } = await person(
        publish(`<empires-board id="it" by-link ${more}></empires-board>`),
      );
      await button(board, 'Pass').waitFor();
      offered.push(await button(board, 'Treaty').count());
    }
    assert.deepEqual(offered, [0, 1]);
  });

  it('opens at its own board, and keeps the page’s query, anchor and history', async () => {
    const others = '<l-game-board by-link></l-game-board><div style="height:2000px"></div>';
    const url = `${publish(`<h1 id="top">Top</h1>${others}${BOARD}<div style="height:900px"></div>`)}?p=1&q=a%20b#/post/7`;
    const link = await (await person(url)).answer(TRAP[0]);
    assert.match(link, /\?p=1&q=a%20b&boardlets=1\.[\w.-]+#\/post\/7$/);
    const { page, board, hears } = await person(link, SMALL_PHONE);
    await board.locator('[part=news]:focus').waitFor();
    await hears('Your friend has moved.');
    await assertOnScreen(page, board.locator('[part=news]'), board.locator('[part=board]'));
    assert.deepEqual(
      [page.url(), (await stateOf(page.locator('l-game-board').first())).index],
      [link, 0],
    );
    await button(board, 'How to play').waitFor();
    await assertAccessible(page);
    await page.evaluate(() => (location.hash = 'top'));
    await page.waitForTimeout(300);
    await assertOnScreen(page, page.locator('h1'));
  });

  it('goes to the share sheet, or else to the clipboard, or else asks to be copied', async () => {
    const { page, board, answer } = await person(publish());
    await page.evaluate(() => {
      navigator.share = async ({ url }) => void (window.shared = url);
      navigator.clipboard.writeText = async (text) => void (window.copied = text);
    });
    const link = await answer(TRAP[0]);
    await press(board, 'Send link');
    await press(board, 'Copy link');
    await shows(board, 'link', 'The link is copied.');
    assert.deepEqual(await page.evaluate(() => [window.shared, window.copied]), [link, link]);
    await page.evaluate(() => {
      navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error('No'));
    });
    await press(board, 'Send link');
    await shows(board, 'link', 'copy it yourself');
  });

  it('goes round three players of Kings, and passes for one who has nothing to take', async () => {
    const table = 'layout="KD AS 2C KC / 3D 4H 5H 2S / KS 6C 7C 8C"';
    const diamonds = await person(
      publish(`<empires-board id="it" by-link ${table}></empires-board>`),
    );
    const clubs = await person(await diamonds.answer('b1', takeCards));
    const spades = await person(await clubs.answer('c1 d2', takeCards));
    const link = await spades.answer('b3', takeCards);
    await shows(spades.board, 'link', 'whoever plays Clubs');
    await clubs.follow(link);
    assert.deepEqual(await clubs.moves(), ['b1', 'c1 d2', 'b3', 'pass']);
    await clubs.hears(/Spades took b3.*Diamonds had nothing/);
  });

  it('in Kings deals the friend the same cards, and says that hidden ones are no secret', async () => {
    const first = await person(
      publish('<empires-board id="it" by-link players="2" cards="hidden"></empires-board>'),
    );
    const move = await first.board.evaluate((it) => it.model.session.game.takeable()[0]);
    const link = await first.answer(move, takeCards);
    await shows(first.board, 'link', 'The face-down cards are not secret.');
    await assertAccessible(first.page);
    const second = await person(link);
    await shows(second.board, 'news', `took ${move}`);
    const saved = ({ board }) => board.evaluate((it) => it.save());
    assert.equal(await saved(second), await saved(first));
  });
});

describe('a game that is further on is not replaced by', () => {
  const THREE = TRAP.slice(0, 3);

  it('an old link, or Back', async () => {
    const { red, links } = await threeMovesIn();
    for (const link of links.slice(0, 2)) {
      await red.follow(link);
      await red.hears('This link is old.');
      assert.deepEqual(await red.moves(), THREE);
    }
  });

  it('a damaged link, a newer one, or one for another board', async () => {
    const { red, links } = await threeMovesIn();
    const [, link] = links;
    for (const [changed, words] of [
      [link.slice(0, -12), 'damaged or cut short'],
      [link.replace(/.{20}$/, 'x$&'), 'damaged or cut short'],
      [link.replace(/=.*/, '=%3Cb%3E'), 'damaged or cut short'],
      [link.replace('=1.', '=2.'), 'a newer version'],
      [link.replace(/=.*/, `=${frozen.games[1].link}`), 'made for another board'],
    ]) {
      await red.follow(changed);
      await red.hears(words);
      assert.deepEqual(await red.moves(), THREE);
    }
  });

  it('a link from before the author changed the board', async () => {
    const link = await (await person(publish())).answer(TRAP[0]);
    publish(BOARD.replace('by-link', 'by-link rules="misere"'));
    const blue = await person(link);
    await blue.hears('before this one was changed');
    assert.deepEqual(await blue.moves(), []);
  });

  it('another game, unless the reader asks, and then it comes back with its next link', async () => {
    const { red, blue, links } = await threeMovesIn();
    await red.follow(await (await person(publish())).answer(SAFE_OPENING));
    await red.hears('from another game');
    assert.deepEqual(await red.moves(), THREE);
    await press(red.board, 'Open the link’s game');
    assert.deepEqual(await red.moves(), [SAFE_OPENING]);
    await blue.follow(links[2]);
    await red.follow(await blue.answer(TRAP[3]));
    assert.deepEqual(await red.moves(), TRAP.slice(0, 4));
  });

  it('the last link of a game that the reader has left for a new one', async () => {
    const first = await (await person(publish())).answer(TRAP[0]);
    const blue = await person(first);
    await blue.board.evaluate((it) => it.reset());
    await blue.answer(SAFE_OPENING);
    await blue.follow(first);
    await blue.hears('from another game');
    assert.deepEqual(await blue.moves(), [SAFE_OPENING]);
  });

  it('a move that the friend has since changed', async () => {
    const { red, blue } = await threeMovesIn();
    await press(blue.board, 'Take my move back');
    await red.follow(await blue.answer('b2 c2 b3 b4'));
    await red.hears('differ from your copy');
    assert.deepEqual(await red.moves(), THREE);
  });

  it('a move in a tab that was left behind', async () => {
    const first = await (await person(publish())).answer(TRAP[0]);
    const blue = await person(first);
    const behind = await blue.page
      .evaluateHandle(() => void window.open(location.href))
      .then(() => blue.page.context().pages()[1] ?? blue.page.context().waitForEvent('page'));
    await shows(behind, 'news');
    await blue.answer(TRAP[1]);
    await playL(behind.locator('#it'), 'b2 c2 b3 b4');
    await shows(behind, 'news', 'gone on in another tab');
    assert.deepEqual((await stateOf(behind.locator('#it'))).moves, TRAP.slice(0, 2));
  });
});

describe('version 1', () => {
  for (const { markup, link, stored, moves } of frozen.games) {
    it(`of the link and of the stored games opens whole: ${markup}`, async () => {
      const url = publish(markup);
      const guest = await person(`${url}?boardlets=${link}`);
      assert.deepEqual(await guest.moves(), moves);
      const owner = await person(url);
      await owner.page.evaluate((text) => localStorage.setItem('game:by-link', text), stored);
      await owner.follow(url);
      assert.deepEqual(await owner.moves(), moves);
      await shows(owner.board, 'link');
    });
  }
});
