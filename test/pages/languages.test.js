import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { borrowBrowser, projectUrl, scriptTag } from '../support/pages.js';
import { messagesOf, TAGS } from '../support/translations.js';
import { ALL_STATES, pressInStates } from './accessibility/states.js';
import { settle } from './hosts/specimens.js';

const NARROW = { viewport: { width: 320, height: 640 } };
const STRENGTH = '<digit-strength-puzzle numbers="58 43"></digit-strength-puzzle>';
const quiz = (solution) =>
  `<quiz-question solution="${solution}" persist="quiz"><puzzle-prompt>?</puzzle-prompt></quiz-question>`;

let browser;
before(async () => (browser = await borrowBrowser()));
afterEach(() => browser.closePages());
after(() => browser.close());

async function open(lang, body, { scripts = scriptTag('loader'), ...options } = {}) {
  const page = await browser.open(`${scripts}<div lang="${lang}">${body}</div>`, options);
  await page.locator('[part=frame]').first().waitFor();
  return page;
}

const withBundle = (tag) => ({ scripts: scriptTag() + scriptTag(`messages/${tag}`) });
/** Without the marks that set a gap apart. */
const wordsOf = async (locator) =>
  (await locator.innerText()).replace(/[\u2066-\u2069]/g, '').trim();
const hintButton = (page) => page.locator('[part=controls] button').last();
const fetched = (page) =>
  page.evaluate(() =>
    [...document.scripts].flatMap(({ src }) => /messages\/(.+)\.min/.exec(src)?.[1] ?? []),
  );

describe('the loader', () => {
  for (const [lang, tag] of [
    ...TAGS.map((tag) => [tag, tag]),
    ['de-AT', 'de'],
    ['pt_BR', 'pt'],
    ['zh-Hans-CN', 'zh'],
  ]) {
    it(`fetches only ${tag} for lang="${lang}"`, async () => {
      const page = await open(lang, STRENGTH);
      assert.equal(await wordsOf(hintButton(page)), messagesOf(tag).hint);
      assert.deepEqual(await fetched(page), [tag]);
      assert.deepEqual(page.problems, []);
    });
  }

  it('fetches the language for a bundle’s widgets too', async () => {
    const page = await open('de', STRENGTH, {
      scripts: scriptTag('strength') + scriptTag('loader'),
    });
    await page.getByRole('button', { name: messagesOf('de').hint }).waitFor();
  });

  it('takes no language for another that begins alike', async () => {
    const page = await open('est', STRENGTH);
    assert.deepEqual([await wordsOf(hintButton(page)), await fetched(page)], ['Hint', []]);
  });
});

describe('each widget at 320 px', () => {
  /** Runs in the page. */
  function findTrouble() {
    const roots = [...document.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? []);
    const all = roots.flatMap((root) => [...root.querySelectorAll('.frame *')]);
    const isCut = (each) => each.scrollWidth > each.clientWidth + 1;
    return {
      isWide: document.documentElement.scrollWidth > innerWidth,
      cut: all
        .filter((each) => each.matches('.button,.status,.notice,.prompt,th,.choice') && isCut(each))
        .map(({ textContent }) => textContent.trim()),
      wrapped: all
        .filter(
          (each) =>
            each.matches('.strip.ltr') &&
            each.firstElementChild.offsetTop !== each.lastElementChild.offsetTop,
        )
        .map(({ innerText }) => innerText),
      words: all.flatMap((each) => [
        each.getAttribute('aria-label') ?? '',
        ...[...each.childNodes].map((node) => (node instanceof Text ? node.data.trim() : '')),
      ]),
    };
  }

  for (const tag of TAGS) {
    it(`fits, and has no English and no unfilled gap, in ${tag}`, async () => {
      const page = await open(tag, ALL_STATES, { ...withBundle(tag), ...NARROW });
      await settle(page);
      await pressInStates(page);
      const { words, ...layout } = await page.evaluate(findTrouble);
      const own = messagesOf(tag);
      const english = Object.entries(messagesOf('en')).flatMap(([key, text]) =>
        typeof text === 'string' && text.length > 12 && text !== own[key] ? text : [],
      );
      assert.ok(words.includes(own.hint));
      const wrong = words.filter(
        (text) => /\{\w+\}/.test(text) || english.some((each) => text.includes(each)),
      );
      assert.deepEqual({ ...layout, wrong }, { isWide: false, cut: [], wrapped: [], wrong: [] });
    });
  }
});

