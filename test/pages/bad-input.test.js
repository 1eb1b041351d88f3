import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import fc from 'fast-check';
import { mangled, oddValues, runs, tampered } from '../support/fuzz.js';
import { borrowBrowser, scriptTag } from '../support/pages.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

const LAYOUT = '2C 10S 7D AH / 4H KD 6C KS';
const POSITION = '..oR/B.oR/B.RR/BB..';

/** Valid values to mangle. An attribute that is missing here fails the test. */
const SAMPLES = {
  analysis: ['on'],
  annotate: ['on'],
  'answer-key': ['on', 'teacher'],
  arrows: ['a1-b1', 'red b2-c2 a1-a2'],
  at: ['1', '1a'],
  base: ['2', '16'],
  'by-link': ['on'],
  capital: ['falls'],
  cards: ['hidden'],
  computer: ['none', 'blue', 'spades'],
  controls: ['off'],
  correct: ['on'],
  daily: ['on'],
  decks: ['2'],
  difficulty: ['easy'],
  edition: ['1', '2'],
  feedback: ['Well done.'],
  game: ['kings', 'queens'],
  ghost: ['blue a1 a2 a3 b3'],
  goal: ['win', 'survive', 'safe', 'total', 'denial'],
  highlights: ['a1 b1, yellow c2'],
  hint: ['Count them.'],
  hints: ['off'],
  'how-to-play': ['off'],
  joker: ['50'],
  lang: ['ru-RU'],
  layout: [LAYOUT, '3 0 12 / 7 7 1'],
  level: ['hard'],
  marks: ['a1 d4'],
  messages: ['{"hint":"Tip"}', '{"l-moves-left":{"one":"1","other":"{count}"}}'],
  mode: ['replay', 'diagram'],
  move: ['b1 b2 b3 c3', 'b1 a2', '43'],
  moves: ['b1 b2 b3 c3', 'b1, pass', 'b1 b2 b3 c3? (d2 d3 c4 d4!)', 'b1!? (a2, pass (d1))'],
  name: ['first'],
  numbers: ['10 11 101'],
  order: ['spades diamonds'],
  owners: ['d d . . / . d* . s'],
  'pass-mark': ['60'],
  'hand-in': ['on'],
  present: ['on'],
  people: ['red', 'diamonds'],
  persist: ['key'],
  players: ['2'],
  position: [POSITION],
  rules: ['misere'],
  seed: ['7'],
  size: ['4x2'],
  solution: ['-0,5', '3/4'],
  target: ['29'],
  task: ['order', 'build'],
  text: ['A note.'],
  tolerance: ['0.1'],
  treaties: ['off'],
  turn: ['blue', 'spades'],
  type: ['number', 'text', 'multiple'],
  values: ['1-6'],
  variants: ['off'],
  view: ['line', 'chart', 'list'],
};

const choices = (...moves) =>
  moves.map((move) => `<puzzle-choice move="${move}"></puzzle-choice>`).join('');

/** A working widget around each element. The element under test is the first with its tag. */
const WIDGETS = [
  ['l-game-board', `<l-game-board position="${POSITION}" seed="1"></l-game-board>`],
  [
    'quiz-question',
    '<quiz-question solution="4"><puzzle-prompt>2 + 2?</puzzle-prompt></quiz-question>',
  ],
  ['empires-board', `<empires-board layout="${LAYOUT}" seed="1"></empires-board>`],
  ['l-game-puzzle', `<l-game-puzzle position="${POSITION}"></l-game-puzzle>`],
  ['empires-puzzle', `<empires-puzzle layout="${LAYOUT}"></empires-puzzle>`],
  ['empires-puzzle', '<empires-puzzle seed="1"></empires-puzzle>'],
  ['digit-strength', '<digit-strength></digit-strength>'],
  ['digit-strength-puzzle', '<digit-strength-puzzle numbers="10 11"></digit-strength-puzzle>'],
  ['digit-strength-puzzle', '<digit-strength-puzzle seed="1"></digit-strength-puzzle>'],
  [
    'puzzle-set',
    '<puzzle-set><digit-strength-puzzle seed="1"></digit-strength-puzzle></puzzle-set>',
  ],
  ['move-note', '<l-game-board><move-note at="0">Note</move-note></l-game-board>'],
  [
    'puzzle-choice',
    `<l-game-puzzle position="${POSITION}">${choices('d2d3c4d4', 'b2b3c3d3 c2-b1')}</l-game-puzzle>`,
  ],
  ['puzzle-choice', `<empires-puzzle layout="${LAYOUT}">${choices('b1', 'a2')}</empires-puzzle>`],
  ['puzzle-choice', `<digit-strength-puzzle>${choices('38', '59')}</digit-strength-puzzle>`],
];

