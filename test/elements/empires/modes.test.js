import {
  buttonLabels,
  cell,
  cellsWith,
  change,
  click,
  expect,
  isAboutToAct,
  labelOf,
  letItMove,
  mountBoard,
  mountTable,
  moveList,
  partText,
  push,
  selectedCells,
  status,
  take,
  takeEvents,
  tap,
  textOf,
} from './support.js';

const NOTES =
  '<move-note at="0">Before.</move-note><move-note at="2">After <em>two.</em></move-note>';

describe('history', () => {
  it('lists every turn, and goes to any of them', async () => {
    const board = await mountTable({ moves: 'treaty d=1 h=2, b1, pass' });
    expect(moveList(board).map(textOf)).to.eql([
      '1 Diamonds Treaty: Diamonds gets 33.3% and Hearts gets 66.7%',
      '2 Diamonds b1',
      '3 Hearts Pass',
    ]);
    await click(moveList(board)[0]);
    expect(takeEvents(board)).to.eql([['position-change', { index: 1 }]]);
    await take(board, 'a2');
    expect(board.state.moves).to.eql(['treaty diamonds=1 hearts=2', 'a2']);
  });

  it('is left out with controls="off"', async () => {
    const board = await mountTable({ moves: 'b1', controls: 'off' });
    expect([buttonLabels(board).at(-1), moveList(board)]).to.eql(['Pass', []]);
  });
});

describe('a replay', () => {
  it('steps, runs and shows the notes, and takes no input', async () => {
    const board = await mountTable({ mode: 'replay', moves: 'b1, c2, a2' }, NOTES);
    await tap(board, 'b1');
    expect([selectedCells(board), partText(board, 'note'), isAboutToAct()]).to.eql([
      '',
      'Before.',
      false,
    ]);
    await push(board, 'Next');
    expect([status(board), partText(board, 'note')]).to.eql([
      'Diamonds took b1 and has 29. Move 1 of 3. Hearts to move.',
      null,
    ]);
    await push(board, 'Play');
    await letItMove(board);
    expect(partText(board, 'note')).to.equal('After two.');
    await push(board, 'End');
    expect(board.state.totals).to.eql({ diamonds: 33, hearts: 24 });
    await expect(board).to.be.accessible();
  });

  it('waits at a forced pass', async () => {
    const board = await mountTable({ layout: 'KD KH 2C', mode: 'replay', moves: 'pass, c1' });
    expect([status(board), isAboutToAct()]).to.eql(['Move 0 of 2. Diamonds to move.', false]);
  });

  it('names a note whose place is not a number', async () => {
    const board = await mountTable({}, '<move-note at="two">Two.</move-note>');
    expect(board.error.message).to.equal(
      'move-note: at: “two” is not a whole number from 0 to 1000000',
    );
  });
});

describe('a diagram', () => {
  it('shows the last position and its note, and nothing to press', async () => {
    const board = await mountTable({ mode: 'diagram', moves: 'b1, c2' }, NOTES);
    expect([
      cellsWith(board, 'held by Hearts'),
      partText(board, 'note'),
      buttonLabels(board),
    ]).to.eql(['c2', 'After two.', []]);
    await expect(board).to.be.accessible();
  });
});

describe('in Russian', () => {
  it('the board speaks Russian, and keeps the choice when the language changes', async () => {
    const board = await mountTable({ lang: 'ru' });
    await tap(board, 'b1');
    expect(labelOf(cell(board, 'a1'))).to.equal('a1, король бубен, стоит 19, столица: Бубны');
    expect(status(board)).to.contain('Бубны: выберите, что взять. Сумма 29, сила 0,92.');
    await expect(board).to.be.accessible();
    await change(board, { lang: 'en' });
    expect(status(board)).to.contain('Total 29, strength 0.92.');
  });

  it('counts and errors are in Russian too', async () => {
    expect(status(await mountBoard({ size: '11x2', computer: 'all', lang: 'ru' }))).to.equal(
      'В игре 22 империи.',
    );
    expect((await mountTable({ layout: 'KD 2C / 3C', lang: 'ru' })).error.message).to.equal(
      'layout: длина ряда 2 — 1, а должна быть 2',
    );
  });
});