describe('Arabic', () => {
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  const isInOrder = async (locator) =>
    (await leftOf(locator.first())) < (await leftOf(locator.nth(1)));

  const readsLeftToRight = (locator, ...parts) =>
    locator.evaluate((element, parts) => {
      const node = [...element.childNodes].find(
        (each) => each instanceof Text && each.data.includes(parts[1]),
      );
      const [first, last] = parts.map((part) => {
        const range = new Range();
        range.setStart(node, node.data.indexOf(part));
        range.setEnd(node, node.data.indexOf(part) + part.length);
        return range.getBoundingClientRect().x;
      });
      return first < last;
    }, parts);

  it('runs from right to left, while the board keeps a1 at the left', async () => {
    const page = await open('ar', '<l-game-puzzle seed="1"></l-game-puzzle>');
    assert.equal(await isInOrder(page.locator('[part=choice]')), false);
    assert.equal(await isInOrder(page.locator('[part=cell]')), true);
  });

  it('keeps the moves of a replay, and the buttons that step through them, from left to right', async () => {
    const page = await open(
      'ar',
      '<l-game-board mode="replay" moves="c1 d1 d2 d3, b1 b2 b3 c3"></l-game-board>',
    );
    assert.equal(await isInOrder(page.locator('.strip button')), true);
    assert.equal(await isInOrder(page.locator('[part=moves] button')), true);
  });

  it('turns the arrow of a lesson’s Next button', async () => {
    const page = await open('ar', `<puzzle-set>${STRENGTH}${STRENGTH}</puzzle-set>`);
    const next = page.getByRole('button', { name: messagesOf('ar').forward, exact: true });
    assert.match(
      await next.locator('path').evaluate((path) => getComputedStyle(path).transform),
      /^matrix\(-1,/,
    );
  });

  it('writes a sum from left to right within a sentence', async () => {
    const page = await open(
      'ar',
      '<digit-strength-puzzle task="build" numbers="12 7 30"></digit-strength-puzzle>',
    );
    await page.locator('digit-strength-puzzle').evaluate((puzzle) => puzzle.answer('12 7'));
    const reason = page.locator('[part=feedback] p', { hasText: '= 19' });
    assert.ok(await readsLeftToRight(reason, '12 +', '= 19'));
  });

  it('keeps an arrow between two numbers pointing from the first to the second', async () => {
    const page = await open(
      'ar',
      '<digit-strength numbers="129 49"></digit-strength><empires-puzzle seed="3" edition="2" goal="safe"></empires-puzzle>',
    );
    await settle(page);
    await page.locator('[part=choice]').first().click();
    assert.equal(
      await isInOrder(page.locator('.mirror').first().locator('> span:not(.unseen)')),
      true,
    );
    const change = page.locator('.standing strong', { hasText: '→' }).first();
    assert.equal(await change.evaluate((each) => getComputedStyle(each).direction), 'ltr');
  });

  it('leaves a choice that is only a sum, and a negative answer, from left to right', async () => {
    const page = await open(
      'ar',
      `<div dir="rtl"><quiz-question><puzzle-prompt>سؤال</puzzle-prompt>
      <puzzle-choice>7 - 2 = 4</puzzle-choice><puzzle-choice correct>8 - 2 = 6</puzzle-choice></quiz-question>
      <puzzle-set answer-key="on"><quiz-question solution="-5"><puzzle-prompt>سؤال</puzzle-prompt></quiz-question></puzzle-set></div>`,
      withBundle('ar'),
    );
    await settle(page);
    assert.ok(await readsLeftToRight(page.locator('puzzle-choice').first(), '7', '4'));
    await page.emulateMedia({ media: 'print' });
    assert.ok(await readsLeftToRight(page.getByText(/-5/), '-', '5'));
  });

  it('keeps a presented board on the screen', async () => {
    const page = await open(
      'ar',
      '<div dir="rtl"><empires-board seed="1" players="2" present></empires-board></div>',
    );
    await page.getByRole('button', { name: messagesOf('ar')['c-present'] }).click();
    await page.locator('.slide[style*=scale]').waitFor();
    const { x, width } = await page.locator('.slide').boundingBox();
    assert.ok(x >= 0 && x + width <= page.viewportSize().width, `${x} ${width}`);
  });

  it('does not turn a widget that speaks English in a right-to-left page', async () => {
    const page = await open('fa', '<div dir="rtl"><l-game-puzzle seed="1"></l-game-puzzle></div>');
    assert.equal(await isInOrder(page.locator('[part=choice]')), true);
  });
});

describe('numbers and lists', () => {
  for (const [lang, strength] of Object.entries({
    en: '0.85',
    de: '0,85',
    'de-CH': '0.85',
    'es-MX': '0.85',
    fi: '0,85',
    'ar-EG': '0.85',
    'not a tag!': '0.85',
  })) {
    it(`write a strength as ${strength} in ${lang}`, async () => {
      const page = await open(lang, '<digit-strength view="chart" numbers="58"></digit-strength>');
      assert.ok((await wordsOf(page.locator('[part=verdict]'))).includes(strength));
    });
  }

  it('still take a page’s own decimal point', async () => {
    const page = await open('en', '<digit-strength view="chart" numbers="58"></digit-strength>');
    await page.evaluate(() => window.Boardlets.registerTranslation('en', { 'decimal-point': '·' }));
    await page.locator('[part=verdict]', { hasText: '0·85' }).waitFor();
  });

  it('join a list with the language’s own word', async () => {
    const choices = ['correct', '', 'correct', 'correct'].map(
      (mark, index) => `<puzzle-choice ${mark}>${index}</puzzle-choice>`,
    );
    for (const [lang, list] of Object.entries({
      en: 'A, C and D',
      de: 'A, C und D',
      zh: 'A、C和D',
      fi: 'A, C and D',
    })) {
      const page = await open(
        lang,
        `<quiz-question><puzzle-prompt>?</puzzle-prompt>${choices.join('')}</quiz-question>`,
      );
      for (let hints = 0; hints < 2; hints++)
        await hintButton(page).evaluate((button) => button.click());
      assert.ok((await wordsOf(page.locator('[part=hint]'))).includes(list), lang);
    }
  });

  it('part a pupil’s wrong answers with the language’s own sign', async () => {
    const page = await open(
      'zh',
      '<puzzle-set view="list"><digit-strength-puzzle numbers="58 43 21"></digit-strength-puzzle></puzzle-set>',
    );
    await settle(page);
    await page.locator('digit-strength-puzzle').evaluate((puzzle) => {
      for (const label of ['B', 'C']) puzzle.answer(label);
    });
    await page.locator('[part=results]', { hasText: 'B (43)；C (21)' }).waitFor();
  });

  async function type(page, typed) {
    await page.locator('[part=field]').fill(typed);
    await page.keyboard.press('Enter');
    return page.locator('quiz-question').evaluate(({ state }) => [state.solved, state.attempts]);
  }

  for (const [lang, solution, typed] of [
    ['de', '3.142', '3,142'],
    ['de', '0.5', '0.5'],
    ['de', '1250.5', '1.250,5'],
    ['fr', '1250.5', '1 250,5'],
    ['en', '3.142', '3.142'],
    ['ar', '12.5', '١٢٫٥'],
    ['zh', '12.5', '１２。５'],
  ]) {
    it(`read “${typed}” as ${solution} in ${lang}`, async () => {
      assert.deepEqual(await type(await open(lang, quiz(solution)), typed), [true, 1]);
    });
  }

  it('refuse “1.250” in German, where it may be a thousand and more, and count no attempt', async () => {
    const page = await open('de', quiz('1250'));
    assert.deepEqual(await type(page, '1.250'), [false, 0]);
    assert.match(await wordsOf(page.locator('.complaint')), /1\.250.*1,25\b.*1250/);
  });

  it('give a saved answer and a hint back in the reader’s spelling', async () => {
    const page = await open('de', quiz('3.142'));
    for (let hints = 0; hints < 2; hints++)
      await hintButton(page).evaluate((button) => button.click());
    assert.match(await wordsOf(page.locator('[part=hint]')), /3,142/);
    await type(page, '3,142');
    await page.reload();
    assert.equal(await page.locator('[part=field]').inputValue(), '3,142');
  });
});

describe('the messages attribute', () => {
  const withOwn = (json, markup = STRENGTH) => markup.replace('>', ` messages='${json}'>`);

  for (const script of ['loader', 'boardlets']) {
    it(`changes one widget and no other, with ${script}.min.js`, async () => {
      const page = await open('en', withOwn('{"hint":"<b>Tip</b>"}') + STRENGTH, {
        scripts: scriptTag(script),
      });
      await settle(page);
      await page.getByText('<b>Tip</b>').waitFor();
      assert.deepEqual(await page.locator('[part=controls] button').allInnerTexts(), [
        '<b>Tip</b>',
        'Hint',
      ]);
    });
  }

  it('reaches the puzzles of a lesson, and can change without losing an answer', async () => {
    const page = await open(
      'de',
      withOwn('{"right":"Prima!"}', `<puzzle-set>${STRENGTH}</puzzle-set>`),
    );
    await page.locator('[part=choice]').first().click();
    assert.equal(await wordsOf(page.locator('[part=feedback] strong')), 'Prima!');
    await page.locator('puzzle-set').evaluate((set) => (set.messages = '{"right":"Toll!"}'));
    await page.locator('[part=feedback]', { hasText: 'Toll!' }).waitFor();
    assert.equal(await page.locator('puzzle-set').evaluate(({ state }) => state.solved), 1);
  });

  it('adds a language, with its direction and its plural forms', async () => {
    const own = '{"l-ask-survive":{"two":"שרדו שני מהלכים.","other":"שרדו {count} מהלכים."}}';
    const page = await open(
      'he',
      withOwn(own, '<l-game-puzzle goal="survive" target="2"></l-game-puzzle>'),
    );
    await page.locator('[part=prompt]', { hasText: 'שני' }).waitFor();
    assert.deepEqual(await page.locator('[part=frame]').evaluate(({ lang, dir }) => [lang, dir]), [
      'he',
      'rtl',
    ]);
  });

  for (const json of ['hint=Tip', '["Tip"]', 'null', '{"hint":3}', '{"hint":{"one":"Tip"}}']) {
    it(`names itself as the fault in ${json}`, async () => {
      const page = await open('en', withOwn(json));
      assert.match(await wordsOf(page.locator('[part=error]')), /messages: write JSON such as/);
    });
  }
});

describe('the class report', () => {
  for (const [locale, tag, dir] of [
    ['de-DE', 'de', 'ltr'],
    ['ar-EG', 'ar', 'rtl'],
    ['fi-FI', 'en', 'ltr'],
  ]) {
    it(`opens in ${tag} for a browser in ${locale}, and offers every language`, async () => {
      const page = await browser.visit(projectUrl('dist/class.html'), { locale, ...NARROW });
      await page.getByRole('heading', { name: messagesOf(tag)['r-title'] }).waitFor();
      assert.equal(await page.locator('.frame').first().getAttribute('dir'), dir);
      const menu = page.getByRole('combobox');
      assert.equal(await menu.inputValue(), tag);
      assert.equal(await menu.locator('option').count(), TAGS.length + 1);
    });
  }
});
