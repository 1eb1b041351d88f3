import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { after, afterEach, before, describe, it } from 'node:test';
import {
  attribute,
  button,
  cell,
  choose,
  exported,
  field,
  markup,
  menu,
  paste,
  PUZZLE,
  section,
  settled,
  SET,
  startSite,
  tap,
  verdicts,
} from '../../support/builder.js';
import { centreOf, PHONE } from '../../support/pages.js';

const POSITION = '..oR/B.oR/B.RR/BB..';
const QUESTION = 'Question (leave it blank for the usual one)';
const TABLE =
  '<empires-puzzle layout="9C 4H 5C / 5S AC 3D / KC 8S KS" turn="clubs"></empires-puzzle>';

describe('the builder', () => {
  let site;
  before(async () => (site = await startSite()));
  afterEach(() => site.closePages());
  after(() => site.close());

  async function open(text) {
    const page = await site.builder();
    await paste(page, text);
    return page;
  }

  it('arranges L pieces by tapping and dragging', async () => {
    const page = await open(`<l-game-puzzle position="${POSITION}"></l-game-puzzle>`);
    const board = section(page, 'Position');
    await tap(board, 'c1 a1');
    const [from, to] = [await centreOf(cell(board, 'c2')), await centreOf(cell(board, 'b1'))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
    assert.deepEqual(await markup(page), [
      '<l-game-puzzle position="oo.R/B..R/B.RR/BB.." lang="en">',
      '</l-game-puzzle>',
    ]);
    assert.deepEqual(page.problems, []);
  });

  it('drops only the choices that a new position rules out, and none that has feedback', async () => {
    const page = await open(PUZZLE);
    const board = section(page, 'Position');
    await tap(board, 'c1 d4');
    assert.deepEqual(await verdicts(page), [
      'A Not allowed: d4 holds a disc.',
      'B Red wins in 3 moves.',
      'C Nobody wins.',
    ]);
    await page.getByText('Mend this before publishing: Choice A: Move: ').waitFor();
    await button(page, 'Undo').click();
    await tap(board, 'c1 b1');
    await page.getByText('These no longer fit, and were cleared: Choice C.').waitFor();
    assert.equal(await field(page, 'Move').count(), 2);
    await button(page, 'Undo this').click();
    assert.equal((await verdicts(page)).length, 3);
  });

  it('arranges an Empires table: cards, owners, capitals and size', async () => {
    const page = await open(TABLE);
    const table = section(page, 'Position');
    await tap(table, 'a1 b1 c1');
    await menu(table, 'On c1').selectOption('7H');
    await button(table, 'Clubs').click();
    await tap(table, 'a2');
    await button(table, 'Capital').click();
    await tap(table, 'a2');
    assert.equal(await attribute(page, 'layout'), '4H 9C 7H / 5S AC 3D / KC 8S KS');
    assert.equal(await attribute(page, 'owners'), '. . . / clubs* . . / clubs . spades*');
    await menu(table, 'Columns').selectOption('4');
    assert.equal(await attribute(page, 'owners'), '. . . . / clubs* . . . / clubs . spades* .');
    assert.match((await markup(page))[0], /layout="4H 9C 7H \w+ \/ 5S AC 3D \w+ \/ KC 8S KS \w+"/);
  });

  it('plays to an L position', async () => {
    const page = await open(`<l-game-puzzle position="${POSITION}"></l-game-puzzle>`);
    const board = section(page, 'Position');
    await button(board, 'Play to it').click();
    await tap(board, 'b1 b2 b3 c3');
    await button(board, 'Skip disc').click();
    assert.equal(
      (await markup(page))[0],
      '<l-game-puzzle position=".Ro./BRo./BRR./BB.." turn="blue" lang="en">',
    );
  });

  it('plays to an Empires position, and adds its choices by making the moves', async () => {
    const page = await open(TABLE);
    const take = async (scope, cells) => {
      await tap(scope, cells);
      await button(scope, 'Confirm').click();
    };
    await button(page, 'Play to it').click();
    await take(section(page, 'Position'), 'a2');
    assert.equal(await attribute(page, 'owners'), '. . . / clubs . . / clubs* . spades*');
    assert.equal(await attribute(page, 'turn'), 'spades');
    await button(page, 'Add choices').click();
    const choices = section(page, 'Choices').first();
    await take(choices, 'b3');
    await take(choices, 'c2');
    const [first, second] = await verdicts(page);
    assert.match(first, /^A Right\. Total 27, strength 0\.72\./);
    assert.match(second, /^B Wrong\. Total 22, strength 0\.22\./);
  });

  it('makes a puzzle from the keyboard alone', async () => {
    const page = await site.builder({ permissions: ['clipboard-read', 'clipboard-write'] });
    await paste(page, '<l-game-puzzle position="BBBR/o.BR/.oRR/...."></l-game-puzzle>');
    await button(page, 'Open').focus();
    const { keyboard } = page;
    const hasFocus = (target) => target.evaluate((element) => element.matches(':focus-within'));
    async function tabTo(target, key = 'Tab') {
      for (let presses = 0; !(await hasFocus(target)); presses++) {
        assert.ok(presses < 80, `${target} cannot be reached`);
        await keyboard.press(key);
      }
    }
    async function enter(target, key) {
      await tabTo(target, key);
      await keyboard.press('Enter');
    }
    async function pick(cells) {
      for (const [column, row] of cells.split(' ')) {
        await keyboard.press('Control+Home');
        for (let x = 0; x < 'abcd'.indexOf(column); x++) await keyboard.press('ArrowRight');
        for (let y = 1; y < row; y++) await keyboard.press('ArrowDown');
        await keyboard.press('Enter');
      }
    }

    await tabTo(field(page, QUESTION));
    await keyboard.type('Best?');
    await tabTo(section(page, 'Position').getByRole('grid'));
    await pick('a2 d4');
    await enter(button(page, 'Add choices'));
    const choices = section(page, 'Choices');
    await tabTo(choices.getByRole('grid'));
    await pick('a3 a4 b4 c4 b3 d1');
    await pick('a2 a3 a4 b4 b3 c3');
    await tabTo(field(page, 'Feedback').last(), 'Shift+Tab');
    await keyboard.type('Why?');
    await button(page, 'Copy').waitFor();
    await enter(button(page, 'Copy'));
    await button(page, 'Copied').waitFor();

    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, await exported(page, 'Snippet'));
    assert.deepEqual(await markup(page), [
      '<l-game-puzzle position="BBBR/..BR/.oRR/...o" lang="en">',
      '<puzzle-prompt>Best?</puzzle-prompt>',
      '<puzzle-choice hidden move="a3 a4 b4 c4 b3-d1"></puzzle-choice>',
      '<puzzle-choice hidden move="a2 a3 a4 b4 b3-c3">Why?</puzzle-choice>',
      '</l-game-puzzle>',
    ]);
  });

  it('shows the engine’s verdict beside each move made, and the real widget as the preview', async () => {
    const page = await open(`<l-game-puzzle position="${POSITION}"></l-game-puzzle>`);
    const choices = section(page, 'Choices');
    await button(choices, 'Add choices').click();
    await tap(choices, 'd2 d3 c4 d4');
    await button(choices, 'Skip disc').click();
    await tap(choices, 'b2 b3 c3 d3 c2 b1');
    assert.deepEqual(await verdicts(page), [
      'A Wrong. Blue wins in 1 move.',
      'B Right. Red wins in 2 moves.',
    ]);

    await field(choices, 'Feedback').first().fill('Corners are traps.');
    const preview = section(page, 'Preview');
    await settled(page);
    await choose(preview, 'A');
    assert.match(await preview.locator('[part=feedback]').innerText(), /^Not this one\./);
    assert.equal(await preview.getByText('Corners are traps.').isVisible(), true);
  });

  it('generates a puzzle of each kind, and keeps the question', async () => {
    const page = await site.builder();
    for (const [kind, name] of [
      ['l-game-puzzle', 'position'],
      ['empires-puzzle', 'layout'],
      ['digit-strength-puzzle', 'numbers'],
    ]) {
      await menu(page, 'Kind').selectOption(kind);
      await field(page, QUESTION).fill('Mine');
      const starter = await attribute(page, name);
      await menu(page, 'Difficulty').selectOption('hard');
      await button(page, 'Generate a puzzle').click();
      assert.notEqual(await attribute(page, name), starter);
      assert.equal((await markup(page))[1], '<puzzle-prompt>Mine</puzzle-prompt>');
    }
  });

  it('writes out a seeded puzzle as the one that readers get', async () => {
    const page = await open('<l-game-puzzle seed="7" difficulty="hard"></l-game-puzzle>');
    const shown = () => settled(page).then(() => section(page, 'Preview').ariaSnapshot());
    const seeded = await shown();
    await button(page, 'Write it out for editing').click();
    assert.equal(await attribute(page, 'seed'), null);
    assert.equal(await shown(), seeded);
    assert.equal(await section(page, 'Position').getByRole('gridcell').count(), 16);
  });

  it('asks the usual question when the author’s is only spaces', async () => {
    const page = await site.builder();
    await field(page, QUESTION).fill(' \n');
    await settled(page);
    assert.equal(
      await page.locator('[part=prompt]').first().innerText(),
      'You are red, the hatched L. Which move is best?',
    );
    assert.match((await markup(page))[1], /^<puzzle-choice/);
  });

  it('records a replay with a note, and goes on from it later', async () => {
    const page = await site.builder();
    await menu(page, 'Kind').selectOption('l-game-board');
    await menu(page, 'Mode').selectOption('replay');
    const board = section(page, 'Position');
    for (const move of ['c1 d1 c2 c3', 'b1 b2 b3 a3']) {
      await button(board, 'Record moves').click();
      await tap(board, move);
      await button(board, 'Skip disc').click();
      await button(board, 'Arrange').click();
    }
    await button(page, 'Add a note').click();
    await field(page, 'Note').fill('Bold.');
    assert.deepEqual(await markup(page), [
      '<l-game-board mode="replay" moves="c1 d1 c2 c3, b1 b2 a3 b3" lang="en">',
      '<move-note hidden at="2">Bold.</move-note>',
      '</l-game-board>',
    ]);
  });

  it('drops recorded moves that a new arrangement makes illegal', async () => {
    const page = await open('<l-game-board mode="replay" moves="c1 d1 c2 c3"></l-game-board>');
    await tap(section(page, 'Position'), 'a1 d1');
    assert.equal(
      (await markup(page))[0],
      '<l-game-board mode="replay" position=".RRo/.BR./.BR./.BBo" lang="en">',
    );
  });

  it('collects items into a set, in the author’s order', async () => {
    const page = await site.builder();
    await menu(page, 'Kind').selectOption('digit-strength-puzzle');
    await field(page, 'Numbers, with spaces between').fill('19 91 ');
    await button(page, 'Add choices').click();
    assert.equal(await button(page, 'Add choices').getAttribute('aria-disabled'), 'true');
    await button(page, 'Add to a set').click();
    await menu(page, 'Kind').selectOption('digit-strength');
    await menu(section(page, 'Options'), 'View').selectOption('line');
    await button(page, 'Add to a set').click();
    await menu(page, 'Kind').selectOption('h2');
    await field(page, 'Text').fill('Digits');
    await button(page, 'Earlier').click();
    await button(page, 'Earlier').click();
    const [opening, ...items] = await markup(page);
    assert.match(opening, /^<puzzle-set persist="lesson-\w+" lang="en">$/);
    assert.deepEqual(items, [
      '<h2>Digits</h2>',
      '<digit-strength-puzzle numbers="19 91">',
      '<puzzle-choice hidden move="19"></puzzle-choice>',
      '<puzzle-choice hidden move="91"></puzzle-choice>',
      '</digit-strength-puzzle>',
      '<digit-strength numbers="129 49" view="line">',
      '</digit-strength>',
      '</puzzle-set>',
    ]);
    await page.getByRole('checkbox', { name: 'Show the whole set' }).check();
    await section(page, 'Preview').locator('[part=progress]').getByText('Solved 0 of 1').waitFor();
  });

  it('uses the script where the author hosts it, and warns until they say', async () => {
    const page = await site.builder();
    await button(page, 'Link').click();
    await page.getByText('This link works only on this computer.').waitFor();
    await field(page, 'Where boardlets.min.js is hosted').fill('example.org/js');
    const [script] = (await exported(page, 'Snippet')).split('\n');
    assert.equal(script, '<script defer src="https://example.org/js/boardlets.min.js"></script>');
    assert.match(await exported(page, 'Link'), /^https:\/\/example\.org\/js\/embed\.html#v1\./);
    assert.equal(await page.locator('.notice.complaint').count(), 0);
  });

  it('speaks Russian for every kind, within a phone’s width', async () => {
    const page = await site.builder({ ...PHONE, locale: 'ru' });
    const kind = menu(page, 'Тип');
    assert.equal(await page.title(), 'Конструктор Boardlets');
    for (const tag of await kind.locator('option').evaluateAll((all) => all.map((o) => o.value))) {
      await kind.selectOption(tag);
      const words = await page.locator('boardlets-builder > .frame').first().textContent();
      assert.doesNotMatch(words, /\bb-[a-z]+|Default|Remove/, tag);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, tag);
    }
    await menu(page, 'Язык').selectOption('en');
    await page.getByRole('heading', { name: 'Boardlets builder' }).waitFor();
    assert.deepEqual(page.problems, []);
  });

  it('passes axe, light and dark, while a set is being edited', async () => {
    const page = await open(SET);
    await page.addScriptTag({
      path: createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
    });
    for (const [colorScheme, item, format] of [
      ['light', '3. L-game puzzle', 'Snippet'],
      ['dark', '4. Empires puzzle', 'Image'],
    ]) {
      await page.emulateMedia({ colorScheme });
      await button(page, item).click();
      await button(page, 'Add choices').click();
      await exported(page, format);
      const found = await page.evaluate(async () => {
        const { violations } = await window.axe.run({ resultTypes: ['violations'] });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      });
      assert.deepEqual(found, []);
    }
  });
});
