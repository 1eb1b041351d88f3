import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { bytesToAnswer, FILE_BUDGETS, PUZZLE_BUDGETS, sizeOfFile } from '../support/downloads.js';
import { projectUrl, scriptTag, borrowBrowser } from '../support/pages.js';

const LOADER = '<script defer src="/kit/loader.min.js"></script>';
const PUZZLE =
  '<l-game-puzzle seed="1"><puzzle-fallback>Red to move.</puzzle-fallback></l-game-puzzle>';
const STRENGTH = '<digit-strength-puzzle numbers="38 43"></digit-strength-puzzle>';
const QUIZ = '<quiz-question solution="4"><puzzle-prompt>2 + 2?</puzzle-prompt></quiz-question>';
const EVERY_TAG = `<l-game-board></l-game-board><empires-board size="30x20" seed="1"></empires-board>
<digit-strength></digit-strength>
<puzzle-set view="list">${PUZZLE}<empires-puzzle seed="1"></empires-puzzle>${STRENGTH}${QUIZ}</puzzle-set>`;

let browser, page, server;
/** What the site now serves, and the scripts that it has been asked for. */
let site;

before(async () => {
  server = createServer(async ({ url }, response) => {
    if (url === '/')
      return response
        .writeHead(200, { 'content-type': 'text/html', ...site.headers })
        .end(site.html);
    const name = basename(url.split('?')[0], '.js');
    if (url.startsWith('/kit/')) site.asked.push(name);
    const file = new URL(projectUrl(url.replace('/kit/', 'dist/').split('?')[0]));
    const body = site.broken?.test(name) ? site.instead : await readFile(file).catch(() => null);
    response.writeHead(body ? 200 : url === '/favicon.ico' ? 204 : 404, {
      'content-type': 'text/javascript',
      'cache-control': 'no-store',
    });
    response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  browser = await borrowBrowser();
  page = await browser.visit('about:blank', { reducedMotion: 'reduce' });
});
after(async () => {
  await browser.close();
  server.close();
});

async function open(body, { lang = 'en', ...options } = {}) {
  site = {
    html: `<!doctype html><html lang="${lang}"><meta charset="utf-8"><body>${body}`,
    asked: [],
    ...options,
  };
  page.problems.length = 0;
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
}

const asked = () => site.asked.toSorted().join(' ');
const drawn = (tag, scope = page) => scope.locator(`${tag} [part=frame]`).first().waitFor();
const press = (label) => page.locator('button', { hasText: label }).click();
const add = (markup) =>
  page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), markup);

async function assertAnswers(tag, scope = page) {
  await scope.locator(`${tag} [part=choice]`).first().click();
  assert.equal(await scope.locator(tag).evaluate(({ state }) => state.attempts), 1);
}

describe('the size budgets', () => {
  for (const [path, budget] of Object.entries(FILE_BUDGETS)) {
    it(`${path} is at most ${budget} bytes gzipped`, () => {
      assert.ok(sizeOfFile(path) <= budget, `It has ${sizeOfFile(path)}.`);
    });
  }
  for (const [tag, budget] of Object.entries(PUZZLE_BUDGETS)) {
    it(`answering ${tag} takes at most ${budget} bytes`, async () => {
      const bytes = await bytesToAnswer(browser, tag);
      assert.ok(bytes > 10_000 && bytes <= budget, `It takes ${bytes}.`);
    });
  }
});

describe('the README’s snippet, from the disk', () => {
  const [, snippet] = /```html\r?\n(.*?)```/s.exec(
    readFileSync(new URL(projectUrl('README.md')), 'utf8'),
  );
  for (const script of ['loader', 'boardlets', 'l-game']) {
    it(`works with ${script}.min.js`, async () => {
      const own = await browser.open(snippet.replace(/<script.*<\/script>/, scriptTag(script)));
      await own.locator('[part=choice]').nth(1).click();
      assert.match(await own.locator('[part=feedback]').innerText(), /^Right!/);
      assert.deepEqual(own.problems, []);
      await own.close();
    });
  }
});

