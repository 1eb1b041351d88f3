import {
  change,
  choice,
  choices,
  click,
  expect,
  feedback,
  labelOf,
  markup,
  mount,
  mountPuzzle,
  parts,
  partText,
  press,
  push,
  selectedCells,
  settled,
  takeEvents,
} from './support.js';

const rightLabels = (puzzle) =>
  puzzle.state.choices
    .map(({ label }) => label)
    .filter((label) => {
      puzzle.reset();
      puzzle.answer(label);
      return puzzle.state.solved;
    })
    .join('');

describe('an Empires puzzle with choices', () => {
  it('labels each by its cards, and shows the chosen one on the table', async () => {
    const puzzle = await mountPuzzle({}, choices('A2, B1', 'b3', 'c2'));
    expect(parts(puzzle, 'choice').map(labelOf)).to.eql([
      'A: b1, 4 + a2, 6',
      'B: b3, 5',
      'C: c2, 1',
    ]);
    await expect(puzzle).to.be.accessible();
    await click(choice(puzzle, 'B'));
    expect(selectedCells(puzzle)).to.equal('b3');
    await click(choice(puzzle, 'A'));
    expect(takeEvents(puzzle)).to.eql([
      ['puzzle-answer', { correct: false, move: 'b3', choice: 'B', attempts: 1 }],
      ['puzzle-answer', { correct: true, move: 'b1 a2', choice: 'A', attempts: 2 }],
      ['puzzle-complete', { score: 50, maxScore: 100 }],
    ]);
    await expect(puzzle).to.be.accessible();
  });

  it('shows what an answer makes of the totals, until the next attempt', async () => {
    const puzzle = await mountPuzzle({}, choices('b1 a2', 'b3'));
    await click(choice(puzzle, 'B'));
    expect(partText(puzzle, 'frame')).to.match(/Hearts · you 19 → 24 Spades 36 [^→]/);
    await push(puzzle, 'Try again');
    expect(partText(puzzle, 'frame')).not.to.contain('→');
  });

  it('previews the choice in focus, and gives away neither its total nor the verdict', async () => {
    const puzzle = await mountPuzzle({}, choices('b1 a2', 'b3'));
    const before = partText(puzzle, 'frame').match(/Hearts · you.*/)[0];
    choice(puzzle, 'A').focus();
    await settled();
    expect(selectedCells(puzzle)).to.equal('b1 a2');
    await press('Tab');
    expect(selectedCells(puzzle)).to.equal('b3');
    expect(partText(puzzle, 'frame')).to.contain(before);
    await press('Tab');
    expect([selectedCells(puzzle), puzzle.state.attempts]).to.eql(['', 0]);
  });

  it('claims no more than that the right one is the best of them', async () => {
    // Off the list, b1 a2 is stronger, and b1 a2 b3 is larger and safe.
    for (const [goal, claim] of [
      ['strongest', 'No other choice here is stronger.'],
      ['safe', 'No larger choice here is safe.'],
    ]) {
      const puzzle = await mountPuzzle({ goal }, choices('a2', 'b1'));
      await click(choice(puzzle, 'A'));
      expect(feedback(puzzle)).to.contain(claim);
    }
  });

  for (const [name, attributes, moves, right] of [
    ['the strongest on offer, though a stronger exists', {}, ['b1', 'a2', 'b3'], 'B'],
    ['both ways to the same total', {}, ['b1 a2', 'b3', 'b1 c2 b3'], 'AC'],
    ['the largest safe one on offer', { goal: 'safe' }, ['b1', 'a2 c2 b3', 'a2 b3'], 'C'],
    ['each that makes the target', { target: 25 }, ['a2', 'c2 b3', 'b1'], 'AB'],
  ]) {
    it(`accepts ${name}`, async () => {
      expect(rightLabels(await mountPuzzle(attributes, choices(...moves)))).to.equal(right);
    });
  }

  it('lets the author overrule the engine, and then claims nothing about the goal', async () => {
    const puzzle = await mountPuzzle(
      {},
      `${choices('b1 a2')}<puzzle-choice move="b3" correct>Patience.</puzzle-choice>`,
    );
    expect([partText(puzzle, 'prompt'), rightLabels(puzzle)]).to.eql([
      'You are Hearts. Which move is best?',
      'B',
    ]);
    await click(choice(puzzle, 'B'));
    expect(feedback(puzzle)).to.equal(
      'Right! 19 + 5 = 24. Total 24, strength 0.42. No neighbour could attack you. Patience.',
    );
  });

  it('hints at the best choice, in Russian', async () => {
    const puzzle = await mountPuzzle({ lang: 'ru' }, choices('b1', 'a2', 'b3'));
    await push(puzzle, 'Подсказка', 'Ещё подсказка', 'Ещё подсказка');
    expect(partText(puzzle, 'hint')).to.equal(
      'Важнее всего последняя цифра. Можно получить сумму, которая кончается на 5. Это не A. Выберите B.',
    );
    await expect(puzzle).to.be.accessible();
  });

  it('is generated from a seed', async () => {
    const frozen = await (await fetch('/test/fixtures/empires-puzzles.json')).json();
    const puzzle = await mount(markup('empires-puzzle', { seed: 7, goal: 'safe' }));
    expect(puzzle.state.choices.map(({ move }) => move).join(', ')).to.equal(
      frozen['safe medium 10 7'].at(-1),
    );
  });
});

describe('an author’s mistake in an Empires puzzle', () => {
  for (const [attributes, moves, message] of [
    [{ target: 21 }, [], 'goal: no answer meets this goal'],
    [{ target: 19 }, [], 'goal: no answer meets this goal'],
    [{ goal: 'total' }, [], 'goal: the goal “total” needs a target'],
    [{ goal: 'win' }, [], 'goal: “win” is not one of strongest, safe, total, denial'],
    [{ seed: 1 }, [], 'seed: this cannot be used together with layout'],
    [{ goal: 'safe' }, ['c2', 'b1 a2 c2'], 'puzzle-choice: no answer meets this goal'],
    [
      {},
      ['a2', 'c2 b3'],
      'puzzle-choice: every choice is equally good, so there is nothing to find',
    ],
    [{}, ['a2', 'pass'], 'puzzle-choice B: move: an answer takes at least one card'],
    [{}, ['a1', 'a2'], 'puzzle-choice A: move: a1 does not share a side with your territory'],
  ]) {
    it(`is reported for ${JSON.stringify(attributes)} ${moves}`, async () => {
      const puzzle = await mountPuzzle(attributes, choices(...moves));
      expect(partText(puzzle, 'error')).to.equal(`This empires-puzzle cannot be shown. ${message}`);
      expect([puzzle.state, takeEvents(puzzle)]).to.eql([null, [['widget-error', puzzle.error]]]);
    });
  }

  it('is told in Russian, and goes once it is put right', async () => {
    const puzzle = await mountPuzzle({ target: 21, lang: 'ru' });
    expect(puzzle.error).to.eql({
      code: 'no-solution',
      message: 'goal: ни один ответ не достигает этой цели',
    });
    await expect(puzzle).to.be.accessible();
    await change(puzzle, { target: 20 });
    expect([puzzle.error, parts(puzzle, 'cell').length]).to.eql([null, 12]);
  });
});
