import {
  AFTER,
  all,
  cellsWith,
  change,
  drawn,
  expect,
  isAboutToAct,
  offers,
  labelOf,
  letItMove,
  mountBoard,
  mountTable,
  OPENING,
  parts,
  push,
  PUZZLE,
  selectedCells,
  shown,
  START,
  status,
  takeEvents,
  tap,
} from './support.js';

describe('a replay', () => {
  const mountReplay = () => mountBoard({ mode: 'replay', moves: OPENING });

  it('waits at the start, and takes no moves', async () => {
    const board = await mountReplay();
    await tap(board, 'd1');
    expect([shown(board), selectedCells(board), isAboutToAct()]).to.eql([START, '', false]);
    expect(status(board)).to.equal('Move 0 of 3. Red to move.');
  });

  it('steps both ways, and jumps to either end', async () => {
    const board = await mountReplay();
    for (const [label, index] of [
      ['Next', 1],
      ['End', 3],
      ['Back', 2],
      ['Start', 0],
    ]) {
      await push(board, label);
      expect([shown(board), takeEvents(board)]).to.eql([
        AFTER[index],
        [['position-change', { index }]],
      ]);
    }
  });

  it('plays by itself, and stops at the end of the record', async () => {
    const board = await mountReplay();
    await push(board, 'Play');
    for (const position of AFTER.slice(1)) {
      await letItMove(board);
      expect(shown(board)).to.equal(position);
    }
    expect([isAboutToAct(), offers(board, 'Play')]).to.eql([false, false]);
  });
});

describe('a diagram', () => {
  it('is a described picture of the position after its moves, with nothing to operate', async () => {
    const board = await mountBoard({ mode: 'diagram', moves: OPENING[0] });
    const [picture] = all(board, '[role="img"]');
    expect(drawn(picture)).to.equal(AFTER[1]);
    expect(labelOf(picture)).to.equal(
      'L-game position. Red L: d1 d2 c3 d3. Blue L: b2 b3 b4 c4. Discs: b1 d4.',
    );
    expect([all(board, 'button, [tabindex="0"]').length, isAboutToAct()]).to.eql([0, false]);
  });

  it('draws the L in each of its eight orientations', async () => {
    const board = await mountBoard({ mode: 'diagram' });
    const mirrored = (rows) => rows.map((row) => [...row].reverse().join(''));
    const transposed = (rows) => rows.map((_, x) => rows.map((row) => row[x]).join(''));
    let rows = PUZZLE.split('/');
    for (let step = 0; step < 8; step++) {
      rows = step % 2 ? mirrored(rows) : transposed(rows);
      await change(board, { position: rows.join('/') });
      expect(drawn(parts(board, 'board')[0])).to.equal(rows.join('/'));
    }
  });
});

describe('marked cells', () => {
  it('are named to a screen reader on a board', async () => {
    expect(cellsWith(await mountTable({ marks: 'D4 a2' }), 'marked')).to.equal('a2 d4');
  });

  it('are named to a screen reader in a diagram', async () => {
    const board = await mountBoard({ mode: 'diagram', marks: 'D4 a2' });
    expect(labelOf(parts(board, 'board')[0])).to.match(/Discs: a1 d4\. Marked: a2 d4\.$/);
  });
});
