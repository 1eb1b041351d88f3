import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { seededRandom } from '../../../dist/esm/core/random.js';
import {
  addPart,
  attribute,
  button,
  downloaded,
  exported,
  field,
  make,
  menu,
} from '../../support/builder.js';
import { paste, press, savedBy, settled, startSite, tile } from '../../support/builder.js';
import { scriptTag } from '../../support/pages.js';
import { messagesOf, TAGS } from '../../support/translations.js';

const GERMAN = messagesOf('de');
const OWN = `Tipp "{{x}}" & <b> [1] -- :)`;

let site;
before(async () => (site = await startSite()));
afterEach(() => site.closePages());
after(() => site.close());

async function openWording(page) {
  await press(page.locator('.wording summary'));
  await page.locator('.messages').waitFor();
}

const listed = (page) =>
  page.locator('.messages li').evaluateAll((items) => items.map(({ dataset }) => dataset.key));
const fieldsFor = (page, key) => page.locator(`.messages [data-key="${key}"] textarea`);
const inPreview = (page) => page.locator('.shown');

async function germanPuzzle() {
  const page = await site.builder();
  await make(page, 'L-game puzzle');
  await menu(page, 'Language').selectOption({ label: 'Deutsch' });
  await openWording(page);
  await fieldsFor(page, 'hint').fill(OWN);
  await button(inPreview(page), OWN).waitFor();
  return page;
}

async function assertGerman(page) {
  await button(page, OWN).waitFor();
  await page.getByRole('button', { name: /^B:/ }).click();
  assert.equal((await page.locator('[part=feedback] strong').innerText()).trim(), GERMAN.right);
  assert.deepEqual(page.problems, []);
}

describe('the builder’s languages', () => {
  it('are all that the build has, each by its own name', async () => {
    const page = await site.builder();
    await make(page, 'L-game puzzle');
    const names = await menu(page, 'Language').locator('option').allInnerTexts();
    assert.equal(names.length, TAGS.length + 2);
    for (const name of ['English', 'Deutsch', 'Español', 'Русский', '中文', 'العربية'])
      assert.ok(names.includes(name), name);
  });

  it('go with the wording into a snippet, a link and a frame, and come back from each', async () => {
    const page = await germanPuzzle();
    const [snippet, link, frame] = [
      await exported(page, 'Snippet'),
      await exported(page, 'Link'),
      await exported(page, 'Iframe'),
    ];
    assert.ok(snippet.includes(GERMAN['l-invite-red']), snippet);
    await assertGerman(await site.visit(site.publish(snippet)));
    await assertGerman(await site.visit(link));
    await button((await site.visit(site.publish(frame))).frameLocator('iframe'), OWN).waitFor();
    for (const text of [snippet, link, frame, await exported(page, 'Shortcode')]) {
      await paste(page, text);
      await button(inPreview(page), OWN).waitFor();
      assert.equal(await menu(page, 'Language').inputValue(), 'de');
    }
  });

  it('go into an HTML file, a SCORM package and a picture', async () => {
    const page = await germanPuzzle();
    const path = join(site.folder, 'german.html');
    writeFileSync(path, await downloaded(page, 'HTML file', 'Download the file'));
    await assertGerman(await site.visit(pathToFileURL(path).href));

    const zip = unzipSync(await downloaded(page, 'SCORM', 'Download the zip'));
    assert.match(strFromU8(zip['imsmanifest.xml']), /messages\/de\.min\.js/);
    const inlined = strFromU8(zip['index.html']).replace(
      /<script src="(.+?)">/g,
      (_, file) => `<script>${strFromU8(zip[file]).replace(/<(?=\/script|!--)/g, '\\x3C')}`,
    );
    writeFileSync(path, inlined);
    const lesson = await site.visit(pathToFileURL(path).href);
    await assertGerman(lesson);
    await lesson.getByText(GERMAN['scorm-no-platform']).waitFor();

    assert.ok((await exported(page, 'Image')).includes(GERMAN['l-you-are-red']));
  });

  it('turn the prose of an Arabic export too', async () => {
    const page = await site.builder();
    await make(page, 'Quiz question');
    await menu(page, 'Language').selectOption('ar');
    assert.match(await exported(page, 'Snippet'), /messages\/ar\.min\.js[^]*<div dir="rtl">/);
    const reader = await site.visit(await exported(page, 'Link'));
    await reader.locator('[part=frame][dir=rtl]').waitFor();
    assert.equal(await reader.locator('html').getAttribute('dir'), 'rtl');
  });

  it('decide how the author types a right number', async () => {
    const page = await site.builder();
    await paste(
      page,
      '<quiz-question lang="de" solution="0.85"><puzzle-prompt>?</puzzle-prompt></quiz-question>',
    );
    const number = field(page, 'The right number');
    assert.equal(await number.inputValue(), '0,85');
    await number.fill('1.000');
    await page.getByText('can be read in two ways').first().waitFor();
    await number.fill('1,125');
    assert.equal(await attribute(page, 'solution'), '1.125');
  });

  it('keep an author’s wording through a change, and say so', async () => {
    const page = await germanPuzzle();
    await menu(page, 'Language').selectOption('fr');
    await page.getByText('Your own wording has been kept.').waitFor();
    await button(inPreview(page), OWN).waitFor();
  });

  it('pass to the lesson when a puzzle becomes one', async () => {
    const page = await germanPuzzle();
    await addPart(page, 'Digit strength question');
    await button(inPreview(page), OWN).waitFor();
    await inPreview(page).getByText(GERMAN['s-ask-stronger']).waitFor();
  });
});

