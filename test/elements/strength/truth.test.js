import {
  all,
  choice,
  click,
  expect,
  feedback,
  mount,
  mountPuzzle,
  mountToy,
  partText,
  textOf,
} from './support.js';

describe('what the explorer says', () => {
  it('names the number that ties, and still explains the comparison', async () => {
    const toy = await mountToy({ numbers: '49 49 120' });
    expect(textOf(toy)).to.contain(
      '49 is there more than once, and equal numbers tie. The last digit decides: 9 beats 0, so 49 is stronger than 120.',
    );
  });

  const labels = (toy) => all(toy, '.thread text:last-child').map(textOf);

  it('never shortens different strengths to the same label', async () => {
    const toy = await mountToy({ view: 'line', base: 2, numbers: '100001 1000001 110001' });
    expect(labels(toy)).to.eql(['100001', '1000001', '110001']);
    expect(partText(toy, 'verdict')).to.contain(
      '110001 has strength 0.100011 100001 has strength 0.100001 1000001 has strength 0.1000001',
    );
  });

  it('never shortens different numbers to the same label', async () => {
    const toy = await mountToy({ view: 'line', numbers: '10010001 10020001' });
    expect(labels(toy)).to.eql(['Number 1', 'Number 2']);
  });
});

describe('what a puzzle says of a total', () => {
  const mountCards = (mark = '') =>
    mountPuzzle(
      { task: 'build', numbers: '4 5 3' },
      `<puzzle-choice move="5 3"></puzzle-choice><puzzle-choice move="4 3" ${mark}></puzzle-choice>`,
    );

  it('compares it only with the choices, if there are any', async () => {
    const puzzle = await mountCards();
    await click(choice(puzzle, 'A'));
    expect(feedback(puzzle)).to.equal(
      'Right! 5 + 3 = 8, with strength 0.8. No other choice is stronger.',
    );
  });

  it('claims nothing where the author has overruled strength', async () => {
    const puzzle = await mountCards('correct');
    await click(choice(puzzle, 'A'));
    expect(feedback(puzzle)).to.equal('Not this one. 5 + 3 = 8, with strength 0.8.');
    await click(choice(puzzle, 'B'));
    expect(feedback(puzzle)).to.equal('Right! 4 + 3 = 7, with strength 0.7.');
  });
});

describe('numbers in curly quotes', () => {
  it('are refused for the quotes', async () => {
    const puzzle = await mount('<digit-strength-puzzle numbers=“99 199”></digit-strength-puzzle>');
    expect(puzzle.error.message).to.equal(
      'numbers: the value is in curly quotes; replace them with straight ones: "…"',
    );
  });
});
