import {
  cell,
  cellsWith,
  expect,
  feedback,
  isEnabled,
  letItBeginToSpeak,
  mountPuzzle,
  partText,
  press,
  push,
  selectedCells,
  settled,
  spoken,
  status,
  takeEvents,
  tap,
} from './support.js';

const EVERY_CAPTURE = ['b1', 'a2', 'c2', 'b3']
  .reduce((sets, name) => [...sets, ...sets.map((set) => `${set} ${name}`.trim())], [''])
  .slice(1);

describe('an Empires puzzle with free selection', () => {
  for (const [attributes, question, right] of [
    [{}, 'Which cards make your total strongest?', ['b1 a2', 'b1 c2 b3']],
    [{ goal: 'safe' }, 'Grow as large as you can while no neighbour is stronger.', ['b1 a2 b3']],
    [{ goal: 'total', target: 25 }, 'Make your total exactly 25.', ['a2', 'c2 b3']],
  ]) {
    it(`asks “${question}” and accepts every right capture, and no other`, async () => {
      const puzzle = await mountPuzzle(attributes);
      expect(partText(puzzle, 'prompt')).to.equal(`You are Hearts. ${question}`);
      const solves = (move) => {
        puzzle.reset();
        puzzle.answer(move);
        return puzzle.state.solved;
      };
      expect(EVERY_CAPTURE.filter(solves)).to.eql(right);
    });
  }

  it('is played by tapping, and leaves the sum to the reader until they check', async () => {
    const puzzle = await mountPuzzle();
    expect(isEnabled(puzzle, 'Check')).to.equal(false);
    await expect(puzzle).to.be.accessible();
    await tap(puzzle, 'a2 c2 b1 c2');
    expect(status(puzzle)).to.equal('19 + 4 + 6 = ?');
    await push(puzzle, 'Check');
    expect(feedback(puzzle)).to.equal(
      'Right! 19 + 4 + 6 = 29. Total 29, strength 0.92. No other answer is stronger.',
    );
    const detail = { move: 'b1 a2', player: 'hearts', source: 'user' };
    expect(takeEvents(puzzle)).to.eql([
      ['before-move', detail],
      ['move', detail],
      ['puzzle-answer', { correct: true, move: 'b1 a2', choice: null, attempts: 1 }],
      ['puzzle-complete', { score: 100, maxScore: 100 }],
    ]);
    await expect(puzzle).to.be.accessible();
  });

  for (const [attributes, move, expected] of [
    [
      {},
      'a2 b3',
      'Not this one. 19 + 6 + 5 = 30. Total 30, strength 0.03. Another answer is stronger.',
    ],
    [
      { goal: 'safe' },
      'b1 a2 c2 b3',
      'Not this one. 19 + 4 + 6 + 1 + 5 = 35. Total 35, strength 0.53. You could be attacked by Spades (36).',
    ],
    [
      { goal: 'safe' },
      'b1',
      'Not this one. 19 + 4 = 23. Total 23, strength 0.32. No neighbour could attack you. But a larger answer is safe too.',
    ],
    [
      { goal: 'safe' },
      'b1 a2 b3',
      'Right! 19 + 4 + 6 + 5 = 34. Total 34, strength 0.43. No neighbour could attack you. No larger answer is safe.',
    ],
    [{ target: 25 }, 'b3', 'Not this one. 19 + 5 = 24. You need 25.'],
    [{ target: 25, lang: 'ru' }, 'b3', 'Неверно. 19 + 5 = 24. А нужно 25.'],
    [
      { base: 20 },
      'c2',
      'Not this one. J + 1 = 10. Total 10, strength 0.01. Another answer is stronger.',
    ],
  ]) {
    it(`shows the arithmetic of ${move} with ${JSON.stringify(attributes)}`, async () => {
      const puzzle = await mountPuzzle(attributes);
      puzzle.answer('b1 c2');
      puzzle.answer(move);
      await settled();
      expect(feedback(puzzle)).to.equal(expected);
    });
  }

  for (const [goal, move, reason] of [
    ['strongest', 'b3', '19 + 5 = 24. Its strength is 0.42, and another answer is stronger.'],
    ['safe', 'c2', '19 + 1 = 20. You could be attacked by Spades (36).'],
    ['safe', 'b1', '19 + 4 = 23. No neighbour could attack you. But a larger answer is safe too.'],
  ]) {
    it(`gives one reason for a first miss: ${reason}`, async () => {
      const puzzle = await mountPuzzle({ goal });
      await tap(puzzle, move);
      await push(puzzle, 'Check');
      expect(feedback(puzzle)).to.equal(`Not this one. ${reason}`);
    });
  }

  it('holds a wrong answer still until the reader tries again', async () => {
    const puzzle = await mountPuzzle();
    await tap(puzzle, 'b3');
    await push(puzzle, 'Check');
    await tap(puzzle, 'a2');
    expect(selectedCells(puzzle)).to.equal('b3');
    await expect(puzzle).to.be.accessible();
    await push(puzzle, 'Try again');
    expect([selectedCells(puzzle), cellsWith(puzzle, 'can be taken')]).to.eql(['', 'b1 a2 c2 b3']);
  });

  it('is played by keyboard', async () => {
    const puzzle = await mountPuzzle({ hints: 'off' });
    cell(puzzle, 'a1').focus();
    await press('ArrowRight Enter ArrowLeft ArrowDown Space Tab Tab Enter');
    expect(puzzle.state).to.include({ solved: true, score: 100 });
  });

  it('counts neither a pass, a card out of reach nor a cancelled move', async () => {
    const puzzle = await mountPuzzle();
    expect(() => puzzle.answer('pass')).to.throw('an answer takes at least one card');
    await tap(puzzle, 'a1');
    expect(status(puzzle)).to.equal('Not allowed: a1 does not share a side with your territory.');
    puzzle.addEventListener('before-move', (event) => event.preventDefault());
    await tap(puzzle, 'b1');
    await push(puzzle, 'Check');
    expect([puzzle.state.attempts, feedback(puzzle)]).to.eql([0, null]);
  });

  for (const [attributes, hints] of [
    [
      { goal: 'strongest' },
      'The last digit matters most. You can make a total that ends in 9. Aim for 29. Take b1 a2.',
    ],
    [
      { goal: 'safe' },
      'See who your neighbours would be afterwards, and work out their totals. Aim for 34. Take b1 a2 b3.',
    ],
    [
      { goal: 'total', target: 28 },
      'The cards that you take must add up to 9. Start with b1. Take b1 b3.',
    ],
  ]) {
    it(`hints towards the goal “${attributes.goal}”`, async () => {
      const puzzle = await mountPuzzle(attributes);
      await push(puzzle, 'Hint', 'Another hint', 'Another hint');
      expect(partText(puzzle, 'hint')).to.equal(hints);
    });
  }

  it('says again what was wiped before a screen reader could see it, and nothing else', async () => {
    const puzzle = await mountPuzzle({ goal: 'total', target: 28 });
    await push(puzzle, 'Hint');
    expect(await spoken(puzzle)).to.equal('The cards that you take must add up to 9.');
    await push(puzzle, 'Another hint');
    await letItBeginToSpeak();
    await push(puzzle, 'Another hint');
    expect(await spoken(puzzle)).to.equal('Start with b1. Take b1 b3.');
  });
});
