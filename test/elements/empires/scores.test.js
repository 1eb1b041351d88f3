import {
  all,
  expect,
  isAboutToAct,
  labelOf,
  mountTable,
  parts,
  partText,
  plainGrid,
  push,
  scoreRows,
  takeEvents,
  textOf,
} from './support.js';

const chartOf = (board) => labelOf(parts(board, 'chart')[0].querySelector('[role="img"]'));

describe('the scoreboard', () => {
  it('gives total, rank and strength order', async () => {
    const board = await mountTable({ layout: '9 2 128 40', moves: 'b1' });
    expect(scoreRows(board)).to.eql([
      'Round 1 Total Strength',
      'a1 kingdom 11 #2 0.11',
      'b1 out 0 –',
      'c1 empire 128 #1 0.821',
      'd1 kingdom 40 #3 0.04',
    ]);
  });

  it('writes numbers in the game’s base', async () => {
    expect(scoreRows(await mountTable({ base: 12, moves: 'a2' })).slice(0, 2)).to.eql([
      'Round 1 · base 12 Total Strength',
      'Diamonds kingdom 1B #1 0.B1',
    ]);
  });
});

describe('the chart', () => {
  it('follows the totals round by round, and back again', async () => {
    const board = await mountTable({ moves: 'b1, c2, a2' });
    expect(chartOf(board)).to.equal('Diamonds: 19, 29, 33. Hearts: 19, 24, 24.');
    await push(board, 'Undo');
    expect(chartOf(board)).to.equal('Diamonds: 19, 29. Hearts: 19, 24.');
    await push(board, 'Undo', 'Undo');
    expect(partText(board, 'chart')).to.equal(null);
  });
});

describe('the result', () => {
  const zeros = plainGrid(12, 5, 0, { 0: 9 });
  const crawl = [...Array(51).keys()]
    .slice(1)
    .map((n) => 'abcdefghijkl'[n % 12] + Math.floor(n / 12 + 1));

  for (const [attributes, text] of [
    [
      { moves: 'b1, pass, pass' },
      'Diamonds (29) wins! The game ended because every empire passed in turn.',
    ],
    [
      { moves: 'pass, pass' },
      'The winners: Diamonds (19) and Hearts (19). The game ended because every empire passed in turn.',
    ],
    [
      { moves: 'treaty d=1 h=0, b1, pass, pass' },
      'Diamonds (48) wins! The game ended because every empire passed in turn.',
    ],
    [
      { base: 19, moves: 'pass, pass' },
      'The winners: Diamonds (10) and Hearts (10). The game ended because every empire passed in turn. No empire was strong enough to take a card beside it. In base 19, the starting total of 19 is written 10, and its last digit counts most.',
    ],
    [
      { layout: '5 7 4', owners: 'a1 c1 c1', moves: 'b1, b1, b1, b1' },
      'c1 (11) wins! The game ended because a round began with the same map for the third time.',
    ],
    [
      { layout: zeros, order: 'a1', moves: crawl },
      'a1 (9) wins! The game ended because no empire beat its own highest total in 50 rounds.',
    ],
  ]) {
    it(text, async () => {
      const board = await mountTable(attributes);
      expect([partText(board, 'result'), isAboutToAct()]).to.eql([text, false]);
    });
  }

  it('shows how each score came about, from the largest side', async () => {
    const board = await mountTable({
      layout: 'KS KD 10C KH',
      moves: 'pass, treaty d=3 h=1, c1, pass, pass, pass',
    });
    expect(all(board, '.tally').map(textOf)).to.eql([
      'The allies (Diamonds and Hearts) pooled 29 + 19 = 48. Diamonds gets 75% of 48, and scores 36. Hearts gets 25% of 48, and scores 12.',
      'Spades scores its own total, 19.',
    ]);
  });

  it('is announced once, with the scores after treaties', async () => {
    const board = await mountTable({ moves: 'treaty d=3 h=1, b1, pass' });
    await push(board, 'Pass');
    expect(takeEvents(board).slice(3)).to.eql([
      [
        'game-over',
        {
          reason: 'stalled',
          winners: ['diamonds', 'hearts'],
          scores: { diamonds: 36, hearts: 12 },
        },
      ],
    ]);
    expect(scoreRows(board)[2]).to.equal('Hearts kingdom 19 #2 0.91 12');
    await expect(board).to.be.accessible();
  });
});