describe('the wording', () => {
  it('lists what an L-game puzzle says, and nothing of other games, boards or lessons', async () => {
    const page = await site.builder();
    await make(page, 'L-game puzzle');
    await openWording(page);
    const keys = await listed(page);
    assert.ok(['hint', 'right', 'l-why-loses', 'l-show-why'].every((key) => keys.includes(key)));
    assert.deepEqual(
      keys.filter((key) => /^([esqcdr]|set|how)-|^(new-game|l-ask-win|l-rules-misere)$/.test(key)),
      [],
    );
    await page.getByRole('checkbox', { name: 'Hints' }).uncheck();
    assert.ok(!(await listed(page)).includes('hint'));
  });

  for (const tag of ['l-game-puzzle', 'l-game-board']) {
    it(`lists what <${tag}> says about saving, though its persist has no value`, async () => {
      const page = await site.builder();
      await paste(page, `<${tag} persist></${tag}>`);
      await openWording(page);
      assert.ok((await listed(page)).includes('not-saving'));
    });
  }

  it('keeps what is typed even while it is the usual words, and is undone in one step', async () => {
    const page = await site.builder();
    await make(page, 'L-game puzzle');
    await openWording(page);
    await fieldsFor(page, 'hint').pressSequentially('Hint, please');
    await button(inPreview(page), 'Hint, please').waitFor();
    await press(button(page, 'Undo'));
    await button(inPreview(page), 'Hint').waitFor();
  });

  it('adds a language, with a field for each of its plural forms, and warns of a wrong gap', async () => {
    const page = await site.builder();
    await paste(page, '<l-game-puzzle goal="survive" target="3"></l-game-puzzle>');
    await menu(page, 'Language').selectOption({ label: 'Another language…' });
    await field(page, 'Its code').fill('polish');
    await page.getByText('“polish” is not a language code.').waitFor();
    await field(page, 'Its code').fill('pl');
    await page.getByText('That is Polish. Boardlets has no translation').waitFor();
    await openWording(page);
    await field(page, 'Find a message').fill('survive for');
    assert.deepEqual(await listed(page), ['l-ask-survive']);
    const forms = fieldsFor(page, 'l-ask-survive');
    assert.equal(await forms.count(), 3);
    await forms.nth(1).fill('Przetrwaj {liczba} ruchy.');
    await page.getByText('Readers would see {liczba} just as it is').waitFor();
    await forms.nth(1).fill('Przetrwaj {count} ruchy.');
    const reader = await site.visit(await exported(page, 'Link'));
    await reader.getByText('Przetrwaj 3 ruchy.').waitFor();
  });

  it('goes from one piece to another in a file, and refuses a file that is not one', async () => {
    const page = await germanPuzzle();
    const saved = await savedBy(button(page, 'Save the wording as a file'));
    assert.deepEqual([saved.name, JSON.parse(saved).right], ['de.json', GERMAN.right]);
    await make(page, 'Digit strength question');
    await menu(page, 'Language').selectOption('de');
    await openWording(page);
    const give = (buffer) =>
      page
        .locator('.wording [type=file]')
        .setInputFiles({ name: 'de.json', mimeType: 'application/json', buffer });
    await give(Buffer.from('Tipp'));
    await page.getByText('Nothing was taken from “de.json”.').waitFor();
    await give(Buffer.from(`\ufeff${saved}`));
    await page.getByText('Messages taken from “de.json”: 1.').waitFor();
    await button(inPreview(page), OWN).waitFor();
  });
});

