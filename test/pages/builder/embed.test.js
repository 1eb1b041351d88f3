import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import {
  choose,
  exported,
  fixture,
  fragmentOf,
  paste,
  PROSE,
  PUZZLE,
  solvePuzzle,
  startSite,
} from '../../support/builder.js';

let site;
before(async () => (site = await startSite()));
afterEach(() => site.closePages());
after(() => site.close());

describe('a link', () => {
  const follow = (fragment, options) =>
    site.visit(`${site.origin}/embed.html#${fragment}`, options);
  const frozen = async () => (await fixture('embed-link-1.txt')).trim();

  it('brings its own background, for a frame on a page of the other colour', async () => {
    const page = await follow(await frozen(), { colorScheme: 'light' });
    const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(colour, 'rgb(255, 255, 255)');
  });

  async function assertRefused(cases) {
    const page = await follow('');
    for (const [fragment, cause] of cases) {
      await page.goto(`${site.origin}/embed.html#${fragment}`);
      await page
        .getByRole('alert')
        .getByText(`This cannot be opened: ${cause}.`, { exact: true })
        .waitFor();
      assert.equal(await page.locator('main *').count(), 1);
    }
    assert.deepEqual(page.problems, []);
  }

  it('opens the puzzle with its prose as text', async () => {
    const builder = await site.builder();
    await paste(builder, PUZZLE);
    const page = await site.visit(await exported(builder, 'Link'));
    await solvePuzzle(page);
    assert.equal(await page.title(), PROSE);
  });

  it('still opens if the first release made it, even at the end of a sentence', async () => {
    await solvePuzzle(await follow(`${await frozen()}).`));
  });

  it('builds only our elements and their attributes', async () => {
    const puzzle = { tag: 'l-game-puzzle', attributes: {} };
    const set = (item) => ({ tag: 'puzzle-set', attributes: {}, items: [item] });
    const saying = (span) => ({ ...puzzle, prompt: [{ spans: [{ text: 'a', ...span }] }] });
    const cases = [
      [{ tag: 'script', attributes: {} }, '“script” is not a Boardlets element'],
      [set({ tag: 'img', attributes: {} }), '“img” is not a Boardlets element'],
      [{ ...puzzle, attributes: { onclick: '' } }, 'l-game-puzzle has no attribute “onclick”'],
      [
        { ...puzzle, parts: [{ attributes: { style: '' }, text: '' }] },
        'puzzle-choice has no attribute “style”',
      ],
      [set({ tag: 'p', attributes: { id: 'a' } }), 'p has no attribute “id”'],
      [{ ...puzzle, prompt: {} }, 'it does not describe a Boardlets widget'],
      [
        saying({ href: 'javascript:alert(1)' }),
        '“javascript:alert(1)” is not a web address or a mail address',
      ],
      [saying({ ref: { onclick: '' } }), 'move-ref has no attribute “onclick”'],
      [
        { ...puzzle, prompt: [{ list: 'script', spans: [] }] },
        'it does not describe a Boardlets widget',
      ],
    ];
    await assertRefused(cases.map(([description, cause]) => [fragmentOf(description, 2), cause]));
  });

  it('of the first version stays literal, whatever it looks like', async () => {
    const prompt = '*a* **b** [c](https://example.org) <em>d</em> - e';
    const puzzle = { tag: 'digit-strength-puzzle', attributes: { numbers: '19 91' }, prompt };
    const page = await follow(fragmentOf(puzzle));
    assert.equal(
      await page.locator('puzzle-prompt').innerHTML(),
      prompt.replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    );
    const builder = await site.builder();
    await paste(builder, page.url());
    await page.goto(await exported(builder, 'Link'));
    assert.equal(await page.title(), prompt);
    assert.match(page.url(), /#v1\./);
    const formatted = { ...puzzle, prompt: [{ spans: [{ text: 'a', em: true }] }] };
    await assertRefused([[fragmentOf(formatted), 'it does not describe a Boardlets widget']]);
  });

  it('of the second version opens with its title, prose and references', async () => {
    const page = await follow((await fixture('embed-link-2.txt')).trim());
    assert.equal(await page.getByRole('heading', { level: 1 }).innerText(), 'Corners');
    const markup = await page
      .locator('puzzle-set > :is(p, ul)')
      .evaluateAll((all) => all.map((each) => each.outerHTML));
    assert.deepEqual(markup, [
      '<p>Read <em>this</em> and <a href="https://example.org/rules" target="_blank" rel="noopener"><strong>the rules</strong></a>.</p>',
      '<ul><li>One</li><li><move-ref for="game" at="1">Two</move-ref></li></ul>',
    ]);
    await page.getByRole('button', { name: 'Two' }).waitFor();
  });

  it('with a language and an author’s wording opens with both', async () => {
    const page = await follow((await fixture('embed-link-wording.txt')).trim());
    await page.getByRole('button', { name: 'Hilf mir' }).waitFor();
    assert.equal(await page.locator('[part=prompt]').innerText(), 'Welche Zahl ist stärker?');
  });

  it('says clearly that it is damaged, newer, oversized or empty', async () => {
    const link = await frozen();
    const damaged = 'the link is damaged or cut short; copy the whole of it again';
    const long = fragmentOf({ tag: 'l-game-puzzle', attributes: {}, prompt: 'a'.repeat(300_000) });
    const board = { tag: 'empires-board', attributes: { size: '300x200' } };
    const huge = { tag: 'puzzle-set', attributes: {}, items: Array(30).fill(board) };
    // Neighbours differ in their message, so that each must replace the last.
    await assertRefused([
      [link.slice(0, -20), damaged],
      [link.replace('v1', 'v3'), 'the link was made by a newer version of Boardlets'],
      [link.slice(0, 30) + link.slice(31), damaged],
      [`v1.${'a'.repeat(32_000)}.a`, 'the link holds more than the limit of 32000 characters'],
      [long, 'the link holds more than the limit of 200000 characters'],
      [
        fragmentOf(huge),
        'the boards have 1800000 cells in all, and the limit for one set is 200000',
      ],
      ['', 'the link holds no puzzle; it should go on after a # sign'],
    ]);
  });

  it('keeps a set’s progress under a key of that link’s own, if it names none', async () => {
    const item = { tag: 'digit-strength-puzzle', attributes: { numbers: '19 91' } };
    const linkTo = (attributes) => fragmentOf({ tag: 'puzzle-set', attributes, items: [item] });
    const page = await follow('');
    const solvedAt = async (attributes) => {
      await page.goto(`${site.origin}/embed.html#${linkTo(attributes)}`);
      await page.reload();
      return page.locator('puzzle-set').evaluate(({ state }) => state.solved);
    };
    for (const attributes of [{}, { persist: '' }]) {
      assert.equal(await solvedAt(attributes), 0);
      await choose(page, 'A');
      assert.equal(await solvedAt(attributes), 1);
    }
  });

  it('is refused in the reader’s language', async () => {
    const page = await follow('v1.a.a', { locale: 'ru' });
    assert.match(await page.getByRole('alert').innerText(), /^[^a-z]*ссылка повреждена[^a-z]*$/);
  });
});

describe('an iframe', () => {
  let iframe;
  before(async () => {
    const builder = await site.builder();
    await paste(builder, PUZZLE);
    iframe = await exported(builder, 'Iframe');
  });

  const LISTENER = `<script>
    heard = [];
    addEventListener('message', ({ data }) => { if (data.subject) canvas = data; });
    for (const type of ['puzzle-answer', 'puzzle-complete'])
      addEventListener(type, ({ target, detail }) => heard.push([type, target.localName, detail]));
  </script>`;

  /** Waits until the frame is exactly as tall as what it holds, and returns that height. */
  async function fitted(page) {
    const body = page.frameLocator('iframe').locator('body');
    const height = Math.ceil((await body.boundingBox()).height);
    await page.locator(`iframe[height="${height}"]`).waitFor();
    return height;
  }

  for (const extra of ['', 'sandbox="allow-scripts"']) {
    it(`reports its height and relays events ${extra && `with ${extra}`}`.trim(), async () => {
      const body = LISTENER + iframe.replace('<iframe', `$& ${extra}`);
      const page = await site.visit(site.publish(body), { viewport: { width: 400, height: 1200 } });
      const frame = page.frameLocator('iframe');
      const unanswered = await fitted(page);
      await solvePuzzle(frame);
      const height = await fitted(page);
      assert.ok(height > unanswered);
      await page.waitForFunction((wanted) => window.canvas.height === wanted, height);
      assert.equal(await page.evaluate(() => window.canvas.subject), 'lti.frameResize');
      assert.deepEqual(await page.evaluate(() => window.heard), [
        [
          'puzzle-answer',
          'iframe',
          { correct: true, move: 'b2 b3 c3 d3 c2-b1', choice: 'B', attempts: 1 },
        ],
        ['puzzle-complete', 'iframe', { score: 100, maxScore: 100 }],
      ]);
      assert.equal(await page.locator('iframe').getAttribute('title'), PROSE);
      assert.deepEqual(page.problems, []);
    });
  }

  it('has room for feedback without frame.min.js, and is fitted if that comes late', async () => {
    const page = await site.visit(site.publish(iframe.split('\n')[0]), {
      viewport: { width: 400, height: 1200 },
    });
    const frame = page.frameLocator('iframe');
    await choose(frame, 'A');
    const given = Number(await page.locator('iframe').getAttribute('height'));
    assert.ok((await frame.locator('body').boundingBox()).height < given);
    await page.addScriptTag({ url: '/frame.min.js' });
    await fitted(page);
  });
});