describe('the loader fetches', () => {
  it('nothing for a page with no widget, and then what a later tag needs', async () => {
    await open(`${LOADER}<constructor></constructor>`);
    assert.equal(asked(), 'loader.min');
    await add(`<div>${STRENGTH}</div>`);
    await assertAnswers('digit-strength-puzzle');
    await add(QUIZ);
    await drawn('quiz-question');
    assert.equal(asked(), 'alone-digit-strength-puzzle kit kit-more loader.min quiz-question');
    assert.deepEqual(page.problems, []);
  });

  it('the kit once, and no other subject, for a mixed page that repeats the script', async () => {
    await open(LOADER.replace(' defer', '') + PUZZLE + LOADER + STRENGTH);
    await assertAnswers('l-game-puzzle');
    await assertAnswers('digit-strength-puzzle');
    const parts = asked().replaceAll(' loader.min', '');
    assert.equal(parts, 'digit-strength-puzzle kit l-game l-game-puzzle strength');
  });

  it('the code for moving only when the reader plays on', async () => {
    await open(LOADER + PUZZLE);
    await assertAnswers('l-game-puzzle');
    assert.equal(asked(), 'alone-l-game-puzzle loader.min');
    await press('Play on');
    await page.locator('[part=status]', { hasText: /Tap or trace|cannot move/ }).waitFor();
    assert.equal(asked(), 'alone-l-game-puzzle alone-play loader.min');
    assert.deepEqual(page.problems, []);
  });

  it('what an Empires puzzle with no choices needs to take a tap', async () => {
    await open(`${LOADER}<empires-puzzle layout="2C 10S 7D AH / 4H KD 6C KS"></empires-puzzle>`);
    await drawn('empires-puzzle');
    await page.locator('[data-cell="1"].tappable').click();
    await press('Check');
    assert.equal(await page.locator('empires-puzzle').evaluate(({ state }) => state.attempts), 1);
    assert.deepEqual(page.problems, []);
  });

  it('the map only for a table that needs one', async () => {
    await open(`${LOADER}<empires-board seed="1"></empires-board>`);
    await drawn('empires-board');
    assert.doesNotMatch(asked(), /map/);
    await page.locator('empires-board').evaluate((board) => (board.size = '30x20'));
    await page.locator('canvas').waitFor();
  });

  for (const [game, lang, label, words] of [
    ['l-game', 'en', 'How to play', 'Move your L'],
    ['empires', 'ru', 'Как играть', 'Возьмите карту'],
  ]) {
    it(`How to play for ${game} only at the press of its button, in ${lang}`, async () => {
      await open(`${LOADER}<${game}-board seed="1"></${game}-board>`, { lang });
      await drawn(`${game}-board`);
      site.asked = [];
      await press(label);
      await page.locator('.how-task:focus', { hasText: words }).waitFor();
      assert.equal(asked(), `${game}-tutorial tutorial`);
      assert.deepEqual(page.problems, []);
    });
  }

  it('Russian that is the same as in its message file', async () => {
    await open(LOADER + STRENGTH, { lang: 'ru' });
    await drawn('digit-strength-puzzle');
    const loaded = await page.evaluate(() =>
      window[Symbol.for('boardlets.translations')].languages.get('ru'),
    );
    const file = JSON.parse(readFileSync(new URL(projectUrl('dist/messages/ru.json')), 'utf8'));
    // A plural form that is the same as `other` is left out, and so is the class report.
    const whole = (message) =>
      message.other
        ? { one: message.other, few: message.other, many: message.other, ...message }
        : message;
    assert.deepEqual(
      Object.entries(loaded).map(([key, message]) => [key, whole(message)]),
      Object.entries(file).filter(([key]) => !key.startsWith('r-')),
    );
  });

  it('the page’s language before the widget is first drawn', async () => {
    const note = `<script>customElements.whenDefined('digit-strength-puzzle').then(async () => {
      const puzzle = document.querySelector('digit-strength-puzzle');
      await puzzle.updateComplete;
      window.first = puzzle.shadowRoot.querySelector('[part=prompt]').textContent.trim();
    })</script>`;
    await open(LOADER + STRENGTH + note, { lang: 'ru-RU' });
    assert.match(await (await page.waitForFunction(() => window.first)).jsonValue(), /сильнее/);
  });

  it('a language when the page turns to it, beneath the page’s own messages', async () => {
    await open(LOADER + STRENGTH);
    await drawn('digit-strength-puzzle');
    await page.evaluate(() => {
      window.Boardlets.registerTranslation('ru', { hint: 'Намёк' });
      document.body.lang = 'ru';
    });
    await page.locator('[part=prompt]', { hasText: 'сильнее' }).waitFor();
    assert.equal((await page.locator('[part=button]').innerText()).trim(), 'Намёк');
  });

  it('for a tag in another component’s shadow tree', async () => {
    await open(`${LOADER}<div><template shadowrootmode="open">${STRENGTH}</template></div>`);
    await assertAnswers('digit-strength-puzzle');
  });
});

