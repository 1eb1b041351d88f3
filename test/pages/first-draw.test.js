import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { scriptTag, startBrowser } from '../support/pages.js';

const GAP = '<div style="height: 5000px"></div>';
const ARTICLE = `<digit-strength-puzzle id="top" numbers="38 43"></digit-strength-puzzle>${GAP}
<l-game-board id="board" computer="none"></l-game-board>${GAP}
<puzzle-set id="set"><digit-strength-puzzle id="puzzle" numbers="59 70"></digit-strength-puzzle></puzzle-set>${GAP}
<digit-strength id="last"></digit-strength>`;

/** In the page: the tasks that draw the rest run only when the test lets them. */
function holdTasks() {
  const held = new Map();
  let lastId = 0;
  window.setTimeout = (callback) => (held.set(++lastId, callback), lastId);
  window.clearTimeout = (id) => held.delete(id);
  window.runTask = () => {
    const [[id, callback]] = held;
    held.delete(id);
    callback();
  };
  window.heldTasks = () => held.size;
  window.drawn = () =>
    [...document.querySelectorAll('[id]')]
      .flatMap((each) => (each.hasUpdated ? each.id : []))
      .join(' ');
}

let browser, page;
before(async () => {
  browser = await startBrowser();
  page = await browser.open(scriptTag());
  await page.evaluate(holdTasks);
});
after(() => browser.close());

async function show() {
  await page.evaluate((html) => {
    document.body.innerHTML = html;
    scrollTo(0, 0);
  }, ARTICLE);
}
const drawn = () => page.evaluate(() => window.drawn());

describe('a long article', () => {
  it('draws what is on screen at once, and then one widget in each task, with no scrolling', async () => {
    await show();
    assert.equal(await drawn(), 'top');
    await page.evaluate(() => window.runTask());
    assert.equal(await drawn(), 'top board');
    while (await page.evaluate(() => window.heldTasks()))
      await page.evaluate(() => window.runTask());
    assert.equal(await drawn(), 'top board set puzzle last');
    assert.match(await page.locator('#board').ariaSnapshot(), /gridcell "a1, disc/);
  });

  it('draws next whatever the reader is nearing', async () => {
    await show();
    await page.evaluate(async () => {
      scrollTo(0, document.body.scrollHeight);
      await new Promise((done) => new IntersectionObserver(done).observe(document.body));
      await new Promise(requestAnimationFrame);
      window.runTask();
    });
    assert.equal(await drawn(), 'top last');
  });

  it('has the state, methods and events of a widget that is not drawn yet', async () => {
    await show();
    const seen = await page.evaluate(() => {
      const [board, set, puzzle] = ['board', 'set', 'puzzle'].map((id) =>
        document.getElementById(id),
      );
      const events = [];
      for (const type of ['move', 'puzzle-complete'])
        addEventListener(type, () => events.push(type));
      board.play('d1 d2 c3 d3');
      puzzle.answer('A');
      return [board.state.index, set.state.score, events, window.drawn()];
    });
    assert.deepEqual(seen, [1, 100, ['move', 'puzzle-complete'], 'top']);
  });

  it('completes a set that is not drawn yet', async () => {
    await show();
    const detail = await page.evaluate(async () => {
      let heard;
      addEventListener('set-complete', (event) => (heard = event.detail));
      document.getElementById('puzzle').answer('A');
      await new Promise(requestAnimationFrame);
      return heard;
    });
    assert.deepEqual(detail, { score: 100, maxScore: 100 });
  });

  it('draws a widget for whoever waits for it', async () => {
    await show();
    await page.evaluate(() => document.getElementById('last').updateComplete);
    assert.equal(await drawn(), 'top last');
  });

  it('draws everything before it is printed', async () => {
    await show();
    await page.pdf({ pageRanges: '1' });
    assert.equal(await drawn(), 'top board set puzzle last');
  });

  it('leaves no task behind when it is removed', async () => {
    await show();
    assert.equal(await page.evaluate(() => window.heldTasks()), 1);
    await page.evaluate(() => document.body.replaceChildren());
    assert.equal(await page.evaluate(() => window.heldTasks()), 0);
    assert.deepEqual(page.problems, []);
  });
});
