// One of each widget, with a way to act on it and what it should then say.
import assert from 'node:assert/strict';
import { it } from 'node:test';

const cell = (index) => ({ selector: `[data-cell="${index}"]` });
const choice = (place) => ({ selector: `[part=choice]:nth-child(${place})` });
const PRIMARY = { selector: '.primary' };

export const CARDS = '2C 10S 7D AH / 4H KD 6C KS';
export const L_POSITION = '..oR/B.oR/B.RR/BB..';
export const SECRET = 'The author’s feedback.';

/** The smallest grid that is drawn as a map: all ones, with a 9 in the first cell and a 7 next. */
const MAP = Array.from({ length: 13 }, (_, row) => (row ? '1 1' : '9 7') + ' 1'.repeat(11));
const onMap = { layout: MAP.join(' / '), order: 'a1 m13' };
/** Within b1, both on the whole map and when a narrow one has closed in on that corner. */
export const MAP_B1 = { selector: 'canvas', x: 1.85 / 13, y: 0.5 / 13 };

export const choices = (...moves) =>
  moves.map((move) => `<puzzle-choice hidden move="${move}">${SECRET}</puzzle-choice>`).join('');

export const SPECIMENS = [
  {
    id: 'l-board',
    tag: 'l-game-board',
    options: { computer: 'none', seed: '1' },
    presses: [cell(3), cell(7), cell(11), cell(10), PRIMARY],
    result: ['.unseen[data-say]', 'Red: L to d1 d2 c3 d3.'],
  },
  {
    id: 'l-puzzle',
    tag: 'l-game-puzzle',
    options: { position: L_POSITION },
    children: choices('d2 d3 c4 d4', 'b2 b3 c3 d3 c2-b1'),
    presses: [choice(2)],
    result: ['[part=feedback] strong', 'Right!'],
  },
  {
    id: 'cards',
    tag: 'empires-board',
    options: { layout: CARDS, computer: 'none', seed: '1' },
    presses: [cell(1), PRIMARY],
    result: ['.panel [data-say]', 'Diamonds took b1 and has 29.'],
  },
  {
    id: 'map',
    tag: 'empires-board',
    options: { ...onMap, computer: 'none', seed: '1' },
    presses: [MAP_B1, PRIMARY],
    result: ['.panel [data-say]', 'a1 took b1 and has 16.'],
  },
  {
    id: 'cards-puzzle',
    tag: 'empires-puzzle',
    options: { layout: CARDS },
    children: choices('b1', 'b1 a2 c2'),
    presses: [choice(2)],
    result: ['[part=feedback] strong', 'Right!'],
  },
  {
    id: 'explorer',
    tag: 'digit-strength',
    options: { numbers: '38 48' },
    presses: [{ selector: '[role=group] button' }],
    result: ['.strong strong', '39'],
  },
  {
    id: 'chart',
    tag: 'digit-strength',
    options: { view: 'chart' },
    presses: [cell(19)],
    result: ['[part=verdict]', '19 has strength 0.91. It beats 91 of these 100 numbers.'],
  },
  {
    id: 'strength-puzzle',
    tag: 'digit-strength-puzzle',
    options: { hints: 'off' },
    children: choices('43', '38'),
    presses: [choice(2)],
    result: ['[part=feedback] strong', 'Right!'],
  },
  {
    id: 'set',
    tag: 'puzzle-set',
    options: { view: 'list' },
    children: `<digit-strength-puzzle>${choices('43', '38')}</digit-strength-puzzle>`,
    presses: [{ ...choice(2), inside: 'digit-strength-puzzle' }],
    result: ['[part=progress] span', 'Solved 1 of 1'],
  },
];

export const specimens = (...ids) => ids.map((id) => SPECIMENS.find((each) => each.id === id));

export function markupOf({ id, tag, options, children = '' }) {
  const attributes = Object.entries(options).map(([name, value]) => `${name}="${value}"`);
  return `<${tag} id="${id}" ${attributes.join(' ')}>${children}</${tag}>`;
}

export const ALL = SPECIMENS.map(markupOf).join('\n');

/** A test for each specimen. */
export function each(behaviour, test, list = SPECIMENS) {
  for (const specimen of list) it(`${specimen.id} ${behaviour}`, () => test(specimen));
}

/** Two frames: one for the widgets to draw, and one for the map to answer its new size. */
export const settle = (page) =>
  page.evaluate(async () => {
    // A widget that is off screen is drawn once someone waits for it.
    await Promise.all(
      [...document.querySelectorAll('*')].map(
        (each) => each.hasUpdated || (each.shadowRoot && each.updateComplete),
      ),
    );
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  });

/** Where on the screen a press lands, once its target has been scrolled into view. */
export const pointOf = (page, id, press) =>
  page.evaluate(
    ([id, { selector, inside, x = 0.5, y = 0.5 }]) => {
      const widget = document.querySelector(`#${id} ${inside ?? ''}`);
      const target = widget.shadowRoot.querySelector(selector);
      target.scrollIntoView({ block: 'center' });
      const { left, top, width, height } = target.getBoundingClientRect();
      return { x: left + x * width, y: top + y * height };
    },
    [id, press],
  );

export const textOf = (page, id, selector) =>
  page.evaluate(
    ([id, selector]) =>
      document.getElementById(id).shadowRoot.querySelector(selector)?.textContent.trim() ?? null,
    [id, selector],
  );

/** Acts on a specimen with real input, and checks what it says. `frame` must fill the page. */
export async function assertWorks(page, { id, presses, result }, options = {}) {
  const { frame = page, tap = ({ x, y }) => page.mouse.click(x, y) } = options;
  const [selector, expected] = result;
  assert.notEqual(await textOf(frame, id, selector), expected);
  for (const press of presses) await tap(await pointOf(frame, id, press));
  assert.equal(await textOf(frame, id, selector), expected);
  assert.deepEqual(page.problems, []);
}

/** What a widget has drawn, without Lit's markers. */
export const drawingOf = (page, id) =>
  page.evaluate((id) => {
    const { shadowRoot } = document.getElementById(id);
    const pixels = shadowRoot.querySelector('canvas')?.toDataURL() ?? '';
    return shadowRoot.innerHTML.replace(/<!--.*?-->/g, '') + pixels;
  }, id);

/** The boxes of a widget's frames, pictures and controls, measured from the corner of each frame. */
export const layoutOf = (page, id) =>
  page.evaluate((id) => {
    const frames = [...document.getElementById(id).shadowRoot.querySelectorAll('.frame')];
    return frames.flatMap((frame) => {
      const origin = frame.getBoundingClientRect();
      return (
        [frame, ...frame.querySelectorAll('[part], canvas, input, button')]
          // Which zoom buttons there are depends on how wide the map was at first.
          .filter((element) => element.checkVisibility() && !element.matches('.map-bar button'))
          .map((element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return [x - origin.x, y - origin.y, width, height].map(Math.round).join(' ');
          })
      );
    });
  }, id);
