import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { borrowBrowser, PHONE, scriptTag } from '../support/pages.js';

/** For each widget that stores: its markup, a step, the next, and a first step that cannot be merged with it. */
const WIDGETS = {
  'an L-game': {
    markup: '<l-game-board id="it" persist="key" computer="none" seed="1"></l-game-board>',
    one: 'it.play("c1 d1 d2 d3")',
    then: 'it.play("b1 b2 b3 c3")',
    another: 'it.play("d1 d2 c3 d3")',
  },
  'a game of Empires': {
    markup:
      '<empires-board id="it" persist="key" computer="none" seed="1" layout="KD 10C KH / 4C 2C 5C"></empires-board>',
    one: 'it.play("b1")',
    then: 'it.play("pass")',
    another: 'it.play("a2")',
  },
  'a set': {
    markup: `<puzzle-set id="it" persist="key"><digit-strength-puzzle numbers="99 199"></digit-strength-puzzle></puzzle-set>`,
    one: 'it.firstChild.answer("A")',
    then: 'it.firstChild.answer("B")',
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

for (const [name, { markup, one, then, another }] of Object.entries(WIDGETS)) {
  describe(`${name} with persist`, () => {
    async function open(t, prelude = '') {
      const page = await browser.open(LISTEN + prelude + scriptTag() + markup);
      t.after(() => page.close());
      return page;
    }

    async function openTwice(t) {
      const first = await open(t);
      const [second] = await Promise.all([
        first.waitForEvent('popup'),
        first.evaluate(() => void window.open(location.href)),
      ]);
      await second.waitForFunction(() => document.getElementById('it')?.hasUpdated);
      return [first, second];
    }

    it('follows in a second tab what is done in the first', async (t) => {
      const [first, second] = await openTwice(t);
      const early = await act(first, one);
      await second.waitForFunction((save) => window.it.save() === save, early.save);
      const late = await act(second, then);
      assert.notEqual(late.save, early.save);
      await first.waitForFunction((save) => window.it.save() === save, late.save);
      assert.deepEqual([early.told, late.told], [QUIET, QUIET]);
    });

    if (another) {
      it('tells a tab that has gone another way unawares, whose reader can overrule the first', async (t) => {
        const [first, second] = await openTwice(t);
        await second.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
        const early = await act(first, one);
        // Tabs share storage, but not at the same instant.
        await second.waitForFunction(() => localStorage.getItem('key'));
        const late = await act(second, another);
        assert.deepEqual([early.told, late.told], [QUIET, told('changed-elsewhere')]);
        assert.deepEqual(await afterReload(first), early);

        await second.getByRole('button', { name: 'Replace the old save' }).click();
        await first.waitForFunction((save) => window.it.save() === save, late.save);
      });
    }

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

describe('a lesson with persist', () => {
  const step = (numbers) => `<digit-strength-puzzle numbers="${numbers}"></digit-strength-puzzle>`;
  const lesson = `<puzzle-set id="it" persist="key" view="list" lang="ru">${['38 43', '59 70'].map(step).join('<p style="height:2000px">')}</puzzle-set>`;

  it('shows a notice on the screen, without the names of attributes, until it is closed', async (t) => {
    const page = await browser.open(
      `<script>localStorage.setItem('key', '{')</script>${scriptTag()}${lesson}`,
      PHONE,
    );
    t.after(() => page.close());
    await page.evaluate(() => scrollTo(0, 1000));
    const notice = page.getByRole('alert');
    const isOnScreen = async () => {
      const { y, height } = await notice.boundingBox();
      return y >= 0 && y + height <= PHONE.viewport.height;
    };
    assert.equal(await isOnScreen(), true);
    assert.doesNotMatch(await notice.innerText(), /[a-z]/i);
    await notice.getByRole('button', { name: 'Закрыть' }).tap();
    assert.equal(await isOnScreen(), false);
  });

  it('catches up when Back brings it out of the browser’s cache', async (t) => {
    const page = await browser.open(scriptTag() + lesson);
    t.after(() => page.close());
    const score = await page.evaluate(() => {
      // A page hears no `storage` event for its own writes, just as a cached one hears none.
      const later = document.body.appendChild(window.it.cloneNode(true));
      later.firstChild.answer('A');
      later.remove();
      const stale = window.it.state.score;
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
      return [stale, window.it.state.score];
    });
    assert.deepEqual(score, [0, 100]);
  });
});
