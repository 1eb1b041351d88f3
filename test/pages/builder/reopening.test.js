import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { autop } from '@wordpress/autop';
import {
  button,
  downloaded,
  exported,
  field,
  fixture,
  markup,
  paste,
  press,
  PUZZLE,
  SET,
  startSite,
} from '../../support/builder.js';

const KEY = 'boardlets-builder';
const QUESTION = 'Question (leave it blank for the usual one)';
const HOST = 'Where boardlets.min.js is hosted';

let site;
before(async () => (site = await startSite()));
afterEach(() => site.closePages());
after(() => site.close());

describe('a draft', () => {
  const holding = (value) =>
    site.builder({
      storageState: {
        cookies: [],
        origins: [{ origin: site.origin, localStorage: [{ name: KEY, value }] }],
      },
    });
  const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

  it('survives Start over and a reload', async () => {
    const page = await site.builder();
    await paste(page, SET);
    await button(page, '4. Empires puzzle').click();
    await field(page, QUESTION).fill('Typed last');
    const snippet = await exported(page, 'Snippet');
    await button(page, 'Start over').click();
    await page.reload();
    await press(button(page, 'Undo'));
    assert.equal(await field(page, QUESTION).inputValue(), 'Typed last');
    assert.equal(await exported(page, 'Snippet'), snippet);
  });

  it('still opens if the first release stored it', async () => {
    const page = await holding(await fixture('builder-draft-1.json'));
    assert.equal(await field(page, QUESTION).inputValue(), 'Which move is best?');
    assert.equal(await field(page, HOST).inputValue(), 'https://example.org/js/boardlets.min.js');
    assert.deepEqual(await markup(page), [
      '<puzzle-set view="list" lang="en">',
      '<h2>Warm-up</h2>',
      '<l-game-puzzle position="..oR/B.oR/B.RR/BB..">',
      '<puzzle-prompt>Which move is best?</puzzle-prompt>',
      '<puzzle-choice hidden move="d2 d3 c4 d4">Corners are traps.</puzzle-choice>',
      '<puzzle-choice hidden move="b2 b3 c3 d3 c2-b1"></puzzle-choice>',
      '</l-game-puzzle>',
      '</puzzle-set>',
    ]);
  });

  for (const [name, spoil, message] of [
    ['damaged', (text) => text.slice(0, 200), /is damaged/],
    ['newer', (text) => text.replace(/"version": ?1/, '"version":3'), /a newer version/],
  ]) {
    it(`is left intact if it is ${name}, until the author replaces it`, async () => {
      const text = spoil(await fixture('builder-draft-1.json'));
      const page = await holding(text);
      await field(page, QUESTION).fill('New work');
      assert.match(await page.getByRole('alert').innerText(), message);
      assert.equal(await stored(page), text);
      await button(page, 'Replace the old save with this one').click();
      assert.equal(JSON.parse(await stored(page)).root.prompt, 'New work');
    });
  }
});

describe('pasting', () => {
  it('opens a snippet, iframe, link or file whole', async () => {
    const page = await site.builder();
    const board =
      '<l-game-board mode="replay" moves="c1 d1 c2 c3" controls="off"><move-note at="1">Bold.</move-note></l-game-board>';
    await paste(
      page,
      SET.replace('</puzzle-set>', `${board}</puzzle-set>`).replace('move="b2 c3"', '$& correct'),
    );
    await field(page, HOST).fill('https://example.org/js/boardlets.min.js');
    const described = await markup(page);
    assert.deepEqual(described.slice(-6), [
      '<puzzle-choice hidden move="b2 c3" correct=""></puzzle-choice>',
      '</empires-puzzle>',
      '<l-game-board mode="replay" moves="c1 d1 c2 c3" controls="off">',
      '<move-note hidden at="1">Bold.</move-note>',
      '</l-game-board>',
      '</puzzle-set>',
    ]);
    const snippet = await exported(page, 'Snippet');
    const forms = [
      snippet,
      autop(snippet),
      await exported(page, 'Iframe'),
      await exported(page, 'Link'),
    ];
    const file = String(await downloaded(page, 'HTML file', 'Download the file'));
    for (const text of forms) {
      await button(page, 'Start over').click();
      await button(page, 'Snippet').click();
      await field(page, HOST).fill('');
      await paste(page, text);
      assert.deepEqual(await markup(page), described);
      assert.equal(await field(page, HOST).inputValue(), 'https://example.org/js/boardlets.min.js');
      assert.equal(await page.getByText('left out').count(), 0);
    }
    await button(page, 'Start over').click();
    await paste(page, file);
    assert.equal(await page.getByText('left out').count(), 0);
    assert.deepEqual(await markup(page), described);
  });

  it('finds our script among a page’s others, and says what it left out', async () => {
    const page = await site.builder();
    const scripts =
      '<script src="/jquery.min.js"></script><script src="/l-game.min.js?v=2"></script>';
    await paste(
      page,
      scripts + PUZZLE.replace('position', 'class="wide" $&').replace('traps', '<em>$&</em>'),
    );
    assert.equal(await field(page, HOST).inputValue(), '/l-game.min.js?v=2');
    assert.match(await page.getByText('were left out').innerText(), /: class, <em>\.$/);
    assert.equal(await field(page, 'Feedback').first().inputValue(), 'Corners are traps.');
  });

  it('keeps a lesson’s heading, prose and options, and names the rest', async () => {
    const page = await site.builder();
    const puzzle = '<digit-strength-puzzle numbers="19 91"></digit-strength-puzzle>';
    await paste(
      page,
      `<title>My blog</title><h1>Powers</h1><puzzle-set view="list">${puzzle}</puzzle-set>
      one<br>two, 10<sup>2</sup>, a<sub>1</sub>, un<b>do</b><p>2<sup>0.5</sup><i hidden>Secret</i></p>
      <table><tr><td>1</td><td>2</td></tr></table>
      <puzzle-set view="steps">${puzzle}</puzzle-set><p>Share this</p>`,
    );
    assert.equal(
      await page.locator('.latest p').innerText(),
      'Opened. The builder keeps plain text and known options only, so these were left out: ' +
        '<b>, <i hidden>, <table>, view="steps". ' +
        'This text has no place in the builder, and was left out: “Share this”, “My blog”. ' +
        'Plain text cannot show every formula or crossing-out, so check that these still say what you mean: “2^(0.5)”.',
    );
    assert.deepEqual(
      (await markup(page)).filter((line) => !line.includes('digit-strength')),
      [
        '<puzzle-set view="list" lang="en">',
        '<h2>Powers</h2>',
        '<p>one two, 10², a₁, undo</p>',
        '<p>2^(0.5)</p>',
        '<p>1 2</p>',
        '</puzzle-set>',
      ],
    );
  });

  it('refuses other text, and keeps the draft', async () => {
    const page = await site.builder();
    await field(page, QUESTION).fill('Mine');
    await paste(page, '<p>Hello</p>');
    await page
      .getByText('This cannot be opened: the text holds no Boardlets snippet or link.')
      .waitFor();
    assert.equal(await field(page, QUESTION).inputValue(), 'Mine');
  });
});