/** Runs in the page. */
function installProbe() {
  const settled = () => new Promise((resolve) => setTimeout(resolve));
  let reported;
  document.addEventListener('widget-error', ({ detail }) => (reported = detail));

  window.mount = async (markup) => {
    localStorage.clear();
    document.body.innerHTML = markup;
    await settled();
    return document.body.firstElementChild;
  };

  /** Makes a change, and tells whether the widget then works, explains itself, or does neither. */
  window.outcomeOf = async (widget, change) => {
    try {
      change();
      await null;
      await widget.updateComplete;
      const { state, error } = widget;
      const shown = widget.shadowRoot.querySelector('[part=error]')?.textContent;
      if (state && !error && !shown) return 'works';
      const isTold = error && shown?.includes(error.message) && reported.message === error.message;
      return isTold ? 'explains' : `is silent about ${JSON.stringify(error)}`;
    } catch (error) {
      return `throws ${error}`;
    }
  };
}

const isFault = ({ outcome }) => outcome !== 'works' && outcome !== 'explains';

let browser, page;
before(async () => {
  browser = await borrowBrowser();
  page = await browser.open(
    `${scriptTag()}${scriptTag('articles')}<script>${oddValues};(${installProbe})()</script>`,
  );
});
after(() => browser.close());

const attributesOf = (tag) =>
  page.evaluate((name) => customElements.get(name).observedAttributes, tag);

for (const [tag, markup] of WIDGETS) {
  describe(`<${tag}> in ${markup.slice(0, markup.indexOf('>') + 1)}`, () => {
    it('works or explains itself with mangled attributes, and recovers', async () => {
      const names = [...(await attributesOf(tag)), 'lang'];
      assert.deepEqual(
        names.filter((name) => !SAMPLES[name]),
        [],
        'these need SAMPLES',
      );
      const change = fc.oneof(
        ...names.map((name) => fc.tuple(fc.constant(name), mangled(...SAMPLES[name]))),
      );
      const cases = fc.sample(
        fc.array(change, { minLength: 1, maxLength: 2 }),
        runs(6 * names.length),
      );
      const results = await page.evaluate(
        async ([tag, markup, cases]) => {
          const widget = await window.mount(markup);
          const element = document.querySelector(tag);
          const put = (entries) => () => {
            for (const [name, value] of entries) {
              if (value === null) element.removeAttribute(name);
              else element.setAttribute(name, value);
            }
          };
          const results = [];
          for (const entries of cases) {
            const original = entries.map(([name]) => [name, element.getAttribute(name)]);
            const outcome = await window.outcomeOf(widget, put(entries));
            results.push({
              entries,
              outcome,
              restored: await window.outcomeOf(widget, put(original)),
            });
          }
          return results;
        },
        [tag, markup, cases],
      );
      assert.deepEqual(
        results.filter((result) => isFault(result) || result.restored !== 'works'),
        [],
      );
      assert.ok(results.some(({ outcome }) => outcome === 'explains'));
      assert.deepEqual(page.problems.splice(0), []);
    });

    if (!markup.startsWith(`<${tag}`)) return;

    it('works or explains itself with any value in any property', async () => {
      const results = await page.evaluate(async (markup) => {
        const widget = await window.mount(markup);
        const results = [];
        for (const name of widget.constructor.elementProperties.keys()) {
          const original = widget[name];
          for (const [kind, value] of Object.entries(window.oddValues())) {
            const outcome = await window.outcomeOf(widget, () => (widget[name] = value));
            results.push({ name, kind, outcome });
          }
          widget[name] = original;
        }
        return results;
      }, markup);
      assert.deepEqual(results.filter(isFault), []);
      const ignored = results.filter(
        ({ kind, outcome }) => /object|symbol|function/.test(kind) && outcome === 'works',
      );
      assert.deepEqual(ignored, []);
      assert.deepEqual(page.problems.splice(0), []);
    });
  });
}

