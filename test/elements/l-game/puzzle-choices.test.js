import {
  all,
  BLOCKING,
  BLUE_BLOCKED,
  buttonLabels,
  cell,
  cellsWith,
  change,
  choice,
  choices,
  click,
  DRAWING,
  drawn,
  expect,
  focused,
  offers,
  labelOf,
  letItMove,
  LOSING,
  markup,
  mountChoices,
  mountPuzzle,
  parts,
  partText,
  playByTaps,
  press,
  push,
  PUZZLE,
  safeMove,
  selectedCells,
  settled,
  shown,
  spoken,
  status,
  takeEvents,
  tap,
  textOf,
  WIN_IN_ONE,
  WINNING,
  winningMove,
} from './support.js';

const WINS = 'Right! Blue has only one place for its L. You win on your next move. Well spotted.';
const LOSES =
  'Not this one. This loses at once: Blue has a reply that leaves your L nowhere to go. Corners are traps.';
const DRAWS = 'Not this one. This only draws: Blue has a safe reply.';

const feedback = (puzzle) => partText(puzzle, 'feedback');

async function answered(letter) {
  const puzzle = await mountChoices();
  await click(choice(puzzle, letter));
  return puzzle;
}

describe('a puzzle with choices, before an answer', () => {
  it('shows the question, the position and a labelled diagram of each move', async () => {
    const puzzle = await mountChoices();
    expect(partText(puzzle, 'prompt')).to.equal('You are red. Which move is best?');
    expect(shown(puzzle)).to.equal(PUZZLE);
    expect(
      parts(puzzle, 'choice').map((each) => [textOf(each), drawn(each), labelOf(each)]),
    ).to.eql([
      ['A', '..o./B.oR/B..R/BBRR', 'A: L to d2 d3 c4 d4.'],
      ['B', '.oo./BR../BRRR/BB..', 'B: L to b2 b3 c3 d3. Disc from c2 to b1.'],
      ['C', '.Ro./BRo./BRR./BB..', 'C: L to b1 b2 b3 c3.'],
    ]);
    await expect(puzzle).to.be.accessible();
  });

  it('shows no feedback, with or without the hidden attribute', async () => {
    expect(textOf(await mountChoices())).not.to.match(/traps|spotted/);
  });

  it('is the same, for screen readers and scripts too, whichever choice is right', async () => {
    const withRight = async (index) => {
      const written = [LOSING, WINNING, DRAWING].map((move, place) =>
        markup('puzzle-choice', { move, correct: place === index }),
      );
      const puzzle = await mountPuzzle({ position: PUZZLE }, written.join(''));
      expect(parts(puzzle, 'choice')).to.have.length(3);
      return [puzzle.shadowRoot.innerHTML, puzzle.state];
    };
    expect(await withRight(1)).to.eql(await withRight(0));
  });

  it('previews the choice that has the focus, and counts no attempt', async () => {
    const puzzle = await mountChoices();
    const board = () => drawn(parts(puzzle, 'board')[0]);
    cell(puzzle, 'a1').focus();
    await press('Tab Tab');
    expect(board()).to.equal(drawn(choice(puzzle, 'B')));
    await press('Tab Tab');
    expect([board(), puzzle.state.attempts, await spoken(puzzle)]).to.eql([PUZZLE, 0, '']);
  });

  it('does not show in a preview that the move would win', async () => {
    const puzzle = await mountPuzzle(
      { position: WIN_IN_ONE },
      choices(BLOCKING, safeMove(WIN_IN_ONE)),
    );
    choice(puzzle, 'A').focus();
    await settled();
    expect([drawn(parts(puzzle, 'board')[0]), all(puzzle, '.blocked').length]).to.eql([
      BLUE_BLOCKED,
      0,
    ]);
    await press('Enter');
    expect(all(puzzle, '.blocked').length).to.equal(1);
  });

  it('takes no moves on the board', async () => {
    const puzzle = await mountChoices();
    await tap(puzzle, 'b2');
    expect([selectedCells(puzzle), cellsWith(puzzle, 'available')]).to.eql(['', '']);
  });

  it('rules out a wrong choice before it names the right one, at a cost', async () => {
    const puzzle = await mountChoices();
    const first = 'You can force a win in 2 moves. Leave Blue little room.';
    await push(puzzle, 'Hint');
    expect(partText(puzzle, 'hint')).to.equal(first);
    await push(puzzle, 'Another hint', 'Another hint');
    expect(buttonLabels(puzzle)).to.eql([]);
    expect(partText(puzzle, 'hint')).to.equal(`${first} It is not A. Choose B.`);
    puzzle.answer('B');
    expect(puzzle.state).to.include({ hints: 3, score: 10 });
  });

  it('offers no hint with hints="off"', async () => {
    expect(buttonLabels(await mountChoices({ hints: 'off' }))).to.eql([]);
  });
});

