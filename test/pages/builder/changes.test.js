// A change made through the controls loses no work unannounced, and is never answered in markup.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { attribute, button, choose, exported, field, markup, menu } from '../../support/builder.js';
import { paste, press, PUZZLE, section, startSite, verdicts } from '../../support/builder.js';

const TABLE = `<empires-puzzle layout="9C 4H 5C / 5S AC 3D / KC 8S KS" turn="clubs">
<puzzle-choice move="a2">Mine.</puzzle-choice><puzzle-choice move="b3"></puzzle-choice>
</empires-puzzle>`;

describe('a change in the builder', () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.close());

  async function open(text) {
    const page = await site.builder();
    await paste(page, text);
    return page;
  }
  const grades = async (page) => (await verdicts(page)).map((text) => text.split('.')[0]);

  it('removes one choice on a double click', async () => {
    const page = await open(PUZZLE);
    await button(page, 'Remove').first().dblclick();
    assert.equal(await field(page, 'Move').count(), 2);
  });

  it('leaves no overlap in the arranger after Start over', async () => {
    const page = await site.builder();
    const board = section(page, 'Position');
    const overlap = board.getByText('Pieces overlap.');
    await board
      .getByRole('gridcell', { name: /disc/ })
      .first()
      .dragTo(board.getByRole('gridcell', { name: /red L/ }).first());
    await overlap.waitFor();
    await button(page, 'Start over').click();
    assert.equal(await overlap.count(), 0);
  });

  it('keeps the engine’s answer right when another is counted too, and says if it is not', async () => {
    const page = await open(PUZZLE);
    const marks = section(page, 'Choices').getByRole('checkbox');
    const overruled = 'A Right by your mark, although the engine counts it wrong';
    await marks.nth(0).check();
    assert.deepEqual(await grades(page), [overruled, 'B Right', 'C Wrong']);
    await marks.nth(1).uncheck();
    assert.match((await grades(page))[1], /^B Wrong, .* although the engine counts it right$/);
  });

  it('keeps the text through other kinds, in a set that remembers its pupils', async () => {
    const page = await open('<digit-strength-puzzle numbers="19 91"></digit-strength-puzzle>');
    await button(page, 'Add to a set').click();
    const key = field(section(page, 'Options of the set'), 'Save progress as');
    const first = await key.inputValue();
    await menu(page, 'Kind').selectOption('p');
    await field(page, 'Text').fill('Mine');
    for (const kind of ['l-game-board', 'h2']) await menu(page, 'Kind').selectOption(kind);
    const snippet = await exported(page, 'Snippet');
    assert.match(snippet, new RegExp(`persist="${first}".*<h2>Mine</h2>`, 's'));
    const pupil = await site.visit(site.publish(snippet));
    await choose(pupil, 'A');
    await pupil.reload();
    assert.equal(await pupil.locator('puzzle-set').evaluate(({ state }) => state.solved), 1);
  });

  it('refuses Pass as a choice, and turns cards into numbers for Game = Empires', async () => {
    const page = await open(TABLE);
    await button(page, 'Add choices').click();
    await press(button(section(page, 'Choices').first(), 'Pass'));
    await page.getByText('Not allowed: an answer takes at least one card.').waitFor();
    await menu(page, 'Game').selectOption('empires');
    assert.equal(await attribute(page, 'layout'), '9 4 5 / 5 1 3 / 19 8 19');
    assert.deepEqual(await grades(page), ['A Wrong', 'B Right']);
  });

  it('generates under the chosen game and goal, and says in view that feedback has gone', async () => {
    const page = await open(TABLE);
    await menu(page, 'Goal').selectOption('safe');
    for (const game of ['queens', 'empires']) {
      await menu(page, 'Game').selectOption(game);
      await field(page, 'Feedback').first().fill('Mine.');
      await press(button(page, 'Generate a puzzle'));
      const kept = await Promise.all(
        ['game', 'goal', 'edition'].map((name) => attribute(page, name)),
      );
      assert.deepEqual(kept, [game, 'safe', null]);
    }
    const { y, height } = await page.getByText('along with your feedback').boundingBox();
    assert.ok(y >= 0 && y + height <= page.viewportSize().height);

    await paste(page, '<l-game-puzzle goal="win"></l-game-puzzle>');
    await press(button(page, 'Generate a puzzle'));
    await section(page, 'Preview').getByText('Play to win.').waitFor();
  });

  it('drops the choice for a number that has gone, and makes a recipe of a seed', async () => {
    const page = await open('<digit-strength-puzzle numbers="19 91 5"></digit-strength-puzzle>');
    await button(page, 'Add choices').click();
    await field(page, 'Numbers, with spaces between').fill('19 5');
    assert.deepEqual(await grades(page), ['A Right', 'B Wrong']);
    await page.getByText('More options').click();
    await field(page, 'Seed').fill('7');
    await page.getByText('were cleared: Numbers, Choices.').waitFor();
    assert.equal((await markup(page))[0], '<digit-strength-puzzle seed="7" edition="2" lang="en">');
  });

  it('shows warnings in the names of its own fields, for a set and each of its items', async () => {
    const page = await open(`<puzzle-set persist="a" answer-key>${PUZZLE}</puzzle-set>`);
    await menu(page, 'Goal').selectOption('win');
    const warning = 'Goal: this has no effect together with “Choices”.';
    await section(page, 'Preview').getByText(warning, { exact: true }).waitFor();
    await page.getByText(`1. L-game puzzle: ${warning}`).waitFor();
    await page.getByText('Printed answer key: a pupil who prints').waitFor();
    await page.evaluate(() => (document.documentElement.lang = 'ru'));
    await page.getByText(/^1\. Задача по L-игре: Цель: [^a-z]*«Варианты[^a-z]*$/).waitFor();
  });
});
