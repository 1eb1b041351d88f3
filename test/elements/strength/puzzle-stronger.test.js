import {
  buttonLabels,
  choice,
  click,
  expect,
  feedback,
  labelOf,
  mountPuzzle,
  offers,
  parts,
  partText,
  press,
  push,
  spoken,
  takeEvents,
} from './support.js';

describe('which is stronger', () => {
  it('offers the numbers, explains the right one and scores it', async () => {
    const puzzle = await mountPuzzle({ numbers: '38 43' });
    expect([partText(puzzle, 'prompt'), ...parts(puzzle, 'choice').map(labelOf)]).to.eql([
      'Which is stronger?',
      'A: 38',
      'B: 43',
    ]);
    await expect(puzzle).to.be.accessible();
    await click(choice(puzzle, 'A'));
    expect(await spoken(puzzle)).to.equal(
      'Right! The last digit decides: 8 beats 3, so 38 is stronger than 43.',
    );
    expect(buttonLabels(puzzle)).to.eql([]);
    expect(takeEvents(puzzle)).to.eql([
      ['puzzle-answer', { correct: true, move: '38', choice: 'A', attempts: 1 }],
      ['puzzle-complete', { score: 100, maxScore: 100 }],
    ]);
    await expect(puzzle).to.be.accessible();
  });

  // A is wrong in each, and the last is right.
  for (const [name, numbers, reason, working] of [
    [
      'the larger is stronger',
      '43 38',
      'Larger is not stronger: strength starts from the last digit, whatever the size.',
      'The last digit decides: 8 beats 3, so 38 is stronger than 43.',
    ],
    [
      'reversing into whole numbers',
      '108 301 99',
      'The reversed digits are not a whole number. They go after the point, where more digits do not mean a larger number.',
      'The last digit decides: 9 beats 8, so 99 is stronger than 108.',
    ],
    [
      'the missing digit',
      '99 199',
      'When the endings match, keep comparing: a missing digit counts as 0.',
      'The last 2 digits are the same. 99 has run out of digits, and a missing digit is 0. The next digit decides: 1 beats 0, so 199 is stronger than 99.',
    ],
    [
      'trailing zeros',
      '90 15',
      'Zeros at the end count: they are compared first, and 0 is the weakest digit.',
      'The last digit decides: 5 beats 0, so 15 is stronger than 90.',
    ],
  ]) {
    it(`names ${name}, and keeps the working until it is solved`, async () => {
      const puzzle = await mountPuzzle({ numbers });
      await click(choice(puzzle, 'A'));
      expect([feedback(puzzle), await spoken(puzzle)]).to.eql(
        Array(2).fill(`Not this one. ${reason}`),
      );
      await click(parts(puzzle, 'choice').at(-1));
      await click(choice(puzzle, 'A'));
      expect(feedback(puzzle)).to.equal(`Not this one. ${reason} ${working}`);
    });
  }

  it('answers a slip with the rule, and a second one with the working', async () => {
    const puzzle = await mountPuzzle({ numbers: '11 12 35' });
    await click(choice(puzzle, 'A'));
    expect(feedback(puzzle)).to.equal(
      'Not this one. Compare the last digits. If they are the same, move one place left.',
    );
    await click(choice(puzzle, 'B'));
    expect(feedback(puzzle)).to.equal(
      'Not this one. The last digit decides: 5 beats 2, so 35 is stronger than 12.',
    );
  });

  for (const written of ['>Look again.', ' feedback="Look again.">']) {
    it(`lets the author’s reason stand alone on a first mistake: ${written}`, async () => {
      const puzzle = await mountPuzzle(
        {},
        `<puzzle-choice move="43"${written}</puzzle-choice><puzzle-choice move="38"></puzzle-choice>`,
      );
      await click(choice(puzzle, 'A'));
      expect(feedback(puzzle)).to.equal('Not this one. Look again.');
    });
  }

  it('is answered by keyboard, and a second look at a mistake is free', async () => {
    const puzzle = await mountPuzzle({ numbers: '43 38' });
    choice(puzzle, 'A').focus();
    await press('Enter Enter');
    await expect(puzzle).to.be.accessible();
    await press('Tab Space');
    expect(puzzle.state).to.include({ solved: true, attempts: 2, score: 50 });
  });

  it('gives hints from the rule to the answer, at 30 points each', async () => {
    const puzzle = await mountPuzzle({ numbers: '43 38 70' });
    await push(puzzle, 'Hint', 'Another hint', 'Another hint');
    expect(partText(puzzle, 'hint')).to.equal(
      'Compare the last digits. If they are the same, move one place left. It is not A. Choose B.',
    );
    expect(offers(puzzle, 'Another hint')).to.equal(false);
    await expect(puzzle).to.be.accessible();
    puzzle.answer('38');
    expect(puzzle.state).to.include({ hints: 3, score: 10 });
  });

  it('has no hints when they are off', async () => {
    expect(buttonLabels(await mountPuzzle({ numbers: '1 2', hints: 'off' }))).to.eql([]);
  });

  it('takes its numbers and feedback from the author’s choices', async () => {
    const puzzle = await mountPuzzle(
      { base: 16 },
      '<puzzle-choice move="f">Good.</puzzle-choice><puzzle-choice move="a1"></puzzle-choice>',
    );
    await click(choice(puzzle, 'A'));
    expect(feedback(puzzle)).to.equal(
      'Right! The last digit decides: F beats 1, so F is stronger than A1. Good.',
    );
  });

  it('explains a choice by the other choices, not by a number that is not on offer', async () => {
    const puzzle = await mountPuzzle(
      { numbers: '12 35 9' },
      '<puzzle-choice move="12"></puzzle-choice><puzzle-choice move="35"></puzzle-choice>',
    );
    await click(choice(puzzle, 'B'));
    expect(feedback(puzzle)).to.equal(
      'Right! The last digit decides: 5 beats 2, so 35 is stronger than 12.',
    );
  });

  it('is generated from a seed', async () => {
    const frozen = await (await fetch('/test/fixtures/strength-puzzles.json')).json();
    const puzzle = await mountPuzzle({ seed: 7, difficulty: 'hard' });
    expect(puzzle.state.choices.map(({ move }) => move).join(' ')).to.equal(
      frozen['stronger hard 10 7'],
    );
  });

  it('speaks Russian', async () => {
    const puzzle = await mountPuzzle({ numbers: '43 38', lang: 'ru' });
    await click(choice(puzzle, 'A'));
    expect(feedback(puzzle)).to.equal(
      'Неверно. Больше — не значит сильнее: силу сравнивают с последней цифры.',
    );
    await click(choice(puzzle, 'B'));
    expect(feedback(puzzle)).to.equal(
      'Верно! Решает последняя цифра: 8 больше 3, поэтому 38 сильнее, чем 43.',
    );
  });

  for (const [attributes, message] of [
    [{}, 'numbers: from 2 to 12 numbers are needed, not 0'],
    [{ numbers: '7 007' }, 'numbers: 7 is there twice'],
    [{ numbers: '1 2', task: 'sort' }, 'task: “sort” is not one of stronger, order, build'],
    [{ numbers: '1 2', seed: 1 }, 'seed: this cannot be used together with numbers'],
  ]) {
    it(`tells the author “${message}”`, async () => {
      expect((await mountPuzzle(attributes)).error.message).to.equal(message);
    });
  }
});
