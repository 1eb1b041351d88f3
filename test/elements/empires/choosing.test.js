import {
  all,
  buttonLabels,
  cell,
  cellsWith,
  expect,
  focused,
  isEnabled,
  labelOf,
  markup,
  mount,
  mountTable,
  offers,
  parts,
  press,
  push,
  selectedCells,
  spoken,
  status,
  tap,
  until,
} from './support.js';

const CHOOSE = 'Diamonds: choose the cards to take.';

describe('the table', () => {
  it('names each card with its worth and owner, and marks those that can be taken', async () => {
    const board = await mountTable({ layout: 'KD JK KH / AC 2C QS', joker: 50, moves: 'a2, pass' });
    expect(parts(board, 'cell').map(labelOf)).to.eql([
      'a1, king of diamonds, worth 19, capital of Diamonds',
      'b1, joker, worth 50',
      'c1, king of hearts, worth 19, capital of Hearts',
      'a2, ace of clubs, worth 1, held by Diamonds',
      'b2, 2 of clubs',
      'c2, queen of spades, worth 15',
    ]);
    expect([parts(board, 'card').length, parts(board, 'territory').length]).to.eql([6, 2]);
    expect(cellsWith(await mountTable(), 'can be taken')).to.equal('b1 a2');
  });

  it('joins an empire’s cards into one shape, and leaves out a card that it surrounds', async () => {
    const board = await mountTable({
      layout: '1 1 1 / 1 9 1 / 1 1 1',
      owners: 'a1 a1 a1 / a1 . a1 / a1 a1 a1',
    });
    const [land] = parts(board, 'territory');
    const { x, y, width, height } = land.getBBox();
    const covers = (across, down) =>
      land.isPointInFill(new DOMPoint(x + across * width, y + down * height));
    expect([covers(0.32, 0.1), covers(0.9, 0.68), covers(0.5, 0.5)]).to.eql([true, true, false]);
  });

  it('takes its colours from the page', async () => {
    const style = '--boardlets-card-back:rgb(1, 2, 3);--boardlets-hearts:rgb(4, 5, 6)';
    const board = await mountTable({ cards: 'hidden', style });
    const fillsOf = (card) =>
      [...card.querySelectorAll('*')].map((shape) => getComputedStyle(shape).fill);
    const cards = parts(board, 'card');
    expect(fillsOf(cards[5])).to.include('rgb(1, 2, 3)');
    expect(fillsOf(cards[2])).to.include('rgb(4, 5, 6)');
  });

  it('fits two decks into 360 px, with cards large enough to tap', async () => {
    const box = await mount(
      `<div style="width:360px">${markup('empires-board', { players: 8 })}</div>`,
    );
    const card = cell(box.firstElementChild, 'l9').getBoundingClientRect();
    expect(box.scrollWidth).to.equal(360);
    expect(card.width).to.be.at.least(24);
  });
});

