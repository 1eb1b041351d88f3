// Prose, and lessons from their first part to a class.
import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { addPart, button, exported, field, make, markup, menu } from '../../support/builder.js';
import {
  rewrite,
  paste,
  press,
  publishAs,
  section,
  settled,
  startSite,
  tile,
} from '../../support/builder.js';
import { projectUrl } from '../../support/pages.js';
import { paste as pasteInReport } from '../class/support.js';

let site;
before(async () => (site = await startSite()));
afterEach(() => site.closePages());
after(() => site.close());

const NUMBERS = '<digit-strength-puzzle numbers="19 91"></digit-strength-puzzle>';
const proseIn = async (page) => (await markup(page)).filter((line) => /^<(p|ul|ol)>/.test(line));

async function outline(page) {
  await settled(page);
  const rows = await page
    .getByRole('navigation', { name: 'Outline' })
    .getByRole('listitem')
    .allInnerTexts();
  return rows.map((row) => row.replace(/\s*\n\s*/g, ' | '));
}

describe('prose', () => {
  async function writing() {
    const page = await site.builder();
    await paste(page, NUMBERS);
    await addPart(page, 'Text');
    await page.locator('.writing:focus').waitFor();
    return page;
  }

  const pasteHtml = (page, markup) =>
    field(page, 'Text').evaluate((box, html) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/html', html);
      box.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    }, markup);

  it('gets emphasis, links, lists and paragraphs from the buttons and the keys', async () => {
    const page = await writing();
    const { keyboard } = page;
    await keyboard.type('A *plain* <b> ');
    await press(button(page, 'Italic'));
    await keyboard.type('word');
    await keyboard.press('Control+i');
    await keyboard.type('.\nSee ');
    await press(button(page, 'Link'));
    await keyboard.type('javascript:alert(1)\n');
    await page.locator('.aim').getByText('That is not a web address.').waitFor();
    await field(page, 'Web address').fill('example.org/rules');
    await keyboard.press('Enter');
    await keyboard.press('End');
    await keyboard.press('Enter');
    await press(button(page, 'List with numbers'));
    await keyboard.type('One\n');
    await keyboard.press('Control+b');
    await keyboard.type('Two');
    const expected = [
      '<p>A &#42;plain&#42; &#60;b&#62; <em>word</em>.</p>',
      '<p>See <a href="https://example.org/rules">example.org/rules</a></p>',
      '<ol><li>One</li> <li><strong>Two</strong></li></ol>',
    ];
    assert.deepEqual(await proseIn(page), expected);
    await paste(page, await exported(page, 'Snippet'));
    assert.deepEqual(await proseIn(page), expected);
    assert.deepEqual(page.problems, []);
  });

  it('takes nothing else from the clipboard, changes no number, and says what it left out', async () => {
    const page = await writing();
    await pasteHtml(
      page,
      `<b style="font-weight:normal"><h1>Powers</h1><p onclick="ran = 1">10<sup>2</sup><br>is
      <span style="font-weight:700">large</span><img src="/none.png" onerror="ran = 1"></p>
      <ul><li><a href="javascript:ran = 1">One</a></li></ul><script>ran = 1</script></b>`,
    );
    await page.locator('.latest').getByText('were left out: <img>, <a>.').waitFor();
    assert.deepEqual(await proseIn(page), [
      '<p>Powers</p>',
      '<p>10² is <strong>large</strong></p>',
      '<ul><li>One</li></ul>',
    ]);
    assert.deepEqual([await page.evaluate(() => window.ran), page.problems], [undefined, []]);
  });

  it('goes back with Undo, in the box and in the reader’s view', async () => {
    const page = await writing();
    await page.keyboard.type('First');
    await press(button(page, 'Undo'));
    await settled(page);
    assert.equal(
      (await field(page, 'Text').textContent()) +
        (await page.locator('.shown').textContent()).trim(),
      '',
    );
    await press(button(page, 'Redo'));
    await page.locator('.shown').getByText('First').waitFor();
  });
});

