import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { borrowBrowser, projectUrl } from '../support/pages.js';
import { serveFiles } from '../support/serve-files.js';

const TITLE = 'Ходы & "moves", n<3';
const LESSON = `<puzzle-set persist="shared-browser">
<h2>Ходы &amp; "moves", n&lt;3</h2>
<l-game-puzzle position="..oR/B.oR/B.RR/BB..">
<puzzle-choice move="d2 d3 c4 d4">Corners are traps.</puzzle-choice>
<puzzle-choice move="b2 b3 c3 d3 c2-b1"></puzzle-choice>
</l-game-puzzle>
<l-game-puzzle position="..oR/B.oR/B.RR/BB.."></l-game-puzzle>
</puzzle-set>`;
const [WINNING, DRAWING] = ['b2 b3 c3 d3 c2-b1', 'b1 b2 b3 c3'];

/** As many puzzles as a set from the builder can hold. */
const LONG_LESSON = `<puzzle-set>${Array.from(
  { length: 100 },
  (_, n) =>
    `<digit-strength-puzzle task="order" numbers="${n + 1}01 1002 1003 1004"></digit-strength-puzzle>`,
).join('')}</puzzle-set>`;

/** A learning platform: scorm-again, behind an `API` that records each call and its error code. */
const PLATFORM = `<!doctype html><title>Platform</title><script src="/scorm12.js"></script><script>
  function install(stored) {
    const runtime = new Scorm12API({ logLevel: 5 });
    for (const [name, value] of Object.entries(stored)) {
      const path = name.split('.');
      const last = path.pop();
      path.reduce((object, key) => object[key], runtime)[last] = value;
    }
    window.calls = [];
    window.API = {};
    for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
      API[name] = (...args) => {
        const result = runtime[name](...args);
        calls.push({ name, args, result, error: runtime.LMSGetLastError() });
        return result;
      };
    }
  }
</script><body>`;

const frameTag = (src, id = 'frame') =>
  `<iframe id="${id}" src="${src}" width="900" height="650"></iframe>`;

const writesOf = (calls) =>
  calls.filter(({ name }) => name === 'LMSSetValue').map(({ args }) => args);
const valuesOf = (calls, element) =>
  writesOf(calls).flatMap(([name, value]) => (name === element ? [value] : []));

/** What a platform hands back at the next launch. */
function storedAfter(calls) {
  const kept = ['cmi.core.lesson_status', 'cmi.core.score.raw', 'cmi.suspend_data'];
  return Object.fromEntries(writesOf(calls).filter(([name]) => kept.includes(name)));
}

/** Everything that may be written, and its form. scorm-again alone accepts more than this. */
const FORMS = {
  'cmi.core.lesson_status': /^(incomplete|completed)$/,
  'cmi.core.exit': /^suspend$/,
  'cmi.core.score.min': /^0$/,
  'cmi.core.score.max': /^100$/,
  'cmi.core.score.raw': /^(100|[1-9]?\d)$/,
  'cmi.core.session_time': /^\d{4}:[0-5]\d:[0-5]\d\.\d\d$/,
  'cmi.suspend_data': /^[ -~]{1,4096}$/,
  'cmi.interactions.n.id': /^[\w-]{1,255}$/,
  'cmi.interactions.n.type': /^(choice|fill-in)$/,
  'cmi.interactions.n.student_response': /^.{1,255}$/,
  'cmi.interactions.n.result': /^(correct|wrong)$/,
  'cmi.interactions.n.time': /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d$/,
};

function assertStrict(calls) {
  const names = calls.map(({ name }) => name);
  assert.equal(names.lastIndexOf('LMSInitialize'), 0, 'initialises first, and once');
  assert.equal(names.indexOf('LMSFinish'), names.length - 1, 'finishes last, and once');
  assert.equal(names.at(-2), 'LMSCommit');
  for (const { name, args, result, error } of calls) {
    const call = `${name}(${JSON.stringify(args)})`;
    assert.equal(error, '0', call);
    assert.deepEqual(
      args.map((arg) => typeof arg),
      Array(name === 'LMSSetValue' ? 2 : 1).fill('string'),
      call,
    );
    if (name !== 'LMSGetValue') assert.equal(result, 'true', call);
    if (!name.endsWith('Value')) assert.equal(args[0], '', call);
    if (name === 'LMSSetValue')
      assert.match(args[1], FORMS[args[0].replace(/\.\d+\./, '.n.')], call);
  }
  assert.deepEqual(valuesOf(calls, 'cmi.core.exit'), ['suspend']);
  assert.notDeepEqual(valuesOf(calls, 'cmi.core.session_time'), []);
  const rhythm = calls.map(({ name, args }) =>
    name === 'LMSCommit' ? 'C' : args[0].endsWith('.result') ? 'A' : '',
  );
  assert.doesNotMatch(rhythm.join(''), /A(?!C)/, 'commits after each answer');
}

