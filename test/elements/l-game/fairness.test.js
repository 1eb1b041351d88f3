import {
  buttonLabels,
  BLOCKING,
  change,
  expect,
  letItMove,
  LOSING,
  mount,
  mountChoices,
  mountPuzzle,
  mountTable,
  OPENING,
  partText,
  playByTaps,
  push,
  PUZZLE,
  shown,
  status,
  takeEvents,
  tap,
  WIN_IN_ONE,
  WINNING,
  winningMove,
} from './support.js';

afterEach(() => localStorage.clear());

describe('hints in a puzzle that is played to a win', () => {
  it('cost 30 points for the gentlest, however often it is read', async () => {
    const puzzle = await mountPuzzle({ position: PUZZLE, goal: 'win' });
    await push(puzzle, 'Hint');
    puzzle.answer(LOSING);
    await change(puzzle, {});
    await push(puzzle, 'Try again', 'Hint');
    await playByTaps(puzzle, WINNING);
    await letItMove(puzzle);
    await push(puzzle, 'Hint');
    puzzle.answer(winningMove(shown(puzzle)));
    expect(puzzle.state).to.include({ hints: 1, attempts: 2, score: 35 });
  });
});

describe('a win within a target', () => {
  it('is asked for, and a slower win misses it', async () => {
    const puzzle = await mountPuzzle({ position: PUZZLE, goal: 'win', target: 2 });
    expect(partText(puzzle, 'prompt')).to.equal('You are red, the hatched L. Win in 2 moves.');
    await playByTaps(puzzle, 'b2 b3 c3 d3 c2-a1');
    expect(partText(puzzle, 'feedback')).to.equal(
      'Not this one. You could still win, but not within 2 moves.',
    );
    await push(puzzle, 'Try again');
    await playByTaps(puzzle, WINNING);
    await letItMove(puzzle);
    puzzle.answer(winningMove(shown(puzzle)));
    expect(puzzle.state.score).to.equal(50);
  });
});

describe('what a puzzle says', () => {
  it('never rules out a second choice for free', async () => {
    const puzzle = await mountChoices();
    await push(puzzle, 'Hint', 'Another hint');
    puzzle.answer('A');
    await change(puzzle, {});
    await push(puzzle, 'Try again');
    expect(partText(puzzle, 'hint')).to.match(/It is not A\.$/);
  });

  it('does not warn of being shut in under misère rules', async () => {
    const puzzle = await mountPuzzle({ seed: 1, rules: 'misere' });
    await push(puzzle, 'Hint');
    expect(partText(puzzle, 'hint')).to.equal(
      'Being shut in wins here. Make sure that Blue can still move.',
    );
  });

  it('has no English in a Russian error, and reports that error once', async () => {
    const puzzle = await mountPuzzle({ position: 'oRRR/.BR./.BR./.BBo' });
    await change(puzzle, { lang: 'ru' });
    expect(puzzle.error.message).to.equal('position: буква R занимает 5 клеток, а фигура L — 4');
    expect(takeEvents(puzzle).map(([type]) => type)).to.eql(['widget-error']);
  });

  it('has its error before it is drawn', async () => {
    const puzzle = await mountPuzzle({ position: PUZZLE });
    puzzle.setAttribute('rules', 'chess');
    expect(puzzle.error.code).to.equal('unknown-value');
  });

  it('names curly quotes as the cause, on itself or on a choice', async () => {
    for (const markup of [
      `<l-game-puzzle position=“${PUZZLE}”></l-game-puzzle>`,
      `<l-game-puzzle position="${PUZZLE}"><puzzle-choice move=“${LOSING}”></puzzle-choice></l-game-puzzle>`,
    ]) {
      expect((await mount(markup)).error.code).to.equal('curly-quotes');
    }
  });
});

describe('an option that has no effect', () => {
  const { warn } = console;
  afterEach(() => (console.warn = warn));

  for (const [markup, expected] of [
    ['l-game-puzzle seed="1" goal="win"', 'goal: this has no effect together with seed'],
    [
      `l-game-puzzle position="${PUZZLE}" target="2"`,
      'target: this has no effect together with goal="best"',
    ],
    [`l-game-puzzle position="${PUZZLE}" edition="2"`, 'edition: this has no effect without seed'],
    [
      `l-game-puzzle position="${PUZZLE}" goal="win" target="1"`,
      'target: this is ignored, because the quickest win takes 2 moves',
    ],
    [
      'l-game-board mode="diagram" level="hard"',
      'level: this has no effect together with mode="diagram"',
    ],
    ['l-game-board computer="none" level="hard"', 'level: this has no effect without computer'],
    [
      'l-game-puzzle seed=“7”',
      'seed: the value is in curly quotes; replace them with straight ones: "…"',
    ],
    ['l-game-puzzle seed="1" edition="2" goal="best"'],
    ['l-game-board level="hard"'],
  ]) {
    it(`${expected ? 'is' : 'is not'} found in <${markup}>, which works`, async () => {
      const warnings = [];
      console.warn = (message) => warnings.push(message);
      const [tag] = markup.split(' ');
      const widget = await mount(`<${markup}></${tag}>`);
      await change(widget, { lang: 'ru' });
      expect([warnings, widget.error]).to.eql([expected ? [`<${tag}> ${expected}`] : [], null]);
    });
  }
});

describe('a note beyond the end of a replay', () => {
  it('is named in a warning', async () => {
    const board = await mount(
      `<l-game-board mode="replay" moves="${OPENING[0]}"><move-note at="5">Late</move-note></l-game-board>`,
    );
    expect(board.warnings.map(({ message }) => message)).to.eql([
      'move-note: at: “5” is not a whole number from 0 to 1',
    ]);
  });
});

describe('a board', () => {
  it('asks before New game erases moves, and not otherwise', async () => {
    const board = await mountTable({ moves: OPENING[0] });
    await push(board, 'New game');
    expect(buttonLabels(board)).not.to.contain('Cancel');
    board.play(OPENING[1]);
    await push(board, 'New game', 'Cancel');
    expect(board.state.index).to.equal(2);
    await push(board, 'New game', 'Erase the game');
    expect(board.state.index).to.equal(1);
  });

  it('keeps a placed L when the reader takes a hint', async () => {
    const board = await mountTable({ position: PUZZLE });
    await tap(board, 'b2 b3 c3 d3');
    const placed = shown(board);
    await push(board, 'Hint');
    expect(shown(board)).to.equal(placed);
    expect(status(board)).to.match(/^Hint: L to b2 b3 c3 d3\..* Now tap a disc/);
  });

  it('keeps Hint with the controls off, and can leave a finished game that is stored', async () => {
    const board = await mountTable({ position: WIN_IN_ONE, controls: 'off', persist: '' });
    expect(buttonLabels(board).slice(2)).to.eql(['Hint']);
    board.play(BLOCKING);
    board.remove();
    const again = await mountTable({ position: WIN_IN_ONE, controls: 'off', persist: '' });
    expect(again.state.result.winners).to.eql(['red']);
    await push(again, 'New game');
    expect(again.state.moves).to.eql([]);
  });

  it('ends the turn when the second disc lands where the first stood', async () => {
    const board = await mountTable({ rules: 'both-neutrals' });
    await tap(board, 'c1 d1 d2 d3 a1 a2 d4 a1');
    expect(board.state.moves).to.eql(['c1 d1 d2 d3 d4-a2']);
  });

  it('refuses at once a list of moves too long to read without holding up the page', async () => {
    const board = await mountTable({ moves: 'a1,'.repeat(10_001) });
    expect(board.error.message).to.equal('moves: this is longer than the limit of 30000');
  });
});
