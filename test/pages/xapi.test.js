import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { reportToXapi } from 'boardlets/xapi';
import { borrowBrowser, scriptTag } from '../support/pages.js';

const ADL = 'http://adlnet.gov/expapi';
const OPTIONS = {
  actor: { mbox: 'mailto:pupil@example.org' },
  activityId: 'https://example.org/lesson/',
};
const [WINNING, LOSING] = ['b2 b3 c3 d3 c2-b1', 'd2 d3 c4 d4'];

const CHOICES = `<l-game-puzzle id="first one" lang="ru" position="..oR/B.oR/B.RR/BB..">
<puzzle-prompt>Какой ход
  лучше?</puzzle-prompt>
<puzzle-choice move="${LOSING}"></puzzle-choice>
<puzzle-choice move="${WINNING}"></puzzle-choice>
</l-game-puzzle>`;
const FREE = '<l-game-puzzle position="..oR/B.oR/B.RR/BB.."></l-game-puzzle>';

const statement = (verb, name, definition, result) => ({
  actor: OPTIONS.actor,
  verb: { id: `${ADL}/verbs/${verb}`, display: { 'en-US': verb } },
  object: { objectType: 'Activity', id: `https://example.org/lesson/${name}`, definition },
  result,
});
const completion = (raw, max, scaled) => ({
  completion: true,
  success: true,
  score: { raw, min: 0, max, scaled },
});

// A page on file:// cannot load a module, but it can hold one. This one imports nothing.
const SOURCES = {
  'dist/xapi.min.js': scriptTag('xapi'),
  'boardlets/xapi': `<script type="module">
    ${readFileSync(new URL(import.meta.resolve('boardlets/xapi')), 'utf8')}
    Object.assign(Boardlets, { reportToXapi });
  </script>`,
};

describe('xAPI statements', () => {
  const pages = [];
  let browser;
  before(async () => (browser = await borrowBrowser()));
  afterEach(() => Promise.all(pages.splice(0).map((page) => page.close())));
  after(() => browser.close());

  async function open(puzzles, script = SOURCES['dist/xapi.min.js']) {
    const page = await browser.open(
      `${scriptTag()}${script}<puzzle-set view="list">${puzzles}</puzzle-set>`,
    );
    pages.push(page);
    page.requested = [];
    page.on('request', (request) => page.requested.push(request.url()));
    await page.evaluate((options) => {
      window.sent = [];
      window.stopReporting = window.Boardlets.reportToXapi(document, options, (each) =>
        window.sent.push(each),
      );
    }, OPTIONS);
    return page;
  }

  const answer = (page, index, text) =>
    page
      .locator('l-game-puzzle')
      .nth(index)
      .evaluate((puzzle, given) => puzzle.answer(given), text);

  /** The statements as JSON would carry them, less their timestamps. */
  async function sent(page) {
    const statements = JSON.parse(await page.evaluate(() => JSON.stringify(window.sent)));
    return statements.map(({ timestamp, ...rest }) => {
      assert.equal(new Date(timestamp).toISOString(), timestamp);
      return rest;
    });
  }

  for (const [source, script] of Object.entries(SOURCES)) {
    it(`${source} hands over each answer and completion, and makes no request`, async () => {
      const page = await open(CHOICES + FREE.replace('position', 'id="free" position'), script);
      await page.getByRole('button', { name: /^A: / }).click();
      await page.getByRole('button', { name: /^B: / }).click();
      await answer(page, 1, WINNING);
      const type = `${ADL}/activities/cmi.interaction`;
      const free = { type, interactionType: 'other' };
      const choice = {
        type,
        description: { ru: 'Какой ход лучше?' },
        interactionType: 'choice',
        choices: [
          { id: 'A', description: { und: LOSING } },
          { id: 'B', description: { und: WINNING } },
        ],
      };
      assert.deepEqual(await sent(page), [
        statement('answered', 'first%20one', choice, { success: false, response: 'A' }),
        statement('answered', 'first%20one', choice, { success: true, response: 'B' }),
        statement('completed', 'first%20one', choice, completion(50, 100, 0.5)),
        statement('answered', 'free', free, { success: true, response: WINNING }),
        statement('completed', 'free', free, completion(100, 100, 1)),
        statement(
          'completed',
          'set',
          { type: `${ADL}/activities/assessment` },
          completion(150, 200, 0.75),
        ),
      ]);
      assert.deepEqual(page.requested, []);
      assert.deepEqual(page.problems, []);
    });
  }

  it('names a puzzle without an id by its content, wherever it stands', async () => {
    const unnamed = CHOICES.replace('id="first one"', '');
    const idsOf = async (puzzles) => {
      const page = await open(puzzles);
      for (const index of [0, 1]) await answer(page, index, LOSING);
      return (await sent(page)).map(({ object }) => object.id);
    };
    const [first, second] = await idsOf(unnamed + FREE);
    assert.notEqual(first, second);
    assert.deepEqual(await idsOf(FREE + unnamed), [second, first]);
  });

  it('stops when told to', async () => {
    const page = await open(CHOICES);
    await answer(page, 0, 'A');
    await page.evaluate(() => window.stopReporting());
    await answer(page, 0, 'B');
    assert.deepEqual(
      (await sent(page)).map(({ result }) => result.response),
      ['A'],
    );
  });

  it('refuses an activity id that is not an absolute IRI', () => {
    const report = () =>
      reportToXapi(new EventTarget(), { ...OPTIONS, activityId: 'lesson 1' }, () => {});
    assert.throws(report, { name: 'TypeError', message: /^activityId must be an absolute IRI/ });
  });
});