describe('a method given bad input', () => {
  const saves = (name) => {
    const text = fixture(`${name}-save-1.json`);
    const seated = JSON.stringify({ people: 'none', level: 'easy', ...JSON.parse(text) });
    return fc.oneof(mangled(text), tampered(seated));
  };
  const CALLS = [
    ['l-game-board', 'play', mangled('b2 b3 c3 d3 c2-b1')],
    ['l-game-board', 'goTo', mangled('0')],
    ['l-game-board', 'load', saves('l-game')],
    ['empires-board', 'play', mangled('b1 a2', 'treaty d=1 s=2')],
    ['empires-board', 'load', saves('empires')],
    ['puzzle-set', 'load', saves('set')],
    ['l-game-puzzle', 'answer', mangled('b2 b3 c3 d3 c2-b1')],
    ['empires-puzzle', 'answer', mangled('b1 a2')],
    ['digit-strength-puzzle', 'answer', mangled('A', '11')],
  ];

  for (const [tag, method, inputs] of CALLS) {
    it(`succeeds, or throws our error and changes nothing: ${method}() of <${tag}>`, async () => {
      const [, markup] = WIDGETS.find(([name]) => name === tag);
      const results = await page.evaluate(
        async ([markup, method, texts]) => {
          const widget = await window.mount(markup);
          const results = [];
          for (const [input, value] of [
            ...texts.map((text) => [text, text]),
            ...Object.entries(window.oddValues()),
          ]) {
            const before = JSON.stringify(widget.state);
            let refused = false;
            const outcome = await window.outcomeOf(widget, () => {
              try {
                widget[method](value);
              } catch (error) {
                refused = true;
                if (error.name !== 'BoardletsError' || JSON.stringify(widget.state) !== before)
                  throw error;
              }
            });
            results.push({ input, outcome, refused });
            if (!refused) widget.reset();
          }
          return results;
        },
        [markup, method, fc.sample(inputs, runs(60))],
      );
      assert.deepEqual(
        results.filter(({ outcome }) => outcome !== 'works'),
        [],
      );
      assert.deepEqual(new Set(results.map(({ refused }) => refused)), new Set([true, false]));
      assert.deepEqual(page.problems.splice(0), []);
    });
  }

  it('takes a saved level in any case', async () => {
    const save = JSON.stringify({ ...JSON.parse(fixture('l-game-save-1.json')), level: ' HARD' });
    const saved = await page.evaluate(async (text) => {
      const board = await window.mount('<l-game-board></l-game-board>');
      board.load(text);
      return board.save();
    }, save);
    assert.equal(JSON.parse(saved).level, 'hard');
  });
});

describe('a snippet', () => {
  const SNIPPET = `<l-game-puzzle position="..oR\nB.oR\nB.RR\nBB..">
${choices('d2 d3 c4 d4', 'b2 b3 c3 d3 c2-b1')}
</l-game-puzzle>
<empires-board layout="KD 10C KH\n4C 2C 5C" moves="treaty d=3 h=1,\nb1" computer="none" cards="hidden"></empires-board>
<digit-strength view="line" base="16" numbers="2b ff"></digit-strength>`;
  const inValues = (rewrite) => SNIPPET.replace(/"[^"]*"/g, rewrite);
  const statesOf = (markup) =>
    page.evaluate(async (html) => {
      await window.mount(html);
      return [...document.body.children].map(({ state }) => state);
    }, markup);

  for (const [habit, markup] of Object.entries({
    'a byte-order mark and Windows line ends': `\ufeff${SNIPPET.replaceAll('\n', '\r\n')}`,
    capitals: SNIPPET.toUpperCase(),
    'non-breaking spaces': inValues((value) => value.replaceAll(' ', '&nbsp;')),
    'padded values': inValues((value) => `" \t${value.slice(1, -1)}\u200b "`),
  })) {
    it(`reads the same with ${habit}`, async () => {
      const clean = await statesOf(SNIPPET);
      assert.deepEqual(clean.map(Boolean), [true, true, true]);
      assert.deepEqual(await statesOf(markup), clean);
    });
  }
});
