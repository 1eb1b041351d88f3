// The widgets in states that between them show every kind of text and control.
import {
  ALL,
  CARDS,
  choices,
  L_POSITION,
  markupOf,
  settle,
  SPECIMENS,
} from '../hosts/specimens.js';

const state = (id, tag, options, presses = [], children = '') => ({
  id,
  tag,
  options,
  presses,
  children,
});
const people = { computer: 'none', seed: 8 };
const L_CHOICES = choices('d2 d3 c4 d4', 'b2 b3 c3 d3 c2-b1');

const FURTHER = [
  state('analysis', 'l-game-board', { ...people, moves: 'd1 d2 c3 d3', analysis: 'on' }, [
    '.group',
  ]),
  state('game-over', 'l-game-board', { ...people, moves: 'c1 d1 d2 d3, b1 b2 b3 c3 a1-a3' }),
  state('replay', 'l-game-board', { mode: 'replay', moves: 'd1 d2 c3 d3' }),
  state('mistake', 'l-game-puzzle', { position: L_POSITION }, ['[part=choice]'], L_CHOICES),
  state('played', 'empires-board', { ...people, layout: CARDS, moves: 'b1, d1' }, ['.tappable']),
  state('eight-players', 'empires-board', { ...people, players: 8 }),
  state('widest-table', 'empires-board', { ...people, size: '12x3', order: 'a1 l3 f2' }),
  state('crowd', 'empires-board', { size: '30x20', seed: 1, mode: 'replay' }),
  state('treaty', 'empires-board', { ...people, layout: CARDS }, ['[aria-expanded]']),
  state('new-game', 'empires-board', { ...people, layout: CARDS }, [
    '.columns + .columns .button:last-child',
  ]),
  state('line', 'digit-strength', { view: 'line' }),
  state('wide-chart', 'digit-strength', { view: 'chart', base: 16 }),
  state('tiles', 'digit-strength-puzzle', { task: 'order', numbers: '38 43 59' }, ['.tile']),
  state('steps', 'puzzle-set', {}, ['.stop:last-child'], SPECIMENS.at(-1).children),
  state('broken', 'l-game-board', { position: '?' }),
];

export const STATES = [...SPECIMENS, ...FURTHER];

export const ALL_STATES = ALL + FURTHER.map(markupOf).join('');

export async function pressInStates(page) {
  await page.evaluate((states) => {
    for (const { id, presses } of states) {
      const { shadowRoot } = document.getElementById(id);
      for (const selector of presses) shadowRoot.querySelector(selector).click();
    }
  }, FURTHER);
  await settle(page);
}

export async function showStates(browser, { css = '', ...options }) {
  const page = await browser.mount(`<style>${css}</style>${ALL_STATES}`, options);
  await pressInStates(page);
  return page;
}
