import {
  BLOCKING,
  cellsWith,
  expect,
  isAboutToAct,
  offers,
  letItMove,
  LOSING,
  mountPuzzle,
  OPENING,
  partText,
  PLACE,
  playByTaps,
  push,
  PUZZLE,
  safeMove,
  settled,
  shown,
  START,
  status,
  takeEvents,
  WIN_IN_ONE,
  WINNING,
  winningMove,
} from './support.js';

const feedback = (puzzle) => partText(puzzle, 'feedback');
const eventNames = (puzzle) =>
  takeEvents(puzzle).map(([type, { source }]) => (source ? `${type} ${source}` : type));

describe('finding the best move', () => {
  const mountBest = () => mountPuzzle({ position: PUZZLE });

  it('guides to legal cells only, with no word on the outcome', async () => {
    const puzzle = await mountBest();
    expect(status(puzzle)).to.equal(PLACE);
    expect(cellsWith(puzzle, 'available')).to.equal('a1 b1 b2 d2 b3 c3 d3 c4 d4');
    await expect(puzzle).to.be.accessible();
  });

  it('grades a move made on the board', async () => {
    const puzzle = await mountBest();
    await playByTaps(puzzle, WINNING);
    const played = { move: WINNING, player: 'red', source: 'user' };
    expect(takeEvents(puzzle)).to.eql([
      ['before-move', played],
      ['move', played],
      ['puzzle-answer', { correct: true, move: WINNING, choice: null, attempts: 1 }],
      ['puzzle-complete', { score: 100, maxScore: 100 }],
    ]);
  });

  it('explains a worse move, and lets the reader try again', async () => {
    const puzzle = await mountBest();
    await playByTaps(puzzle, `${LOSING} c2-c3`);
    expect(feedback(puzzle)).to.equal(
      'Not this one. This loses: whatever you try, Blue shuts you in within 4 moves.',
    );
    await push(puzzle, 'Try again');
    await playByTaps(puzzle, WINNING);
    expect(puzzle.state).to.include({ solved: true, attempts: 2, score: 50 });
  });

  it('accepts a safe move where there is no win', async () => {
    const puzzle = await mountPuzzle({ position: START });
    await playByTaps(puzzle, OPENING[0]);
    expect(feedback(puzzle)).to.equal(
      'Right! This move is safe: whatever Blue does, you can hold the draw.',
    );
  });

  it('can give the reader blue', async () => {
    const position = '.o../.Bo./RBBB/RRR.';
    const puzzle = await mountPuzzle({ position, turn: 'blue' });
    expect(partText(puzzle, 'prompt')).to.equal('You are blue, the solid L. Which move is best?');
    await playByTaps(puzzle, BLOCKING);
    expect(feedback(puzzle)).to.equal('Right! Red has nowhere to put its L. You win!');
    expect(offers(puzzle, 'Play on')).to.equal(false);
  });

  it('follows the rule set', async () => {
    const puzzle = await mountPuzzle({ position: WIN_IN_ONE, rules: 'misere' });
    await playByTaps(puzzle, BLOCKING);
    expect(feedback(puzzle)).to.equal(
      'Not this one. Blue is left with no move, and so wins under these rules.',
    );
  });

  it('counts no attempt for an illegal answer() or a refused move', async () => {
    const puzzle = await mountBest();
    expect(() => puzzle.answer('b2 b3 b4 c4')).to.throw('b4 is covered by an L');
    puzzle.addEventListener('before-move', (event) => event.preventDefault());
    await playByTaps(puzzle, WINNING);
    expect([puzzle.state.attempts, shown(puzzle)]).to.eql([0, PUZZLE]);
  });

  it('hints at the idea, then the L, then the disc', async () => {
    const puzzle = await mountBest();
    const steps = [];
    for (const label of ['Hint', 'Another hint', 'Another hint']) {
      await push(puzzle, label);
      steps.push(partText(puzzle, 'hint').slice(steps.join(' ').length).trim());
    }
    expect(steps).to.eql([
      'You can force a win in 2 moves. Leave Blue little room.',
      'Put your L on b2 b3 c3 d3.',
      'L to b2 b3 c3 d3. Disc from c2 to b1.',
    ]);
    expect(offers(puzzle, 'Another hint')).to.equal(false);
  });
});

describe('playing to win', () => {
  async function afterFirstMove() {
    const puzzle = await mountPuzzle({ position: PUZZLE, goal: 'win' });
    await playByTaps(puzzle, WINNING);
    return puzzle;
  }

  it('gives no verdict until the defence has been beaten', async () => {
    const puzzle = await afterFirstMove();
    expect([feedback(puzzle), status(puzzle)]).to.eql([null, 'Blue is thinking…']);
    await letItMove(puzzle);
    expect(eventNames(puzzle)).to.eql(['before-move user', 'move user', 'move computer']);
    puzzle.answer(winningMove(shown(puzzle)));
    await settled();
    expect(eventNames(puzzle)).to.eql(['move api', 'puzzle-answer', 'puzzle-complete']);
    expect(feedback(puzzle)).to.equal('Right! Blue has nowhere to put its L. You win!');
  });

  it('fails on the move that lets the win go', async () => {
    const puzzle = await afterFirstMove();
    await letItMove(puzzle);
    await playByTaps(puzzle, safeMove(shown(puzzle)));
    expect(feedback(puzzle)).to.equal('Not this one. This only draws: Blue has a safe reply.');
    expect([puzzle.state.attempts, isAboutToAct()]).to.eql([1, false]);
  });

  it('takes no answer out of turn, and drops the reply on a restart', async () => {
    const puzzle = await afterFirstMove();
    expect(() => puzzle.answer(BLOCKING)).to.throw('the computer has not replied yet');
    await push(puzzle, 'Try again');
    expect([shown(puzzle), isAboutToAct()]).to.eql([PUZZLE, false]);
  });
});

describe('surviving', () => {
  it('counts down the moves, and succeeds on the last', async () => {
    const puzzle = await mountPuzzle({ goal: 'survive', target: 2 });
    expect(status(puzzle)).to.equal(`2 moves to go. ${PLACE}`);
    await playByTaps(puzzle, OPENING[0]);
    await letItMove(puzzle);
    expect([status(puzzle), puzzle.state.solved]).to.eql([`1 move to go. ${PLACE}`, false]);
    await playByTaps(puzzle, safeMove(shown(puzzle)));
    expect(feedback(puzzle)).to.equal('Right! You held out for 2 moves.');
  });

  it('allows a losing move only if the loss comes after the target', async () => {
    // Blue then wins on its third move.
    const slowLoss = 'd1 d2 c3 d3 a1-c1';
    const eventsFor = async (target) => {
      const puzzle = await mountPuzzle({ goal: 'survive', target });
      puzzle.answer(slowLoss);
      return takeEvents(puzzle).map(([type, { correct }]) => correct ?? type);
    };
    expect(await eventsFor(2)).to.eql(['move']);
    expect(await eventsFor(3)).to.eql(['move', false]);
  });
});
