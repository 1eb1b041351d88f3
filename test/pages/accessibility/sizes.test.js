import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { each } from '../hosts/specimens.js';
import { useBrowser, usePage } from '../hosts/support.js';
import { showStates, STATES } from './states.js';

const browser = useBrowser();

/** In the page: for each widget, the kinds of target that are under 24 px either way. */
function smallTargets() {
  const found = {};
  for (const widget of document.querySelectorAll('*')) {
    const targets = widget.shadowRoot?.querySelectorAll(
      'button, input, select, [role=gridcell], .digit',
    );
    for (const target of targets ?? []) {
      // A checkbox is pressed through its label.
      const box = target.type === 'checkbox' ? target.labels[0] : target;
      const { width, height } = box.getBoundingClientRect();
      if (!target.checkVisibility() || Math.min(width, height) >= 24) continue;
      found[widget.closest('[id]').id] = target.role ?? target.localName;
    }
  }
  return found;
}

describe('targets are at least 24 px', () => {
  for (const [width, expected, exception] of [
    [360, {}, ''],
    [
      280,
      { 'eight-players': 'gridcell', 'widest-table': 'gridcell' },
      ', except the cells of the widest tables',
    ],
  ]) {
    it(`on a screen of ${width} px${exception}`, async () => {
      const page = await showStates(browser, { viewport: { width, height: 740 } });
      assert.deepEqual(await page.evaluate(smallTargets), expected);
      await page.close();
    });
  }
});

/** In the page: text that has left its control or its widget, other than into a box that scrolls. */
function spills(id) {
  const { shadowRoot } = document.getElementById(id);
  const boxes = shadowRoot.querySelectorAll(
    '.frame, .panel, .toolbar, .button, .choice, .status, .notice',
  );
  return [...boxes]
    .filter(
      (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1,
    )
    .map(({ className }) => className);
}

for (const [zoom, options] of [
  [
    'page zoom of 200% in a window of 640 px',
    { viewport: { width: 320, height: 400 }, deviceScaleFactor: 2 },
  ],
  [
    'text of 200%',
    { viewport: { width: 1280, height: 800 }, css: 'body { --boardlets-font-size: 32px }' },
  ],
]) {
  describe(`at a ${zoom}`, () => {
    const host = usePage(() => showStates(browser, options));
    it('the page does not scroll sideways', async () => {
      const width = await host.page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, options.viewport.width);
    });
    each(
      'spills nothing',
      async ({ id }) => assert.deepEqual(await host.page.evaluate(spills, id), []),
      STATES,
    );
  });
}
