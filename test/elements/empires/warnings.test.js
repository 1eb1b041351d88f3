import { expect, markup, mount, settled } from './support.js';

const CARDS = { layout: 'KD 10C KH / 4C 2C 5C' };
const GRID = { layout: '9 1 / 2 3' };
const choices = (mark = {}) =>
  markup('puzzle-choice', { move: 'b1', ...mark }) + markup('puzzle-choice', { move: 'a2' });

/** Warnings need no drawing, so the element stays off the page. */
function warningsOf(tag, attributes, children) {
  const holder = document.createElement('div');
  holder.innerHTML = markup(tag, attributes, children);
  customElements.upgrade(holder);
  const widget = holder.firstElementChild;
  expect(widget.error).to.equal(null);
  return widget.warnings.map(({ message }) => message.replace('this has no effect ', ''));
}

describe('an Empires option that has no effect', () => {
  it('is warned of, on a board and on a puzzle', () => {
    for (const [attributes, ...expected] of [
      [
        { ...GRID, decks: 2, joker: 50 },
        'decks: together with game="empires"',
        'joker: together with game="empires"',
      ],
      [{ ...CARDS, values: '1-6' }, 'values: together with game="kings"'],
      [{ ...GRID, values: '1-6' }, 'values: together with layout'],
      [{ ...CARDS, players: 2, order: 'd h' }, 'players: together with order'],
      [{ ...CARDS, players: 2, owners: 'd . h / . . .' }, 'players: together with owners'],
      [{ ...GRID, cards: 'hidden' }, 'cards: without players'],
      [{ ...GRID, cards: 'hidden', order: 'a1 b2', values: '1-6' }],
      [{ ...CARDS, players: 2, decks: 2, joker: 50 }],
    ]) {
      for (const tag of ['empires-board', 'empires-puzzle']) {
        expect(warningsOf(tag, attributes), markup(tag, attributes)).to.eql(expected);
      }
    }
  });

  it('is warned of, where only a puzzle has it', () => {
    const marked = 'together with <puzzle-choice correct>';
    for (const [attributes, children, ...expected] of [
      [{ ...CARDS, goal: 'safe', target: 29 }, '', 'target: without goal="total"'],
      [
        { ...CARDS, goal: 'total', target: 29 },
        choices({ correct: 'on' }),
        `goal: ${marked}`,
        `target: ${marked}`,
      ],
      [{ ...CARDS, treaties: 'off' }, '', 'treaties: without moves'],
      [{ seed: 1, decks: 2 }, '', 'decks: together with seed'],
      [{ ...CARDS, goal: 'total', target: 29 }, choices()],
    ]) {
      expect(warningsOf('empires-puzzle', attributes, children)).to.eql(expected);
    }
  });

  it('is warned of, where only a board has it', () => {
    expect(warningsOf('empires-board', { ...CARDS, mode: 'replay', variants: 'off' })).to.eql([
      'variants: together with mode="replay"',
    ]);
  });
});

describe('a failure', () => {
  for (const [tag, attributes, code] of [
    ['empires-puzzle', { ...CARDS, target: 1 }, 'no-solution'],
    ['empires-board', { ...CARDS, moves: 'pass, zz' }, 'not-a-cell'],
  ]) {
    it(`of ${tag}, ${code}, is worked out once, until an option changes`, async () => {
      const widget = await mount(markup(tag, attributes));
      const { createModel } = widget;
      let count = 0;
      widget.createModel = () => (count++, createModel.call(widget));
      widget.lang = 'ru';
      widget.requestUpdate();
      await settled();
      expect([widget.error.code, widget.state, count]).to.eql([code, null, 0]);
      widget.base = 12;
      await settled();
      expect([widget.error.code, count]).to.eql([code, 1]);
    });
  }
});
