import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { centreOf, PHONE, scriptTag } from '../../support/pages.js';
import { SMALL_PHONE } from '../../support/screens.js';
import { assertAccessible, button, CARDS, cell, LOADER, playL, press } from './support.js';
import { shows, SLIP, stateOf, STUDY, takeCards, TRAP, usePages } from './support.js';

const pages = usePages();

const note = (at, more = '') => `<move-note hidden at="${at}" ${more}>Note ${at}.</move-note>`;
const NOTES = ['0', '1a', '2', '2b', '3c'].map((at) => note(at)).join('');
const study = (more = '', notes = NOTES) =>
  `<l-game-board id="it" mode="replay" moves="${STUDY}" ${more}>${notes}</l-game-board>`;
const kings = (more, notes = '') =>
  `<empires-board id="it" mode="replay" layout="${CARDS}" ${more}>${notes}</empires-board>`;

async function open(markup, options, scripts = LOADER) {
  const page = await pages.open(scripts + markup, options);
  await page.waitForFunction(() => window.it.model?.companion);
  return page.locator('#it');
}

const placeOf = async (board) => {
  const { index, line = 'main' } = await stateOf(board);
  return [index, line];
};
const notesOn = (board) =>
  board.evaluate((element) =>
    [...element.children]
      .filter((child) => child.checkVisibility({ visibilityProperty: true }))
      .map((child) => child.textContent),
  );

describe('a replay with variations', () => {
  it('is stepped into and out of by touch, with the notes of each line', async () => {
    const board = await open(study('at="2"'), SMALL_PHONE);
    assert.deepEqual(await notesOn(board), ['Note 2.']);
    await button(board, 'See 2b instead').tap();
    await shows(board, 'remark', 'Variation b, in place of move 2.');
    assert.deepEqual(await placeOf(board), [2, [TRAP[0], SLIP[0]]]);
    assert.deepEqual([await notesOn(board), (await stateOf(board)).moves], [['Note 2b.'], TRAP]);
    await button(board, 'Next').tap();
    await press(board, 'See 3c instead');
    assert.deepEqual(await notesOn(board), ['Note 3c.']);
    await shows(board, 'remark', 'Variation c, in place of move 3b.');
    await assertAccessible(board.page());
    await press(board, 'Variation b');
    assert.deepEqual(await placeOf(board), [3, [TRAP[0], ...SLIP]]);
    await press(board, 'Main line');
    assert.deepEqual(await placeOf(board), [2, 'main']);
  });

  it('opens within a variation, and Back leads out of it', async () => {
    const board = await open(study('at="3c"'));
    assert.deepEqual(await notesOn(board), ['Note 3c.']);
    await press(board, 'Back');
    assert.deepEqual(await notesOn(board), ['Note 2b.']);
    await press(board, 'Back');
    assert.deepEqual(await placeOf(board), [1, 'main']);
  });

  it('lists every line, which Up and Down go through as it is written', async () => {
    const board = await open(study('at="1"'));
    const current = board.locator('[part=moves] [aria-current=true]');
    assert.match(await current.ariaSnapshot(), /1 Red d1 d2 c3 d3 a1-c1 Mistake/);
    await current.focus();
    const visited = [];
    for (let count = 0; count < 6; count++) {
      await board.page().keyboard.press('ArrowDown');
      visited.push(await current.and(board.locator(':focus')).locator('small').innerText());
    }
    assert.deepEqual(visited, ['1a', '2', '2b', '3b', '3c', '3']);
  });

  it('works the same in Kings', async () => {
    const board = await open(kings('moves="b1! (a2 c2?, d1), d1" at="1"', note('2a')));
    await press(board, 'See 1a instead');
    await press(board, 'Next');
    assert.deepEqual(
      [await placeOf(board), await notesOn(board)],
      [[2, ['a2 c2', 'd1']], ['Note 2a.']],
    );
    await assertAccessible(board.page());
  });
});