describe('answering a puzzle with choices', () => {
  for (const [letter, reason] of Object.entries({ A: LOSES, B: WINS, C: DRAWS })) {
    it(`gives the reason for ${letter} and its feedback alone, also aloud`, async () => {
      const puzzle = await answered(letter);
      expect(feedback(puzzle)).to.equal(reason);
      const move = labelOf(choice(puzzle, letter)).match(/L to.*\d\./);
      expect(await spoken(puzzle)).to.equal(`Red: ${move} ${reason}`);
      expect(shown(puzzle)).to.equal(drawn(choice(puzzle, letter)));
    });
  }

  it('speaks the verdict again when a second mistake gets the same words', async () => {
    const puzzle = await mountPuzzle(
      { position: PUZZLE },
      choices(DRAWING, `${DRAWING} c1-a1`, WINNING),
    );
    const verdicts = [];
    for (const letter of 'AB') {
      await click(choice(puzzle, letter));
      verdicts.push((await spoken(puzzle)).endsWith(DRAWS));
    }
    expect(verdicts).to.eql([true, true]);
  });

  it('marks only the choices that were tried', async () => {
    const puzzle = await answered('A');
    const marks = parts(puzzle, 'choice').map((each) => /Right|Not this/.test(labelOf(each)));
    expect(marks).to.eql([true, false, false]);
    await expect(puzzle).to.be.accessible();
  });

  it('works by keyboard', async () => {
    const puzzle = await mountChoices();
    cell(puzzle, 'a1').focus();
    await press('Tab Tab Enter');
    expect(feedback(puzzle)).to.equal(WINS);
    expect(focused(puzzle)).to.equal('B: L to b2 b3 c3 d3. Disc from c2 to b1. Right!');
  });

  it('reports each new answer until one is right, and halves the score for a miss', async () => {
    const puzzle = await mountChoices();
    for (const letter of 'AABC') await click(choice(puzzle, letter));
    expect(takeEvents(puzzle)).to.eql([
      ['puzzle-answer', { correct: false, move: LOSING, choice: 'A', attempts: 1 }],
      ['puzzle-answer', { correct: true, move: WINNING, choice: 'B', attempts: 2 }],
      ['puzzle-complete', { score: 50, maxScore: 100 }],
    ]);
  });

  it('takes a label or a move from answer(), and throws on anything else', async () => {
    const puzzle = await mountChoices();
    expect(() => puzzle.answer('D')).to.throw('answer: “D” is not one of A, B, C');
    expect(() => puzzle.answer(`${DRAWING} c1-a1`)).to.throw('is not one of A, B, C');
    puzzle.answer('a');
    puzzle.answer('d3c3b3b2 c2–b1');
    expect(puzzle.state).to.include({ solved: true, attempts: 2 });
  });

  it('forgets everything on reset()', async () => {
    const puzzle = await answered('B');
    puzzle.reset();
    await settled();
    expect([feedback(puzzle), shown(puzzle)]).to.eql([null, PUZZLE]);
    expect(puzzle.state).to.include({ solved: false, attempts: 0, score: 0 });
  });
});

describe('grading choices', () => {
  async function verdicts(children) {
    const puzzle = await mountPuzzle({ position: PUZZLE }, children);
    return puzzle.state.choices.map(({ label }) => {
      puzzle.reset();
      puzzle.answer(label);
      return puzzle.state.solved;
    });
  }

  it('accepts every win, however slow', async () => {
    const slowWin = 'b2 b3 c3 d3 c2-d2';
    expect(await verdicts(choices(slowWin, DRAWING, WINNING))).to.eql([true, false, true]);
  });

  it('accepts a draw when no win is on offer', async () => {
    expect(await verdicts(choices(LOSING, DRAWING))).to.eql([false, true]);
  });

  it('lets the author overrule the solver', async () => {
    const marked = markup('puzzle-choice', { move: DRAWING, correct: '' });
    expect(await verdicts(choices(WINNING) + marked)).to.eql([false, true]);
  });
});

