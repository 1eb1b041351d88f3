import {
  button,
  choice,
  click,
  expect,
  feedback,
  focused,
  isEnabled,
  labelOf,
  mountPuzzle,
  offers,
  parts,
  partText,
  press,
  push,
  settled,
  spoken,
  status,
  takeEvents,
  textOf,
} from './support.js';

const mountOrder = (attributes) =>
  mountPuzzle({ task: 'order', numbers: '8 129 49', ...attributes });
/** The strongest total is 9, made in two ways. */
const mountBuild = (children) => mountPuzzle({ task: 'build', numbers: '2 7 4 3' }, children);

async function answered(puzzle, move) {
  puzzle.answer(move);
  await settled();
  return feedback(puzzle);
}

describe('putting numbers in order', () => {
  it('takes taps in order, lets one be taken back, and checks only a full list', async () => {
    const puzzle = await mountOrder();
    await expect(puzzle).to.be.accessible();
    await push(puzzle, '8', '49', '129');
    await click(parts(puzzle, 'tile')[0]);
    expect([status(puzzle), isEnabled(puzzle, 'Check')]).to.eql(['Your answer: 49, 129', false]);
    await push(puzzle, '8', 'Check');
    expect(feedback(puzzle)).to.equal('Right! 0.94 > 0.921 > 0.8');
    expect(takeEvents(puzzle)[0]).to.eql([
      'puzzle-answer',
      { correct: true, move: '49 129 8', choice: null, attempts: 1 },
    ]);
    await expect(puzzle).to.be.accessible();
  });

  for (const [numbers, move, opening] of [
    ['8 129 45', '129 45 8', 'Larger is not stronger:'],
    ['9 128 301', '128 301 9', 'The reversed digits are'],
    ['5 99 199', '99 199 5', 'When the endings match,'],
    ['90 15 7', '7 90 15', 'Zeros at the end count:'],
  ]) {
    it(`answers ${move} with “${opening}”`, async () => {
      const expected = `Not this one. ${opening}`;
      const words = await answered(await mountOrder({ numbers }), move);
      expect(words.slice(0, expected.length)).to.equal(expected);
    });
  }

  it('names no pair on a first mistake, and one on the next', async () => {
    const puzzle = await mountOrder();
    await push(puzzle, '8', '49', '129', 'Check');
    expect(feedback(puzzle)).to.match(/^Not this one\. \D+$/);
    await push(puzzle, 'Try again', '49', '8', '129', 'Check');
    expect(feedback(puzzle)).to.contain('so 129 is stronger than 8.');
  });

  it('speaks the question on the way in, and each tile that is chosen', async () => {
    const puzzle = await mountOrder();
    const [tile] = parts(puzzle, 'tile');
    const name = tile.closest('[role=group]').getAttribute('aria-labelledby');
    expect(textOf(puzzle.shadowRoot.getElementById(name))).to.equal(
      'Put these in order, strongest first.',
    );
    await click(tile);
    expect([labelOf(tile), await spoken(puzzle)]).to.eql(['8, chosen', 'Your answer: 8']);
  });

  it('offers Clear only with something to clear, and moves no button meanwhile', async () => {
    const puzzle = await mountOrder({ style: 'width:328px' });
    const places = () =>
      ['Check', 'Hint'].map((label) => button(puzzle, label).getBoundingClientRect().toJSON());
    const before = places();
    expect(offers(puzzle, 'Clear')).to.equal(false);
    await push(puzzle, '8', '49', '129');
    expect(places()).to.eql(before);
    await push(puzzle, 'Clear');
    expect([offers(puzzle, 'Clear'), offers(puzzle, 'Check')]).to.eql([false, false]);
  });

  it('refuses a short or foreign list without counting it', async () => {
    const puzzle = await mountOrder();
    expect(() => puzzle.answer('49 129')).to.throw('every number needs a place in the order');
    expect(() => puzzle.answer('49 129 9')).to.throw('9 is not among the numbers');
    expect(puzzle.state.attempts).to.equal(0);
  });

  it('hints in Russian', async () => {
    const puzzle = await mountOrder({ lang: 'ru' });
    await push(puzzle, 'Подсказка', 'Ещё подсказка', 'Ещё подсказка');
    expect(partText(puzzle, 'hint')).to.equal(
      'Сравните последние цифры. Если они равны, сдвиньтесь на разряд влево. Первым идёт 49. Ответ: 49, 129, 8.',
    );
  });
});

describe('building the strongest total', () => {
  it('accepts every way of making it', async () => {
    const right = (sum) => `Right! ${sum} = 9, with strength 0.9. No other answer is stronger.`;
    expect(await answered(await mountBuild(), '7 2')).to.equal(right('2 + 7'));
    expect(await answered(await mountBuild(), '2 4 3')).to.equal(right('2 + 4 + 3'));
  });

  it('gives the total, then names greed, and clears the cards for another try', async () => {
    const puzzle = await mountBuild();
    await push(puzzle, '2', '4');
    expect(await spoken(puzzle)).to.equal('Your answer: 2 + 4');
    await push(puzzle, 'Check');
    expect([await spoken(puzzle), focused(puzzle)]).to.eql([
      'Not this one. 2 + 4 = 6, with strength 0.6. Another answer is stronger.',
      'Try again',
    ]);
    await push(puzzle, 'Try again', '2', '7', '4', '3', 'Check');
    expect(feedback(puzzle)).to.equal(
      'Not this one. Larger is not stronger: strength starts from the last digit, whatever the size. 2 + 7 + 4 + 3 = 16, with strength 0.61. Another answer is stronger.',
    );
    await expect(puzzle).to.be.accessible();
    await push(puzzle, 'Try again');
    expect([status(puzzle), isEnabled(puzzle, 'Check')]).to.eql([
      'Choose one card or more.',
      false,
    ]);
  });

  it('is played by keyboard, with equal cards told apart', async () => {
    const puzzle = await mountPuzzle({ task: 'build', numbers: '4 4 2', hints: 'off' });
    parts(puzzle, 'tile')[0].focus();
    await press('Space Tab Enter Tab Tab Tab Enter');
    expect(feedback(puzzle)).to.equal(
      'Right! 4 + 4 = 8, with strength 0.8. No other answer is stronger.',
    );
  });

  it('hints at the last digit, then the total, then the cards', async () => {
    const puzzle = await mountBuild();
    await push(puzzle, 'Hint', 'Another hint', 'Another hint');
    expect(partText(puzzle, 'hint')).to.equal(
      'The last digit matters most. You can make a total that ends in 9. Aim for 9. The answer is 2 + 7.',
    );
  });

  it('hints at, and grades by, only the choices on offer', async () => {
    const puzzle = await mountBuild(
      '<puzzle-choice move="7 4"></puzzle-choice><puzzle-choice move="2 4"></puzzle-choice>',
    );
    await push(puzzle, 'Hint');
    expect(partText(puzzle, 'hint')).to.equal(
      'The last digit matters most. You can make a total that ends in 6.',
    );
    await click(choice(puzzle, 'B'));
    expect(puzzle.state).to.include({ solved: true, score: 70 });
  });
});
