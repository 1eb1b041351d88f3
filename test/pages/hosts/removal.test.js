import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { each, markupOf, SPECIMENS } from './specimens.js';
import { useBrowser, usePage } from './support.js';

const browser = useBrowser();

/** In the page: keeps in `window.live` whatever has been started and not yet stopped. */
function keepAccounts() {
  const live = (window.live = new Map());
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (callback, delay) => {
      const id = begin((time) => {
        if (start !== 'setInterval') live.delete(start + id);
        callback(time);
      }, delay);
      live.set(start + id, start);
      return id;
    };
    window[stop] = (id) => {
      live.delete(start + id);
      end(id);
    };
  }
  const before = (owner, method, note) => {
    const original = owner[method];
    owner[method] = function (...args) {
      note(this, ...args);
      return original.apply(this, args);
    };
  };
  for (const { name, prototype } of [MutationObserver, ResizeObserver, IntersectionObserver]) {
    before(prototype, 'observe', (observer) => live.set(observer, name));
    before(prototype, 'disconnect', (observer) => live.delete(observer));
  }
  // A listener on a widget's own elements goes with them.
  before(EventTarget.prototype, 'addEventListener', (target, type, listener) => {
    const isOwn =
      target instanceof ShadowRoot || (target instanceof Element && !target.matches('html, body'));
    if (!isOwn && !(target instanceof AbortSignal)) live.set(listener, `${type} listener`);
  });
  before(EventTarget.prototype, 'removeEventListener', (_, __, listener) => live.delete(listener));
}

const running = (id, tag, options, start) => ({ id, tag, options, start, waits: true });
const RUNNING = [
  running('a watched L-game', 'l-game-board', { computer: 'all', persist: 'l' }),
  running('a watched table', 'empires-board', { computer: 'all', seed: 8, persist: 'table' }),
  running('a live map', 'empires-board', { computer: 'all', size: '30x20', seed: 7 }),
  running('a replay', 'l-game-board', { mode: 'replay', moves: 'd1 d2 c3 d3' }, ['resume']),
  running(
    'a puzzle about to reply',
    'l-game-puzzle',
    { position: '..oR/B.oR/B.RR/BB..', goal: 'win' },
    ['answer', 'b2 b3 c3 d3 c2-b1'],
  ),
];

describe('removed from the page', () => {
  const host = usePage(async () => {
    const page = await browser.show('');
    await page.evaluate(keepAccounts);
    return page;
  });

  each(
    'leaves no timer, observer or listener',
    async (specimen) => {
      const { during, left } = await host.page.evaluate(
        async ([markup, [method, ...args]]) => {
          const accounts = () => [...window.live.values()];
          window.live.clear();
          document.body.innerHTML = markup;
          const widget = document.body.firstElementChild;
          await widget.updateComplete;
          if (method) widget[method](...args);
          await widget.updateComplete;
          const during = accounts();
          // An update that is still due must not start anything again.
          widget.requestUpdate();
          widget.remove();
          await widget.updateComplete;
          const { listeners } = window[Symbol.for('boardlets.translations')];
          return { during, left: [...accounts(), ...[...listeners].map(() => 'language')] };
        },
        [markupOf(specimen), specimen.start ?? []],
      );
      assert.ok(
        during.includes(specimen.waits ? 'setTimeout' : 'MutationObserver'),
        String(during),
      );
      assert.deepEqual(left, []);
      assert.deepEqual(host.page.problems, []);
    },
    [...SPECIMENS, ...RUNNING],
  );
});