function interactionsOf(calls) {
  const interactions = [];
  for (const [name, value] of writesOf(calls)) {
    const [, index, field] = /^cmi\.interactions\.(\d+)\.(\w+)$/.exec(name) ?? [];
    if (field && field !== 'time') (interactions[index] ??= []).push(value);
  }
  return interactions;
}

describe('a SCORM package from the builder', () => {
  const files = {};
  let browser, home, elsewhere, zip, page;

  async function download(markup, folder) {
    const builder = await browser.visit(projectUrl('dist/builder.html'), { locale: 'en' });
    const press = (name) =>
      builder.getByRole('button', { name, exact: true }).click({ timeout: 60_000 });
    await press('Open');
    await builder.getByLabel('Paste an earlier').fill(markup);
    await press('Open for editing');
    await press('SCORM');
    const saving = builder.waitForEvent('download', { timeout: 60_000 });
    await press('Download the zip');
    const entries = unzipSync(readFileSync(await (await saving).path()));
    for (const [name, bytes] of Object.entries(entries)) files[`/${folder}/${name}`] = bytes;
    assert.deepEqual(builder.problems, []);
    await builder.close();
    return entries;
  }

  before(async () => {
    [browser, home, elsewhere] = await Promise.all([
      borrowBrowser(),
      serveFiles(files),
      serveFiles(files),
    ]);
    Object.assign(files, {
      '/favicon.ico': '',
      '/scorm12.js': readFileSync(
        new URL(projectUrl('node_modules/scorm-again/dist/scorm12.min.js')),
      ),
      '/platform.html': PLATFORM,
      // The id makes `window.API` an element here.
      '/player.html': frameTag(`${home.origin}/lesson/index.html`, 'API'),
    });
    zip = await download(LESSON, 'lesson');
  });
  afterEach(() => page?.close());
  after(async () => {
    await browser.close();
    for (const server of [home, elsewhere]) server.close();
  });

  async function openPlatform(stored = {}) {
    await page?.close();
    page = await browser.visit(`${home.origin}/platform.html`);
    await page.evaluate((values) => window.install(values), stored);
  }

  /** Launches a page in a frame of the platform, and returns the frame that holds the lesson. */
  async function launch(stored, src = '/lesson/index.html') {
    await openPlatform(stored);
    await page.evaluate(
      (tag) =>
        new Promise((resolve) => {
          document.body.innerHTML = tag;
          document.body.firstChild.onload = () => resolve();
        }),
      frameTag(src),
    );
    return page.frames().find((frame) => frame.url().endsWith('/index.html'));
  }

  /** Takes the learner away from the lesson, and returns the calls of a well-formed session. */
  async function leave(lesson, problems = []) {
    await lesson.goto('about:blank');
    await page.waitForFunction(() => window.calls.some(({ name }) => name === 'LMSFinish'), null, {
      polling: 20,
    });
    const calls = await page.evaluate(() => window.calls);
    assertStrict(calls);
    assert.deepEqual(
      page.problems.map((text) => text.split(':')[0]),
      problems,
    );
    return calls;
  }

  const choose = (lesson, letter) =>
    lesson.getByRole('button', { name: `${letter}: L to` }).click();
  const moveFreely = (lesson, move) =>
    lesson
      .locator('l-game-puzzle')
      .last()
      .evaluate((puzzle, text) => puzzle.answer(text), move);
  const stateOf = (lesson) => lesson.locator('puzzle-set').evaluate((set) => set.state);

  async function finishLesson() {
    const lesson = await launch();
    await choose(lesson, 'B');
    await moveFreely(lesson, WINNING);
    return storedAfter(await leave(lesson));
  }

  it('has a manifest at its root that lists its files and keeps the title', async () => {
    const listed = ['index.html', 'boardlets.min.js', 'scorm.min.js'];
    assert.deepEqual(Object.keys(zip), ['imsmanifest.xml', ...listed]);
    await openPlatform();
    const manifest = await page.evaluate((text) => {
      const xml = new DOMParser().parseFromString(text, 'text/xml');
      const id = xml.querySelector('item').getAttribute('identifierref');
      const resource = xml.querySelector(`resource[identifier="${id}"]`);
      return {
        faults: xml.querySelectorAll('parsererror').length,
        version: xml.querySelector('schemaversion').textContent,
        title: xml.querySelector('item > title').textContent,
        type: resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
        start: resource.getAttribute('href'),
        files: [...resource.children].map((file) => file.getAttribute('href')),
      };
    }, strFromU8(zip['imsmanifest.xml']));
    assert.deepEqual(manifest, {
      faults: 0,
      version: '1.2',
      title: TITLE,
      type: 'sco',
      start: 'index.html',
      files: listed,
    });
  });

  it('leaves an untouched attempt incomplete and ungraded', async () => {
    const calls = await leave(await launch());
    assert.deepEqual(valuesOf(calls, 'cmi.core.lesson_status'), ['incomplete']);
    assert.deepEqual(valuesOf(calls, 'cmi.core.score.raw'), []);
  });

  it('reports each answer, the score and completion', async () => {
    const lesson = await launch();
    await choose(lesson, 'A');
    await choose(lesson, 'B');
    await moveFreely(lesson, DRAWING);
    await moveFreely(lesson, WINNING);
    const calls = await leave(lesson);
    assert.deepEqual(interactionsOf(calls), [
      ['puzzle-1', 'choice', 'a', 'wrong'],
      ['puzzle-1', 'choice', 'b', 'correct'],
      ['puzzle-2', 'fill-in', DRAWING, 'wrong'],
      ['puzzle-2', 'fill-in', WINNING, 'correct'],
    ]);
    assert.deepEqual(valuesOf(calls, 'cmi.core.score.raw'), ['0', '25', '25', '50']);
    assert.deepEqual(valuesOf(calls, 'cmi.core.lesson_status'), ['incomplete', 'completed']);
  });

  it('resumes at the learner’s place from the platform’s data alone', async () => {
    const first = await launch();
    await choose(first, 'A');
    await choose(first, 'B');
    await first.getByRole('button', { name: 'Step 2' }).click();
    const stored = storedAfter(await leave(first));
    assert.equal(stored['cmi.core.lesson_status'], 'incomplete');
    assert.equal(await page.evaluate(() => localStorage.length), 0);

    const second = await launch(stored);
    assert.deepEqual(await stateOf(second), { count: 2, solved: 1, score: 50, maxScore: 200 });
    await second.locator('l-game-puzzle').last().waitFor();
    await moveFreely(second, WINNING);
    const calls = await leave(second);
    assert.deepEqual(interactionsOf(calls), [['puzzle-2', 'fill-in', WINNING, 'correct']]);
    assert.deepEqual(valuesOf(calls, 'cmi.core.score.raw'), ['75']);
    assert.deepEqual(valuesOf(calls, 'cmi.core.lesson_status'), ['completed']);
  });

  it('lowers neither score nor status when the learner starts again', async () => {
    const lesson = await launch(await finishLesson());
    await lesson.locator('puzzle-set').evaluate((set) => set.reset());
    await choose(lesson, 'A');
    const calls = await leave(lesson);
    assert.deepEqual(valuesOf(calls, 'cmi.core.score.raw'), ['100']);
    assert.deepEqual(valuesOf(calls, 'cmi.core.lesson_status'), []);
  });

  it('keeps progress that it cannot read, and still reports', async () => {
    const lesson = await launch({ 'cmi.suspend_data': '{"format":"boardlets/set","version":3}' });
    await choose(lesson, 'B');
    const calls = await leave(lesson, ['Boardlets could not resume']);
    assert.deepEqual(valuesOf(calls, 'cmi.suspend_data'), []);
    assert.deepEqual(valuesOf(calls, 'cmi.core.score.raw'), ['50']);
  });

  it('fits the progress on a hundred puzzles into the suspend data', async () => {
    await download(LONG_LESSON, 'long');
    const first = await launch({}, '/long/index.html');
    const saveLength = await first.locator('puzzle-set').evaluate((set) => {
      const puzzles = [...set.children];
      // All but the last are loaded, which is quicker than answering them.
      const record = [0, [0, 0, '1001 1002 1003 1004 and more'], [1, 0]];
      const records = puzzles.slice(0, -1).map(({ progressKey }) => [progressKey, record]);
      set.load(JSON.stringify({ ...JSON.parse(set.save()), puzzles: Object.fromEntries(records) }));
      puzzles.at(-1).answer('1004 1003 1002 10001');
      return set.save().length;
    });
    assert.ok(saveLength > 4096, `${saveLength} characters would fit as they are`);
    const second = await launch(storedAfter(await leave(first)), '/long/index.html');
    assert.deepEqual(await stateOf(second), {
      count: 100,
      solved: 100,
      score: 5050,
      maxScore: 10_000,
    });
  });

  async function assertReports(lesson) {
    await choose(lesson, 'B');
    assert.deepEqual(interactionsOf(await leave(lesson)), [['puzzle-1', 'choice', 'b', 'correct']]);
  }

  it('finds the API two frames up, past an element of that name', async () =>
    assertReports(await launch({}, '/player.html')));

  it('finds the API beyond a parent from another origin', async () =>
    assertReports(await launch({}, `${elsewhere.origin}/player.html`)));

  it('finds the API in the parent of the frame that opened its window', async () => {
    await launch({}, '/favicon.ico');
    const opening = page.waitForEvent('popup');
    await page.frames()[1].evaluate((url) => void open(url), `${home.origin}/player.html`);
    const popup = await opening;
    await popup.frameLocator('iframe').locator('puzzle-set').waitFor();
    await popup.waitForLoadState();
    await assertReports(popup.frames()[1]);
  });

  it('is still a lesson where there is no platform', async () => {
    page = await browser.visit(`${home.origin}/lesson/index.html`);
    await choose(page, 'B');
    assert.deepEqual(await stateOf(page), { count: 2, solved: 1, score: 100, maxScore: 200 });
    assert.deepEqual(page.problems, []);
  });
});