describe('choosing cards', () => {
  it('shows the total, its strength and who could attack whom, as cards are toggled', async () => {
    const board = await mountTable();
    expect(status(board)).to.equal(
      `${CHOOSE} Total 19, strength 0.91. No neighbour could attack you.`,
    );
    await tap(board, 'b1');
    expect(status(board)).to.equal(
      `${CHOOSE} Total 29, strength 0.92. No neighbour could attack you. You could attack Hearts (19).`,
    );
    await tap(board, 'a2');
    expect(status(board)).to.equal(
      `${CHOOSE} Total 33, strength 0.33. You could be attacked by Hearts (19).`,
    );
    await expect(board).to.be.accessible();
    await tap(board, 'b1');
    expect([selectedCells(board), board.state.index]).to.eql(['a2', 0]);
  });

  it('names a neighbour that would be level', async () => {
    const board = await mountTable({ layout: 'KD JK KH' });
    await tap(board, 'b1');
    expect(status(board)).to.contain('You are as strong as Hearts (19).');
  });

  for (const [name, reason] of [
    ['b1', 'b1 is stronger than you, 49 against 129: digit 2 from the end is 4 against your 2'],
    ['c2', 'c2 is as strong as you are, 129 against 129'],
    ['a1', 'a1 does not share a side with your territory'],
    ['b2', 'b2 is already yours'],
  ]) {
    it(`says that ${reason}, and keeps the choice`, async () => {
      const board = await mountTable({ layout: '0 49 0 / 1 129 129', order: 'b2 c2' });
      await tap(board, `a2 ${name}`);
      expect(status(board)).to.contain(`Not allowed: ${reason}. Total 130,`);
      expect(selectedCells(board)).to.equal('a2');
    });
  }

  it('takes all, clears, confirms and passes', async () => {
    const board = await mountTable();
    const enabled = () => ['Take all', 'Clear', 'Confirm'].map((label) => offers(board, label));
    const primary = () => all(board, '.primary').map(labelOf);
    expect([enabled(), primary()]).to.eql([[true, false, false], ['Take all']]);
    await push(board, 'Take all');
    expect([selectedCells(board), enabled()]).to.eql(['b1 a2', [false, true, true]]);
    expect(primary()).to.eql(['Confirm']);
    await push(board, 'Clear');
    expect(selectedCells(board)).to.equal('');
    await push(board, 'Take all', 'Confirm');
    expect(await spoken(board)).to.match(/^Diamonds took b1 a2 and has 33\. Hearts: /);
    await push(board, 'Take all', 'Pass');
    expect([board.state.moves, selectedCells(board)]).to.eql([['b1 a2', 'pass'], '']);
  });

  it('is possible by keyboard alone, with keys that the page never sees', async () => {
    const board = await mountTable();
    const leaked = [];
    board.parentElement.addEventListener('keydown', ({ key }) => leaked.push(key));
    cell(board, 'a1').focus();
    await press('ArrowDown Enter');
    expect(focused(board)).to.equal('a2, 4 of clubs, chosen');
    await press('Escape ArrowUp ArrowRight Space');
    expect([selectedCells(board), leaked]).to.eql(['b1', []]);
    await press('Tab Tab Tab Tab Enter');
    expect([board.state.moves, focused(board)]).to.eql([['b1'], 'Take all']);
  });
});

describe('a hint', () => {
  async function hint(board) {
    await push(board, 'Hint');
    await until(() => status(board).startsWith('Hint'));
  }

  it('chooses cards without playing them, and goes when the choice changes', async () => {
    const board = await mountTable({ layout: 'KD 10C', order: 'd' });
    await hint(board);
    expect(status(board)).to.contain('Hint: take everything, for 29.');
    expect([selectedCells(board), board.state.index]).to.eql(['b1', 0]);
    await tap(board, 'b1');
    expect(status(board)).to.contain(CHOOSE);
  });

  it('says why a card should be left', async () => {
    // With 30, the neighbour would take everything.
    const board = await mountTable({ layout: '1 19 10 19', order: 'b1 d1', capital: 'falls' });
    await hint(board);
    expect(status(board)).to.contain('Hint: leave a1. Taking all makes 30, and 29 is stronger.');
    expect(selectedCells(board)).to.equal('c1');
  });

  it('leaves the reader’s own choice alone until they ask for it', async () => {
    const board = await mountTable({ layout: '1 19 10 19', order: 'b1 d1', capital: 'falls' });
    await tap(board, 'a1');
    await hint(board);
    expect(status(board)).to.contain(
      'and 29 is stronger. Your own choice has been kept. Total 20,',
    );
    expect(selectedCells(board)).to.equal('a1');
    await push(board, 'Use hint');
    expect([selectedCells(board), isEnabled(board, 'Hint')]).to.eql(['c1', true]);
  });

  it('is not offered with hints="off"', async () => {
    expect(buttonLabels(await mountTable({ hints: 'off' })).slice(0, 4)).to.eql([
      'Take all',
      'Treaty',
      'Pass',
      'New game',
    ]);
  });
});