describe('a lesson', () => {
  it('has a title, and an outline with each part’s words, in the author’s order', async () => {
    const page = await site.builder();
    await make(page, 'Blank lesson');
    await field(page, 'Title of the lesson').fill('Digits');
    await addPart(page, 'Digit strength question');
    await field(page, 'Number').first().fill('19');
    await field(page, 'Number').last().fill('91');
    await addPart(page, 'Text');
    await field(page, 'Text').fill('Start from the right.');
    await press(button(page, 'Move this part up'));
    await press(button(page, 'Make a copy'));
    await button(page, 'Remove this part').dblclick();
    await addPart(page, 'Quiz question');
    await rewrite(field(page, 'Question'), '');
    assert.deepEqual(await outline(page), [
      'Title and settings | Digits',
      '1. Text | Start from the right.',
      '2. Digit strength question | Which is stronger? Try it with the numbers 19 and 91.',
      '3. Quiz question | 7 | Needs mending',
    ]);

    await press(tile(page, '1. Text'));
    await press(button(page, 'Publish'));
    await page
      .getByText('Mend this before publishing. 3. Quiz question: Write the question.')
      .first()
      .waitFor();
    await press(button(page, 'Go to it'));
    await page.locator('.mend:focus', { hasText: 'Write the question.' }).waitFor();
    await rewrite(field(page, 'Question'), 'Even?');
    const reader = await site.visit(await exported(page, 'Link'));
    assert.deepEqual(
      [await reader.title(), await reader.locator('h1').innerText()],
      ['Digits', 'Digits'],
    );
  });

  it('takes a pass mark with its sign, and says beside the field when one is wrong', async () => {
    const page = await site.builder();
    await paste(page, `<puzzle-set>${NUMBERS}</puzzle-set>`);
    await field(page, 'Pass mark, in percent').fill('170');
    await section(page, 'Options').getByText('Pass mark, in percent: “170” is not').waitFor();
    await field(page, 'Pass mark, in percent').fill('70%');
    assert.equal((await markup(page))[0], '<puzzle-set pass-mark="70" lang="en">');
  });

  it('that is shipped keeps its words, its feedback and its credit, under a key of its own', async () => {
    const page = await site.builder();
    await make(page, 'Beware of corners');
    const adapted = await site.visit(await exported(page, 'Link'), {});
    const original = await site.visit(projectUrl('examples/courses/en/l-game-2.html'), {});
    const contentOf = (each) =>
      each.locator('puzzle-set').evaluate((set) => ({
        key: set.persist,
        puzzles: [...set.querySelectorAll('l-game-puzzle')].map((puzzle) => puzzle.progressKey),
        feedback: [...set.querySelectorAll('puzzle-choice')].map((choice) =>
          (choice.getAttribute('feedback') ?? choice.textContent).replace(/\s+/g, ' '),
        ),
      }));
    const [{ key, ...content }, { key: oldKey, ...expected }] = [
      await contentOf(adapted),
      await contentOf(original),
    ];
    assert.deepEqual(content, expected);
    assert.ok(!key.includes(oldKey) && content.feedback.length === 9);
    assert.match(await adapted.locator('puzzle-set').textContent(), /Edward de Bono/);
  });

  it('that is shipped credits the game’s author, and says nothing of our course', async () => {
    const page = await site.builder();
    await make(page, 'Which is stronger?');
    const prose = await proseIn(page);
    assert.ok(prose.includes('<p>Digit strength and Kings are by Alex Hart.</p>'));
    assert.doesNotMatch(prose.join(), /reconstruction/);
  });

  it('is handed in from its link, and read in the class report', async () => {
    const page = await site.builder();
    await paste(page, `<puzzle-set view="list" answer-key="teacher">${NUMBERS}</puzzle-set>`);
    await page.getByLabel('Pupils hand in their work').check();
    const steps = await publishAs(page, 'Link');
    const pupil = await site.visit(await field(steps, 'Link').inputValue(), {});
    await pupil.locator('[part=sign-in] input').fill('Ann');
    await pupil.keyboard.press('Enter');
    await press(button(pupil, 'A: 19'));
    const code = await pupil.locator('puzzle-set').evaluate((set) => set.handIn());
    const teacher = await site.visit(await field(steps, 'Teacher’s link').inputValue(), {});
    await button(teacher, 'Worksheets').waitFor();

    const report = await site.visit(
      await steps.getByRole('link', { name: 'Open the class report' }).getAttribute('href'),
      {},
    );
    await pasteInReport(report, code);
    await report.getByRole('row', { name: /Ann.*100/ }).waitFor();
  });

  it('goes on paper in lettered versions, from the disk too', async () => {
    const page = await site.visit(projectUrl('dist/builder.html'), { locale: 'en' });
    await make(page, 'Digit strength question');
    await menu(page, 'Where the puzzle comes from').selectOption('difficulty');
    const steps = await publishAs(page, 'Paper');
    const [copy] = await Promise.all([
      page.waitForEvent('popup'),
      press(button(steps, 'Open the teacher’s copy')),
    ]);
    await button(copy, 'Worksheets').click();
    await field(copy, 'Versions').waitFor();
    await copy.emulateMedia({ media: 'print' });
    await copy.getByText('Answer key').first().waitFor();
  });
});
