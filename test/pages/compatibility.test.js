import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { borrowBrowser, scriptTag } from '../support/pages.js';
import { builtApi, recordedApi } from '../support/public-api.js';

describe('the public API', () => {
  const recorded = recordedApi();
  let built;
  before(async () => (built = await builtApi()));

  function assertWithin(lines, others, advice) {
    const strays = lines.filter((line) => !others.includes(line));
    assert.ok(strays.length === 0, [advice, ...strays].join('\n  '));
  }

  it('has lost nothing', () =>
    assertWithin(
      recorded,
      built,
      'Pages may rely on these. Bring them back, or for a breaking release delete their lines from test/fixtures/public-api.txt:',
    ));

  it('has gained nothing unnoticed', () =>
    assertWithin(
      // Adding a language edits nothing but its own file.
      built.filter((line) => !line.startsWith('file dist/messages/')),
      recorded,
      'These are new. If they are meant to be public, run `node scripts/accept-api.js`:',
    ));
});

describe('what the first release left in a reader’s browser', () => {
  const frozen = JSON.parse(
    readFileSync(new URL('../fixtures/stored-1.json', import.meta.url), 'utf8'),
  );
  let browser, page;
  before(async () => {
    browser = await borrowBrowser();
    page = await browser.open(scriptTag());
  });
  after(() => browser.close());

  for (const { name, markup, stored, state } of frozen) {
    it(`is taken up again: ${name}`, async () => {
      const found = await page.evaluate(
        ([html, text, fields]) => {
          localStorage.setItem('key', text);
          document.body.innerHTML = html;
          const widget = document.body.firstElementChild;
          return Object.fromEntries(fields.map((field) => [field, widget.state[field]]));
        },
        [markup, stored, Object.keys(state)],
      );
      assert.deepEqual(found, state);
    });
  }
});