describe('a reader who presses anything is told only what the builder lists', () => {
  const PIECES = [
    '<l-game-puzzle seed="3" edition="2"></l-game-puzzle>',
    '<l-game-puzzle goal="survive" target="2" rules="both-neutrals" persist="a"></l-game-puzzle>',
    '<l-game-puzzle daily></l-game-puzzle>',
    '<l-game-board analysis persist="a" level="easy"></l-game-board>',
    '<l-game-board by-link></l-game-board>',
    '<l-game-board mode="replay" annotate arrows="a1-c1" moves="c1 d1 d2 d3? (d1 d2 c3 d3!?), b1 b2 b3 c3 a1-a3"></l-game-board>',
    '<l-game-board mode="diagram" marks="a1" highlights="b2"></l-game-board>',
    ...['strongest', 'safe', 'total', 'denial'].map(
      (goal) => `<empires-puzzle seed="2" edition="2" goal="${goal}"></empires-puzzle>`,
    ),
    '<empires-puzzle layout="2C 10S 7D AH / 4H KD 6C KS"></empires-puzzle>',
    '<empires-board seed="1" layout="2C 10S 7D AH KH / 4H KD 6C KS 3S" computer="none" present></empires-board>',
    '<empires-board seed="1" size="14x13"></empires-board>',
    '<empires-board mode="replay" annotate layout="2C 10S 7D AH / 4H KD 6C KS" moves="b1, d1"></empires-board>',
    ...['compare', 'line', 'chart'].map(
      (view) => `<digit-strength numbers="19 29" view="${view}"></digit-strength>`,
    ),
    ...['stronger', 'order', 'build'].map(
      (task) => `<digit-strength-puzzle seed="1" task="${task}"></digit-strength-puzzle>`,
    ),
    '<quiz-question solution="4"><puzzle-prompt>2 + 2?</puzzle-prompt></quiz-question>',
    `<puzzle-set hand-in present pass-mark="50"><digit-strength-puzzle numbers="129 49"></digit-strength-puzzle>
    <quiz-question type="text"><puzzle-prompt>Why?</puzzle-prompt></quiz-question></puzzle-set>`,
  ];
  const PRESSES = 120;

  /** Runs in the page: marks each message with its key, presses controls by chance, and collects the marks. */
  async function play(chances) {
    const { languages } = window[Symbol.for('boardlets.translations')];
    const marked = Object.entries(languages.get('en')).map(([key, message]) => [
      key,
      `⟦${key}⟧${message.other ?? message}`,
    ]);
    window.Boardlets.registerTranslation('xx', Object.fromEntries(marked));
    document.documentElement.lang = 'xx';
    const rootsIn = (root) => [
      root,
      ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
        shadowRoot ? rootsIn(shadowRoot) : [],
      ),
    ];
    const said = new Set();
    for (const chance of chances) {
      await new Promise((resolve) => setTimeout(resolve));
      const roots = rootsIn(document.body);
      for (const { innerHTML } of roots)
        for (const [, key] of innerHTML.matchAll(/⟦([\w-]+)⟧/g)) said.add(key);
      const controls = roots
        .flatMap((root) => [
          ...root.querySelectorAll('button:not([aria-disabled=true]),[data-cell],input,textarea'),
        ])
        .filter((each) => each.checkVisibility());
      // Cells would otherwise crowd out the buttons.
      const buttons = controls.filter((each) => !each.matches('[data-cell]'));
      const pool = (chance * 1000) % 1 < 0.5 && buttons.length > 0 ? buttons : controls;
      const control = pool[Math.floor(chance * pool.length)];
      if (control?.matches('input:not([type]),textarea')) {
        control.value = ['4', 'x', '7', '1,000'][Math.floor(chance * 400) % 4];
        control.dispatchEvent(new Event('input', { bubbles: true }));
      } else control?.click();
    }
    return [...said];
  }

  for (const markup of PIECES) {
    it(markup.slice(0, 90), async () => {
      const page = await site.builder();
      await paste(page, markup);
      if (markup.startsWith('<puzzle-set')) await press(tile(page, 'Title and settings'));
      await settled(page);
      await openWording(page);
      const keys = await listed(page);
      const scripts = ['boardlets', 'articles', 'classroom', 'how-to-play'].map((name) =>
        scriptTag(name).replace(/file:.*\/dist/, ''),
      );
      const reader = await site.visit(
        site.publish(`<script>print = () => {}</script>${scripts.join('')}${markup}`),
        {},
      );
      const said = await reader.evaluate(
        play,
        Array.from({ length: PRESSES }, seededRandom(markup)),
      );
      assert.ok(said.length > 1);
      assert.deepEqual(
        said.filter((key) => !keys.includes(key)),
        [],
      );
    });
  }
});