describe('after an answer', () => {
  it('the reader can step through the win, and no event leaves the explanation', async () => {
    const puzzle = await answered('B');
    takeEvents(puzzle);
    await push(puzzle, 'Show why');
    expect(status(puzzle)).to.match(
      /^Move 2 of 3\. Blue defends as well as it can\. Red has \d+ places/,
    );
    expect(focused(puzzle)).to.equal('Next move');
    await press('Enter');
    expect([shown(puzzle), offers(puzzle, 'Next move')]).to.eql([BLUE_BLOCKED, false]);
    await push(puzzle, 'Back');
    expect([shown(puzzle), takeEvents(puzzle)]).to.eql([WIN_IN_ONE, []]);
    await push(puzzle, 'Back');
    expect(status(puzzle)).to.equal(
      'Move 1 of 3. This is your answer. Blue has only one place to go.',
    );
  });

  it('the refutation ends by showing and saying why the L is stuck', async () => {
    const puzzle = await answered('A');
    await spoken(puzzle);
    await push(puzzle, 'Show why');
    const why =
      'Move 2 of 2. Red must move its L to cover a free cell, but the L does not fit anywhere. Red cannot move. Blue wins!';
    expect([shown(puzzle), status(puzzle)]).to.eql(['...o/BBoR/.B.R/.BRR', why]);
    expect(await spoken(puzzle)).to.equal(`Blue: L to a2 b2 b3 b4. Disc from c1 to d1. ${why}`);
    expect(all(puzzle, '.cross').length).to.equal(6);
    await push(puzzle, 'Done');
    expect([feedback(puzzle), shown(puzzle)]).to.eql([LOSES, drawn(choice(puzzle, 'A'))]);
  });

  it('a draw is followed for one safe reply', async () => {
    const puzzle = await answered('C');
    await push(puzzle, 'Show why');
    expect(status(puzzle)).to.equal(
      'Move 2 of 2. Blue makes a safe move. Neither side can force a win from here.',
    );
  });

  it('the primary button is Try again after a mistake, and Show why after the right answer', async () => {
    const primary = async (letter) => all(await answered(letter), '.primary').map(labelOf);
    expect([await primary('A'), await primary('B')]).to.eql([['Try again'], ['Show why']]);
  });

  it('the reader can try again', async () => {
    const puzzle = await answered('A');
    await push(puzzle, 'Try again');
    expect([feedback(puzzle), shown(puzzle), puzzle.state.attempts]).to.eql([null, PUZZLE, 1]);
  });

  it('the reader can play on to the end and undo, outside the attempt', async () => {
    const puzzle = await answered('B');
    takeEvents(puzzle);
    await push(puzzle, 'Play on');
    await letItMove(puzzle);
    const beforeWin = shown(puzzle);
    await playByTaps(puzzle, winningMove(beforeWin));
    expect([status(puzzle), takeEvents(puzzle)]).to.eql(['Blue cannot move. Red wins!', []]);
    await push(puzzle, 'Undo');
    expect(shown(puzzle)).to.equal(beforeWin);
  });
});

describe('a generated puzzle', () => {
  it('is the published one for its seed, difficulty and rules', async () => {
    const frozen = await (await fetch('/test/fixtures/l-game-puzzles.json')).json();
    const puzzle = await mountPuzzle();
    for (const { position, moves, ...attributes } of frozen) {
      await change(puzzle, attributes);
      expect([shown(puzzle), puzzle.state.choices.map(({ move }) => move)]).to.eql([
        position,
        moves,
      ]);
    }
  });

  it('asks its own question, and has one right answer', async () => {
    const puzzle = await mountPuzzle({ seed: 7 });
    expect(partText(puzzle, 'prompt')).to.equal('You are red, the hatched L. Which move is best?');
    for (const letter of 'ABC') await click(choice(puzzle, letter));
    const right = parts(puzzle, 'choice').filter((each) => labelOf(each).endsWith('Right!'));
    expect(right).to.have.length(1);
  });
});
