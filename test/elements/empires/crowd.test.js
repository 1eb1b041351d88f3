import {
  all,
  button,
  expect,
  field,
  heldDelays,
  isAboutToAct,
  letItMove,
  mountBoard,
  painted,
  partText,
  pick,
  plainGrid,
  press,
  push,
  settled,
  spoken,
  status,
  takeEvents,
  until,
} from './support.js';

const mountCrowd = (attributes) => mountBoard({ size: '30x20', computer: 'all', ...attributes });
const slider = (board) => all(board, 'input[type="range"]')[0];

async function step(board) {
  const { round } = board.state;
  await push(board, 'Step');
  await until(() => slider(board).value === String(round + 1));
}

describe('600 computers', () => {
  it('run in batches without chatter, counting the survivors, until paused', async () => {
    const board = await mountCrowd();
    expect([status(board), await spoken(board)]).to.eql(['600 empires survive.', '']);
    await letItMove(board);
    await until(isAboutToAct);
    expect(board.state.index).to.equal(25);
    await push(board, 'Pause');
    expect([status(board), isAboutToAct()]).to.eql([
      `Paused. ${board.state.survivors} empires survive.`,
      false,
    ]);
    await expect(board).to.be.accessible();
    await push(board, 'Play');
    expect(isAboutToAct()).to.equal(true);
  });

  it('make more moves at a time at a higher speed', async () => {
    const board = await mountCrowd();
    await push(board, 'Pause');
    await pick(field(board, 'Speed'), '4');
    await push(board, 'Play');
    expect(heldDelays()).to.eql([50]);
    await letItMove(board);
    await until(isAboutToAct);
    expect(board.state.index).to.equal(100);
  });

  it('step by rounds, and go to any round by the slider', async () => {
    const board = await mountCrowd();
    await step(board);
    const second = board.state.owners;
    await step(board);
    const third = board.state.owners;
    expect(isAboutToAct()).to.equal(false);
    await push(board, 'Back');
    await until(() => board.state.owners === second);
    slider(board).focus();
    await press('Home');
    await until(() => status(board) === 'Paused. 600 empires survive.');
    await press('End');
    await until(() => board.state.owners === third);
    expect(field(board, 'Round 3').value).to.equal('3');
  });

  it('announce where a seek got to, if it is cut short', async () => {
    const board = await mountCrowd();
    await step(board);
    takeEvents(board);
    // A clock that leaps makes the seek give way after every move.
    let now = 0;
    performance.now = () => (now += 10);
    const { index: end } = board.state;
    try {
      button(board, 'Back').click();
      while (board.state.index === end) await settled();
      board.pause();
    } finally {
      delete performance.now;
    }
    const { index } = board.state;
    await until(() => slider(board).value === '1');
    await painted();
    expect(index).to.be.within(1, end - 1);
    expect(takeEvents(board)).to.eql([['position-change', { index }]]);
  });

  it('stop while off screen', async () => {
    const board = await mountCrowd();
    board.style.marginTop = '300vh';
    await until(() => !isAboutToAct());
    expect(board.state.paused).to.equal(false);
    board.style.marginTop = '';
    await until(isAboutToAct);
  });

  it('wait for a person among them', async () => {
    const board = await mountBoard({ layout: plainGrid(30, 20, 1, { 5: 9 }), people: 'f1' });
    await letItMove(board);
    await until(() => status(board).startsWith('Empire f1: choose the cells'));
    expect([board.state.index, isAboutToAct()]).to.eql([5, false]);
  });
});

describe('a game too large to persist', () => {
  afterEach(() => localStorage.clear());

  it('says so, and goes on', async () => {
    const board = await mountBoard({ size: '300x200', computer: 'none', persist: 'huge' });
    const moves = Array(50_000).fill('pass').join();
    board.load(JSON.stringify({ ...JSON.parse(board.save()), moves, index: 50_000 }));
    localStorage.clear();
    board.play('pass');
    await settled();
    expect(partText(board, 'error')).to.equal(
      'Progress is not being saved (the game is too large to save, with over 50000 moves and captures). Close',
    );
    expect([board.error.code, board.state.index, localStorage.length]).to.eql([
      'too-large',
      50_001,
      0,
    ]);
  }).timeout(90_000);
});
