import {
  all,
  cell,
  change,
  choice,
  choices,
  click,
  expect,
  labelOf,
  LOSING,
  markup,
  mount,
  mountBoard,
  mountPuzzle,
  OPENING,
  parts,
  partText,
  PLACE,
  PUZZLE,
  settled,
  status,
  tap,
  textOf,
  WINNING,
} from './support.js';

const { registerTranslation } = window.Boardlets;

describe('the language', () => {
  const boardIn = async (lang, attributes) =>
    (await mount(`<div lang="${lang}">${markup('l-game-board', attributes)}</div>`)).firstChild;

  it('is that of the nearest lang, whatever its region', async () => {
    expect(status(await boardIn('ru-RU'))).to.match(/^Ваш ход\./);
    expect(status(await boardIn('ru', { lang: 'en-GB' }))).to.match(/^Your move\./);
  });

  it('is English, and marked as English, where there is no translation', async () => {
    const board = await boardIn('fi');
    expect([status(board), parts(board, 'frame')[0].lang]).to.eql([`Your move. ${PLACE}`, 'en']);
  });

  it('is found outside a shadow tree', async () => {
    const root = (await mount('<div lang="ru"></div>')).attachShadow({ mode: 'open' });
    root.innerHTML = '<l-game-board></l-game-board>';
    await settled();
    expect(status(root.firstChild)).to.match(/^Ваш ход\./);
  });

  it('follows a change without disturbing a half-made move', async () => {
    const board = await boardIn('en');
    await tap(board, 'd1');
    await change(board.parentElement, { lang: 'ru' });
    expect(status(board)).to.equal('Ещё 3 клетки. Точки показывают, куда можно.');
    expect(labelOf(cell(board, 'a1'))).to.equal('a1, фишка');
  });

  it('is used for mistakes', async () => {
    const board = await boardIn('ru', { position: 'oRRR/.BR./.BR./.BBo' });
    expect(board.error.message).to.equal('position: буква R занимает 5 клеток, а фигура L — 4');
  });

  it('leaves no English in a Russian board or puzzle', async () => {
    const board = await boardIn('ru', { analysis: '', moves: OPENING });
    const puzzle = await mountPuzzle({ lang: 'ru', position: PUZZLE }, choices(WINNING, LOSING));
    await click(choice(puzzle, 'A'));
    for (const widget of [board, puzzle]) {
      const everything = [textOf(widget), ...all(widget, '[aria-label]').map(labelOf)].join(' ');
      expect(everything.replace(/Enter|Shift/g, '')).not.to.match(/[a-z]{2}/i);
    }
  });

  for (const [lang, expected] of Object.entries({
    en: { 1: 'Survive for 1 move.', 2: 'Survive for 2 moves.', 21: 'Survive for 21 moves.' },
    ru: { 1: ' 1 ход.', 2: ' 2 хода.', 5: ' 5 ходов.', 11: ' 11 ходов.', 21: ' 21 ход.' },
  })) {
    it(`has the right plurals in ${lang}`, async () => {
      const puzzle = await mountPuzzle({ lang, goal: 'survive' });
      for (const [target, words] of Object.entries(expected)) {
        await change(puzzle, { target });
        expect(partText(puzzle, 'prompt')).to.contain(words);
      }
    });
  }
});

// Registration lasts for the whole page, so each test takes a language of its own.
describe('registerTranslation', () => {
  it('translates widgets already on the page, leaving the rest in English', async () => {
    const board = await mountBoard({ lang: 'de-AT' });
    registerTranslation('de', { 'your-move': 'Du bist dran.' });
    await settled();
    expect(status(board)).to.equal(`Du bist dran. ${PLACE}`);
  });

  it('uses that language’s plural rules', async () => {
    registerTranslation('sl', { 'l-moves-left': { two: 'Še {count} potezi.', other: '{count}' } });
    const puzzle = await mountPuzzle({ lang: 'sl', goal: 'survive', target: 2 });
    expect(status(puzzle)).to.equal(`Še 2 potezi. ${PLACE}`);
  });

  it('refuses plural forms without “other”', () => {
    expect(() => registerTranslation('fr', { hint: { one: 'Indice' } })).to.throw(
      TypeError,
      'hint',
    );
  });
});
