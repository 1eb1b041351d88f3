import {
  AFTER,
  all,
  BLUE_BLOCKED,
  change,
  choices,
  DRAWING,
  expect,
  isAboutToAct,
  mountBoard,
  mountChoices,
  mountPuzzle,
  mountTable,
  OPENING,
  parts,
  partText,
  playByTaps,
  PUZZLE,
  settled,
  shown,
  START,
  takeEvents,
  textOf,
  WINNING,
} from './support.js';

const FIVE_CELLS = 'oRRR/.BR./.BR./.BBo';
const SWITCH = 'is not one of on, off, true, false';

function expectRefusal(widget, code, message) {
  expect(textOf(widget)).to.equal(`This ${widget.localName} cannot be shown. ${message}`);
  expect(all(widget, '[role="alert"]')).to.have.length(1);
  expect([widget.error, widget.state]).to.eql([{ code, message }, null]);
  expect(takeEvents(widget)).to.eql([['widget-error', { code, message }]]);
}

function itRefuses(mountWidget, cases) {
  for (const [name, value, code, cause] of cases) {
    it(`explains ${name}="${value}" in its place, until that is removed`, async () => {
      const widget = await mountWidget({ [name]: value });
      expectRefusal(widget, code, `${name}: ${cause}`);
      await change(widget, { [name]: null });
      expect([widget.error, partText(widget, 'error'), shown(widget)]).to.eql([null, null, START]);
    });
  }
}

describe('a board with bad input', () => {
  itRefuses(mountBoard, [
    ['position', FIVE_CELLS, 'l-size', 'red covers 5 cells; an L covers 4'],
    ['position', 'oR../.B../.B../.BBo', 'l-size', 'red covers 1 cell; an L covers 4'],
    [
      'moves',
      `${OPENING[0]}, b2 b3 b4 c4`,
      'same-place',
      '#2: the L must cover at least one new cell',
    ],
    ['turn', 'green', 'unknown-value', '“green” is not one of red, blue'],
    ['mode', 'watch', 'unknown-value', '“watch” is not one of play, replay, diagram'],
    ['level', '9', 'unknown-value', '“9” is not one of easy, medium, hard, perfect'],
    [
      'rules',
      'x',
      'unknown-value',
      '“x” is not one of classic, misere, forced-neutral, both-neutrals',
    ],
    ['computer', 'green', 'unknown-value', '“green” is not one of red, blue, all, none'],
    ['hints', 'no', 'unknown-value', `“no” ${SWITCH}`],
    ['controls', '0', 'unknown-value', `“0” ${SWITCH}`],
    ['analysis', '<b>', 'unknown-value', `“<b>” ${SWITCH}`],
    ['marks', 'e5', 'not-a-cell', '“e5” is not a cell on this board'],
  ]);

  it('explains a property of the wrong type', async () => {
    const board = await mountBoard();
    board.position = ['oRR.'];
    await settled();
    expectRefusal(board, 'not-text', 'position: this must be text');
  });

  it('stops the computer, and keeps the game for when the mistake is corrected', async () => {
    const board = await mountBoard();
    board.play(OPENING[0]);
    await change(board, { level: 'expert' });
    expect(isAboutToAct()).to.equal(false);
    await change(board, { level: 'hard' });
    expect([shown(board), isAboutToAct()]).to.eql([AFTER[1], true]);
  });

  it('reports a mistake once, and throws it from its methods', async () => {
    const board = await mountBoard({ position: FIVE_CELLS });
    await change(board, { hints: 'off' });
    expect(takeEvents(board)).to.have.length(1);
    expect(() => board.play(OPENING[0])).to.throw('position: red covers 5 cells');
  });

  it('leaves other widgets working', async () => {
    await mountBoard({ position: FIVE_CELLS });
    const board = await mountTable();
    await playByTaps(board, OPENING[0]);
    expect([shown(board), board.error]).to.eql([AFTER[1], null]);
  });
});

describe('a puzzle with bad input', () => {
  const ALL_EQUAL = 'every choice is equally good, so there is nothing to find';

  itRefuses(mountPuzzle, [
    ['position', FIVE_CELLS, 'l-size', 'red covers 5 cells; an L covers 4'],
    ['goal', 'draw', 'unknown-value', '“draw” is not one of best, win, survive'],
    ['goal', 'win', 'goal-out-of-reach', 'against best play this goal cannot be reached'],
    ['target', '0', 'not-in-range', '“0” is not a whole number from 1 to 100'],
    ['difficulty', 'evil', 'unknown-value', '“evil” is not one of easy, medium, hard'],
  ]);

  for (const [moves, code, message] of [
    [[DRAWING, `${DRAWING} c1-a1`], 'all-equal', `puzzle-choice: ${ALL_EQUAL}`],
    [[WINNING], 'one-choice', 'puzzle-choice: a puzzle needs at least two choices'],
    [[WINNING, ''], 'missing-move', 'puzzle-choice B: the move is missing'],
    [[DRAWING, 'c3b3b2b1'], 'same-choices', 'puzzle-choice B: this is the same move as choice A'],
    [[WINNING, 'b2 b3 b4 c4'], 'cell-has-l', 'puzzle-choice B: move: b4 is covered by an L'],
  ]) {
    it(`explains “${message}”, until the choices are corrected`, async () => {
      const puzzle = await mountPuzzle({ position: PUZZLE }, choices(...moves));
      expectRefusal(puzzle, code, message);
      puzzle.innerHTML = choices(WINNING, DRAWING);
      await settled();
      expect([puzzle.error, parts(puzzle, 'choice').length]).to.eql([null, 2]);
    });
  }

  it('explains that no move is best in a position where all of them lose', async () => {
    const puzzle = await mountPuzzle({ position: '.oo./BR../BRRR/BB..', turn: 'blue' });
    expectRefusal(puzzle, 'all-equal', `goal: ${ALL_EQUAL}`);
  });

  it('blames the position when the game is already over', async () => {
    for (const children of ['', choices(WINNING, DRAWING)]) {
      const puzzle = await mountPuzzle({ position: BLUE_BLOCKED, turn: 'blue' }, children);
      expectRefusal(puzzle, 'game-over', 'position: the game is over');
    }
  });

  it('does not guess between a seed and a position', async () => {
    const puzzle = await mountPuzzle({ seed: 1, position: PUZZLE });
    expectRefusal(puzzle, 'conflict', 'seed: this cannot be used together with position');
  });

  it('keeps the author’s feedback hidden', async () => {
    expect(textOf(await mountChoices({ turn: 'green' }))).not.to.match(/traps|spotted/);
  });
});
