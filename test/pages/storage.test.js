import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { borrowBrowser, scriptTag } from '../support/pages.js';

/** For each widget that stores: its markup, and two different ways to make progress. */
const WIDGETS = {
  'an L-game': {
    markup: '<l-game-board id="it" persist="key" computer="none" seed="1"></l-game-board>',
    one: 'it.play("c1 d1 d2 d3")',
    another: 'it.play("d1 d2 c3 d3")',
  },
  'a game of Empires': {
    markup:
      '<empires-board id="it" persist="key" computer="none" seed="1" layout="KD 10C KH / 4C 2C 5C"></empires-board>',
    one: 'it.play("b1")',
    another: 'it.play("a2")',
  },
  'a set': {
    markup: `<puzzle-set id="it" persist="key"><digit-strength-puzzle numbers="99 199"></digit-strength-puzzle></puzzle-set>`,
    one: 'it.firstChild.answer("A")',
    another: 'it.firstChild.answer("B")',
  },
};

const LISTEN = `<script>
  window.codes = [];
  document.addEventListener('widget-error', ({ detail }) => codes.push(detail.code));
</script>`;

// What a browser does when site data is switched off.
const BLOCK = `<script>
  Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Denied', 'SecurityError'); } });
</script>`;

function fillStorage() {
  for (let size = 2 ** 23, count = 0; size >= 1; count++) {
    try {
      localStorage.setItem(count, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

/** Runs code, and reports what the page, the reader and a later save can then tell. */
async function act(page, code = '') {
  await page.evaluate(code);
  return page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    const widget = document.getElementById('it');
    const isShown = Boolean(widget.shadowRoot.querySelector('[part=error][role=alert]'));
    return { save: widget.save(), told: { codes: window.codes, isShown } };
  });
}

const QUIET = { codes: [], isShown: false };
const told = (code) => ({ codes: [code], isShown: true });

async function afterReload(page) {
  await page.reload();
  return act(page);
}

let browser;
before(async () => (browser = await borrowBrowser()));
after(() => browser.close());

for (const [name, { markup, one, another }] of Object.entries(WIDGETS)) {
  describe(`${name} with persist`, () => {
    async function open(t, prelude = '') {
      const page = await browser.open(LISTEN + prelude + scriptTag() + markup);
      t.after(() => page.close());
      return page;
    }

    it('keeps the first tab’s progress, and tells a second tab, whose reader can overrule it', async (t) => {
      const first = await open(t);
      const [second] = await Promise.all([
        first.waitForEvent('popup'),
        first.evaluate(() => void window.open(location.href)),
      ]);
      await second.waitForFunction(() => document.getElementById('it')?.hasUpdated);
      const early = await act(first, one);
      // Tabs share storage, but not at the same instant.
      await second.waitForFunction(() => localStorage.getItem('key'));
      const late = await act(second, another);
      assert.notEqual(late.save, early.save);
      assert.deepEqual([early.told, late.told], [QUIET, told('changed-elsewhere')]);
      assert.deepEqual(await afterReload(first), early);

      const old = await first.evaluate(() => localStorage.getItem('key'));
      await second.getByRole('button', { name: 'Replace the old save' }).click();
      await first.waitForFunction((text) => localStorage.getItem('key') !== text, old);
      assert.deepEqual(await afterReload(first), { save: late.save, told: QUIET });
    });

    it('says that storage is full, and stores again once there is room', async (t) => {
      const page = await open(t);
      const fresh = await act(page, fillStorage);
      const full = await act(page, one);
      assert.notEqual(full.save, fresh.save);
      assert.deepEqual(full.told, told('storage-failed'));

      const roomy = await act(page, 'localStorage.clear(); it.load(it.save())');
      assert.equal(roomy.told.isShown, false);
      assert.deepEqual(await afterReload(page), { save: full.save, told: QUIET });
    });

    it('says from the start that storage is blocked, and plays on', async (t) => {
      const page = await open(t, BLOCK);
      const fresh = await act(page);
      const played = await act(page, one);
      assert.notEqual(played.save, fresh.save);
      assert.deepEqual([fresh.told, played.told], [told('storage-failed'), told('storage-failed')]);
      assert.deepEqual(page.problems, []);
    });
  });
}