describe('Left, Right, Home and End', () => {
  for (const [name, markup, last] of [
    ['the L-game', study(), 6],
    ['Kings', kings('moves="b1, d1, a2"'), 3],
    [
      'a map',
      '<empires-board id="it" mode="replay" size="30x20" seed="1" moves="pass, pass, pass"></empires-board>',
      3,
    ],
  ]) {
    it(`step ${name} from every stop of the Tab key`, async () => {
      const board = await open(`<button>Before</button>${markup}<button>After</button>`);
      const { keyboard } = board.page();
      let stops = 0;
      for (let presses = 1; presses < 20; presses++) {
        await board.evaluate((it) => it.goTo(1));
        await button(board.page(), 'Before').focus();
        for (let count = 0; count < presses; count++) await keyboard.press('Tab');
        if (!(await board.evaluate((it) => it.matches(':focus-within')))) break;
        // A slider and a menu have these keys for themselves.
        if (await board.locator(':is(input, select):focus').count()) continue;
        const indexes = [];
        for (const key of ['End', 'ArrowLeft', 'Home', 'ArrowRight']) {
          await keyboard.press(key);
          indexes.push((await stateOf(board)).index);
        }
        assert.deepEqual(indexes, [last, last - 1, 0, 1]);
        stops++;
      }
      assert.ok(stops >= 5, `${stops} stops`);
    });
  }
});

describe('the commentary', () => {
  it('comes before all else, and Next stays under the finger', async () => {
    const long = `<move-note hidden at="2">${'A long note. '.repeat(9)}</move-note>`;
    for (const more of ['', 'annotate']) {
      const board = await open(study(more, note(0) + long), SMALL_PHONE);
      const topOf = async (locator) =>
        (await locator.boundingBox()).y + (await board.evaluate(() => scrollY));
      assert.ok(
        (await topOf(board.locator('[part=note]'))) < (await topOf(board.locator('[part=status]'))),
      );
      const tops = [];
      for (let count = 0; count < 5; count++) {
        tops.push(await topOf(button(board, 'Next')));
        await press(board, 'Next');
      }
      assert.ok(Math.max(...tops) - Math.min(...tops) < 2, tops.join());
    }
  });
});

describe('Try a move', () => {
  it('plays on from any position, unheard by the page, and goes back to the text', async () => {
    const board = await open(study('at="2b"'));
    await board.evaluate((element) => {
      window.heard = [];
      for (const type of ['before-move', 'move', 'game-over'])
        element.addEventListener(type, () => window.heard.push(type));
    });
    await press(board, 'Try a move');
    await playL(board, 'a1 b1 a2 a3');
    await shows(board, 'remark', /your own moves.*Blue (can )?wins?/);
    await playL(board, 'b2 b3 b4 c4 d4-d3');
    await shows(board, 'status', 'Blue wins!');
    assert.deepEqual((await stateOf(board)).moves, TRAP);
    await press(board, 'Back to the text');
    assert.deepEqual(
      [await notesOn(board), await board.evaluate(() => window.heard)],
      [['Note 2b.'], []],
    );
  });

  it('works in Kings, where Undo stops at the text', async () => {
    const board = await open(kings('moves="b1, d1" at="1"'));
    await press(board, 'Try a move');
    await takeCards(board, 'c2');
    assert.deepEqual(await placeOf(board), [2, ['b1', 'c2']]);
    await press(board, 'Undo');
    assert.equal(await button(board, 'Undo').getAttribute('aria-disabled'), 'true');
    await press(board, 'Back to the text');
    assert.deepEqual(await placeOf(board), [1, 'main']);
  });
});

describe('a double tap', () => {
  for (const [name, more, expected] of [
    ['See 2b instead', 'at="2"', [2, [TRAP[0], SLIP[0]]]],
    ['Main line', 'at="2b"', [2, 'main']],
    ['Try a move', 'at="1"', [1, [TRAP[0]]]],
  ]) {
    it(`on ${name} counts once`, async () => {
      const board = await open(study(more), PHONE);
      const { x, y } = await centreOf(button(board, name));
      for (let count = 0; count < 2; count++) await board.page().touchscreen.tap(x, y);
      assert.deepEqual(await placeOf(board), expected);
    });
  }
});

