import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, before, describe, it } from 'node:test';
import { projectUrl, scriptTag } from '../../support/pages.js';
import { ALL, assertWorks, drawingOf, each, markupOf, settle, SPECIMENS } from './specimens.js';
import { useBrowser, usePage } from './support.js';

const browser = useBrowser();
const blocking = scriptTag().replace(' defer', '');
const parents = SPECIMENS.filter(({ children }) => children);

/** The parser stops at a script, and lets a widget see only the children so far. */
const interrupted = ALL.replaceAll('<puzzle-choice', '<script>0</script><puzzle-choice');

for (const [habit, body, list] of [
  ['loads the script twice, from file://', blocking + ALL + scriptTag()],
  [
    'loads every bundle',
    ['l-game', 'strength', 'empires', 'boardlets'].map(scriptTag).join('') + ALL,
  ],
  ['loads the script before the markup', blocking + interrupted, parents],
  ['loads the script after the markup', ALL + blocking, parents],
  ['defers the script', scriptTag() + interrupted, parents],
]) {
  describe(`on a page that ${habit}`, () => {
    const host = usePage(async () => {
      const listen = `<script>errors = []; addEventListener('widget-error', (event) => errors.push(event.detail))</script>`;
      const page = await browser.open(listen + body);
      await settle(page);
      return page;
    });
    each('works', (specimen) => assertWorks(host.page, specimen), list);
    it('no widget reports an error', async () => {
      assert.deepEqual(await host.page.evaluate(() => window.errors), []);
    });
  });
}

describe('on a page that adds children late', () => {
  const childless = parents.map((specimen) => markupOf({ ...specimen, children: '' }));
  const host = usePage(() => browser.mount(childless.join('')));
  each(
    'finds them',
    async (specimen) => {
      await host.page.evaluate(({ id, children }) => {
        document.getElementById(id).innerHTML = children;
      }, specimen);
      await assertWorks(host.page, specimen);
    },
    parents,
  );
});

describe('on a server', () => {
  const head =
    '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="/icon">';
  const kept = ALL.replace(
    /<(l-game-board|empires-board|puzzle-set) id="(.*?)"/g,
    '$& persist="$2"',
  );
  const files = {
    '/boardlets.js': readFileSync(new URL(projectUrl('dist/boardlets.min.js'))),
    '/listen.js': `violations = [];
      addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));`,
    '/strict': `${head}<script src="/listen.js"></script><script src="/boardlets.js"></script>${ALL}`,
    '/kept': `${head}<script src="/boardlets.js"></script>${kept}`,
    '/sandbox': `${head}<iframe sandbox="allow-scripts" src="/kept"
      style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`,
  };
  const server = createServer(({ url }, response) => {
    response.setHeader('Content-Type', url.endsWith('.js') ? 'text/javascript' : 'text/html');
    if (url === '/strict') {
      const policy = "default-src 'self'; require-trusted-types-for 'script'";
      response.setHeader('Content-Security-Policy', policy);
    }
    response.end(files[url]);
  });
  before(() => new Promise((done) => server.listen(0, '127.0.0.1', done)));
  after(() => server.close());
  const visit = (path) => browser.visit(`http://127.0.0.1:${server.address().port}${path}`);

  describe('with a strict CSP and Trusted Types', () => {
    const host = usePage(() => visit('/strict'));
    each('works, with no violation', async (specimen) => {
      await settle(host.page);
      await assertWorks(host.page, specimen);
      assert.deepEqual(await host.page.evaluate(() => window.violations), []);
    });
  });

  describe('in a sandbox, where storage fails', () => {
    const host = usePage(() => visit('/sandbox'));
    each('works, and says so if it cannot save', async (specimen) => {
      const [, frame] = host.page.frames();
      await settle(frame);
      await assertWorks(host.page, specimen, { frame });
      const code = await frame.evaluate(
        (id) => document.getElementById(id).error?.code,
        specimen.id,
      );
      const saves = kept.includes(`persist="${specimen.id}"`);
      assert.equal(code, saves ? 'storage-failed' : undefined);
    });
  });
});

describe('on a page that', () => {
  const plain = usePage(() => browser.mount(ALL));

  const changes = {
    'clones it': () => document.body.replaceWith(document.body.cloneNode(true)),
    'moves it': () => document.body.append(...[...document.body.children].reverse()),
    'restores its markup': () => document.body.setHTMLUnsafe(document.body.innerHTML),
    'puts it away and brings it back': async () => {
      const { body } = document;
      body.remove();
      await new Promise(requestAnimationFrame);
      document.documentElement.append(body);
    },
  };

  function itShowsOneBoard(host) {
    each('shows one correct board, which works', async (specimen) => {
      await settle(host.page);
      const [drawn, expected] = await Promise.all(
        [host, plain].map(({ page }) => drawingOf(page, specimen.id)),
      );
      assert.equal(drawn, expected);
      await assertWorks(host.page, specimen);
    });
  }

  for (const [habit, change] of Object.entries(changes)) {
    describe(habit, () => {
      itShowsOneBoard(
        usePage(async () => {
          const page = await browser.mount(ALL);
          await page.evaluate(change);
          return page;
        }),
      );
    });
  }

  describe('sets properties before the script runs', () => {
    const bare = SPECIMENS.map(
      (specimen) => `${markupOf({ ...specimen, options: {} })}<script>
        Object.assign(document.getElementById('${specimen.id}'), ${JSON.stringify(specimen.options)})
      </script>`,
    );
    itShowsOneBoard(usePage(() => browser.show(bare.join(''))));
  });
});
