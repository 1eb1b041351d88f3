import {
  all,
  cell,
  expect,
  focused,
  labelOf,
  letItBeginToSpeak,
  letItMove,
  mountBoard,
  mountTable,
  press,
  push,
  spoken,
  tap,
} from './support.js';

describe('Kings by ear', () => {
  it('tells the move, then whose turn it is and what can be taken', async () => {
    const board = await mountTable({ moves: 'a2' });
    await tap(board, 'b1');
    await spoken(board);
    await push(board, 'Confirm');
    expect(await spoken(board)).to.equal(
      'Hearts took b1 and has 29. Diamonds: choose the cards to take. You can take b2 (2). ' +
        'Total 23, strength 0.32. You could be attacked by Hearts (29).',
    );
  });

  it('says only what a choice has changed', async () => {
    const board = await mountTable({ layout: 'KD JK 2C KH / 4C 6C 5C 3C' });
    await tap(board, 'a2');
    expect(await spoken(board)).to.equal('Chosen: a2. Total 23, strength 0.32.');
    await tap(board, 'b1');
    expect(await spoken(board)).to.equal('Chosen: b1 a2. Total 23, strength 0.32.');
    await tap(board, 'd2');
    expect(await spoken(board)).to.equal(
      'Not allowed: d2 does not share a side with your territory.',
    );
  });

  it('tells a total again when a choice is taken back just as it is announced', async () => {
    const board = await mountTable({ layout: 'KD JK 2C KH / 4C 6C 5C 3C' });
    await tap(board, 'a2');
    await letItBeginToSpeak();
    await tap(board, 'a2');
    expect(await spoken(board)).to.contain('Total 19');
  });

  it('says nothing when its words are only translated, and then speaks the new language', async () => {
    const board = await mountTable({ layout: 'KD JK 2C KH / 4C 6C 5C 3C' });
    board.lang = 'ru';
    expect(await spoken(board)).to.equal('');
    await tap(board, 'a2');
    expect(await spoken(board)).to.match(/^Выбра.*a2/);
  });

  it('names the cards that the reader has lost', async () => {
    const board = await mountTable({ moves: 'b1 a2' });
    await tap(board, 'b1');
    await push(board, 'Confirm');
    expect(await spoken(board)).to.match(/^Hearts took b1 and has 29\. You lost b1\. Diamonds: /);
  });

  it('tells each computer’s move, and nothing besides', async () => {
    const board = await mountBoard({ seed: 4 });
    await push(board, 'Take all', 'Confirm');
    expect(await spoken(board)).to.equal('Spades took b1 d1 c2 and has 39.');
    await letItMove(board);
    expect(await spoken(board)).to.match(/^Hearts took [a-i\d ]+ and has \d+\.$/);
  });

  it('goes round the cards that can be taken with N', async () => {
    const board = await mountTable();
    cell(board, 'a1').focus();
    const visited = [];
    for (const key of ['n', 'N', 'n']) {
      await press(key);
      visited.push(focused(board).split(',')[0]);
    }
    expect(visited).to.eql(['b1', 'a2', 'b1']);
  });

  it('gives instructions only on a table that takes input', async () => {
    const nameOf = async (mode) => labelOf(all(await mountTable({ mode }), '[role=grid]')[0]);
    expect(await nameOf('play')).to.contain('Enter chooses a card, N finds');
    expect(await nameOf('replay')).to.equal('Empires table');
  });
});