describe('a drawing', () => {
  const counts = (board) =>
    Promise.all(
      ['arrow', 'highlight', 'ghost'].map((part) => board.locator(`[part=${part}]`).count()),
    );

  it('of the board goes with its opening position, and that of a note with the note', async () => {
    const drawn = note('1a', `arrows="red a1-b1 d4-c4" ghost="blue b2 c2 b3 b4"`);
    const board = await open(study('highlights="a1 b1 yellow c3"', drawn));
    assert.deepEqual(await counts(board), [0, 3, 0]);
    await press(board, 'Next');
    assert.deepEqual(await counts(board), [0, 0, 0]);
    await press(board, 'See 1a instead');
    assert.deepEqual(await counts(board), [2, 0, 1]);
    const speech = board.locator('#speech', {
      hasText: 'A ghost of the blue L is on b2 c2 b3 b4.',
    });
    assert.match(await speech.textContent(), /Red arrow from a1 to b1\./);
  });

  it('covers the very cells that it names, on cards and on a map', async () => {
    const board = await open(kings('highlights="c2"'));
    const [frame, card] = await Promise.all(
      [board.locator('[part=highlight]'), cell(board, 'c2')].map((each) => each.boundingBox()),
    );
    const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    assert.ok(Math.hypot(...middle(frame).map((value, axis) => value - middle(card)[axis])) < 2);
    const map = await open(
      '<empires-board id="it" mode="diagram" size="30x20" seed="1" highlights="t10"></empires-board>',
    );
    const [mark, canvas] = await Promise.all(
      [map.locator('[part=highlight]'), map.locator('canvas').first()].map((each) =>
        each.boundingBox(),
      ),
    );
    const [x, y] = middle(mark);
    assert.deepEqual(
      [((x - canvas.x) / canvas.width) * 30, ((y - canvas.y) / canvas.height) * 20].map(Math.floor),
      [19, 9],
    );
  });

  it('is part of what a diagram says', async () => {
    const board = await open('<l-game-board id="it" mode="diagram" arrows="a1-a4"></l-game-board>');
    assert.match(await board.ariaSnapshot(), /Green arrow from a1 to a4/);
  });

  for (const [markup, message] of [
    [study('arrows="a1"'), /^arrows: “a1” is not an arrow between two cells/],
    [study('ghost="a1 a2 a3 a4"'), /^ghost: .*L/],
    [study('', note('2b', 'highlights="e9"')), /^move-note 2b: highlights: “e9”/],
    [study('arrows="orange a1-b1"'), /^arrows: “orange” is not one of green, red, blue, yellow$/],
    [study('', note('2d')), /^move-note: at: there is no variation d$/],
    [
      kings('', note(0, 'ghost="a1 b1 c1 a2"')),
      /^move-note 0: ghost: only the L-game has a ghost$/,
    ],
  ]) {
    it(`that is wrong is named: ${message.source}`, async () => {
      const page = await pages.open(LOADER + markup);
      await shows(page, 'error');
      assert.match(await page.evaluate(() => window.it.error.message), message);
    });
  }
});

describe('annotate', () => {
  it('marks the L-game’s mistakes, and adds a line that does better', async () => {
    const moves = [TRAP[0], SLIP[0]];
    const board = await open(
      `<l-game-board id="it" mode="replay" annotate at="2" moves="${moves}"></l-game-board>`,
    );
    await shows(
      board,
      'remark',
      'throws away a win for Blue. Nobody wins with best play. Better: L to b2 c2 b3 b4. Disc from d4 to c4.',
    );
    assert.deepEqual(await board.locator('[part=mark]').allInnerTexts(), ['?', '!', '?', '!']);
    await press(board, 'See 2b instead');
    await press(board, 'End');
    const { result, moves: main } = await stateOf(board);
    assert.deepEqual([result.winners, main], [['blue'], moves]);
  });

  it('in Kings gives the totals in reach and who could attack, and no verdict', async () => {
    const board = await open(kings('annotate at="1" moves="c2"'));
    await shows(
      board,
      'remark',
      'There were 7 possible totals, from 19 to 39. The strongest were 39, 29 and 19. With 25, this empire could be attacked by Spades (19).',
    );
    assert.equal(await board.locator('[part=mark]').count(), 0);
  });
});

describe('with a bundle', () => {
  for (const scripts of [
    ['l-game', 'articles'],
    ['articles', 'boardlets'],
  ]) {
    it(`everything comes with ${scripts.join(' and then ')}`, async () => {
      const board = await open(
        study('at="3c" lang="ru"'),
        {},
        scripts.map((name) => scriptTag(name)).join(''),
      );
      await shows(board, 'remark', 'Вариант c');
      assert.deepEqual(await notesOn(board), ['Note 3c.']);
    });
  }

  it('alone, the main line works and the console names the missing script', async () => {
    const page = await pages.open(scriptTag() + study('at="2"'));
    const board = page.locator('#it');
    await page.waitForFunction(() => window.it.warnings.length > 0);
    assert.deepEqual(await notesOn(board), ['Note 2.']);
    assert.deepEqual(
      await board.evaluate(({ warnings }) => warnings.map(({ message }) => message)),
      ['moves: this needs the script articles.min.js on the page too'],
    );
    await press(board, 'End');
    assert.deepEqual(await placeOf(board), [6, 'main']);
  });
});