describe('the loader works', () => {
  const strict = "require-trusted-types-for 'script'";
  for (const [policy, script] of [
    [`default-src 'self'; ${strict}; trusted-types lit-html boardlets 'allow-duplicates'`, LOADER],
    [
      `default-src 'none'; script-src 'nonce-abc'; ${strict}`,
      LOADER.replace('defer', 'defer nonce="abc"'),
    ],
  ]) {
    it(`for every tag under “${policy}”`, async () => {
      await open(script + EVERY_TAG, {
        lang: 'ru',
        headers: { 'content-security-policy': policy },
      });
      await page.locator('canvas').waitFor();
      for (const tag of ['l-game-board', 'digit-strength', 'quiz-question']) await drawn(tag);
      for (const tag of ['l-game-puzzle', 'empires-puzzle']) await assertAnswers(tag);
      assert.equal(await page.locator('puzzle-set').evaluate(({ state }) => state.count), 4);
      await page.locator('l-game-board button', { hasText: 'Как играть' }).click();
      await drawn('.how-board');
      assert.deepEqual(page.problems, []);
    });
  }

  it('for a tag added after a lone puzzle, under the policy that the docs give', async () => {
    const [policy] = /trusted-types lit-html[^`\n]*/.exec(
      readFileSync(new URL(projectUrl('docs/embedding.md')), 'utf8'),
    );
    await open(LOADER + PUZZLE, { headers: { 'content-security-policy': `${strict}; ${policy}` } });
    await drawn('l-game-puzzle');
    await page.evaluate(() => document.body.append(document.createElement('digit-strength')));
    await drawn('digit-strength');
    assert.deepEqual(page.problems, []);
  });

  it('beside a bundle, whose set scores the loader’s puzzles', async () => {
    const bundle = '<script defer src="/kit/strength.min.js"></script>';
    await open(`${bundle}${LOADER}<puzzle-set view="list">${STRENGTH}${QUIZ}</puzzle-set>`);
    await page.locator('[part=field]').fill('4');
    await press('Check');
    await assertAnswers('digit-strength-puzzle');
    assert.equal(await page.locator('puzzle-set').evaluate(({ state }) => state.score), 200);
    assert.equal(asked(), 'kit kit-more loader.min quiz-question strength.min');
  });
});

describe('a bundle', () => {
  it('fetches nothing, even for Russian, a map or playing on', async () => {
    await open(`<script defer src="/kit/boardlets.min.js"></script>${EVERY_TAG}`, { lang: 'ru' });
    await page.locator('canvas').waitFor();
    await assertAnswers('l-game-puzzle');
    await page.locator('l-game-puzzle [part=button]').last().click();
    await page.locator('l-game-puzzle [part=status]').waitFor();
    assert.equal(asked(), 'boardlets.min');
  });
});

describe('when a file does not load', () => {
  const shown = () => page.locator('l-game-puzzle').innerText();
  const alerted = () => page.locator('l-game-puzzle [role=alert]').waitFor();

  for (const [fault, instead] of [
    ['is missing', null],
    ['is some other script', '0'],
  ]) {
    it(`because it ${fault}, the fallback stays and says so, and other widgets work`, async () => {
      await open(`${LOADER}<puzzle-set view="list">${PUZZLE}${STRENGTH}</puzzle-set>`, {
        broken: /^l-game$/,
        instead,
      });
      await assertAnswers('digit-strength-puzzle');
      await alerted();
      assert.match(await shown(), /^Red to move\.\s+This could not be loaded\./);
      assert.match(page.problems.join(), /parts\/\w+\/l-game\.js/);
    });
  }

  it('feedback that its author did not hide is hidden', async () => {
    const choice = '<puzzle-choice move="d2 d3 c4 d4">Corners are traps.</puzzle-choice>';
    await open(LOADER + PUZZLE.replace('<puzzle-f', `${choice}$&`), { broken: /puzzle/ });
    await alerted();
    assert.match(await shown(), /^Red to move\./);
  });

  it('the notice is in the page’s language, and goes if a later try succeeds', async () => {
    await open(LOADER + PUZZLE, { lang: 'ru', broken: /puzzle/ });
    await alerted();
    assert.match(await shown(), /Не удалось загрузить/);
    site.broken = null;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await assertAnswers('l-game-puzzle');
    assert.equal(await page.locator('[role=alert]').isVisible(), false);
  });

  it('the notice is in English if the language has failed too', async () => {
    await open(LOADER + PUZZLE, { lang: 'de', broken: /puzzle|^de/ });
    await alerted();
    assert.match(await shown(), /This could not be loaded/);
  });

  it('a widget without its language speaks English', async () => {
    await open(LOADER + STRENGTH, { lang: 'ru', broken: /^ru/ });
    assert.equal(await page.locator('[part=prompt]').innerText(), 'Which is stronger?');
  });

  it('a reader who asks how to play is told in their language, and can try again', async () => {
    await open(`${LOADER}<l-game-board></l-game-board>`, { lang: 'ru', broken: /tutorial/ });
    await press('Как играть');
    await page.locator('[part=status]', { hasText: 'Не удалось загрузить' }).waitFor();
    assert.ok(await page.locator('[part=board]').isVisible());
    site.broken = null;
    await press('Загрузить снова');
    await page.locator('.how-task:focus').waitFor();
  });

  it('a reader who plays on is told, keeps their answer, and can try again', async () => {
    await open(LOADER + PUZZLE, { broken: /play/ });
    await assertAnswers('l-game-puzzle');
    await press('Play on');
    await page.locator('[part=status]', { hasText: 'could not be loaded' }).waitFor();
    site.broken = null;
    await press('Load it again');
    await page.locator('button', { hasText: 'Rotate' }).waitFor();
    assert.equal(await page.locator('l-game-puzzle').evaluate(({ state }) => state.attempts), 1);
  });
});
