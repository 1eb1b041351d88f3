import { expect, markup, mount, OPENING, partText, push } from './support.js';

const NOTES = '<move-note>Before.</move-note><move-note at="1" hidden>After one.</move-note>';
const mountNoted = (attributes) => mount(markup('l-game-board', attributes, NOTES));

describe('move notes', () => {
  it('show only at their own position', async () => {
    const board = await mountNoted({ mode: 'replay', moves: OPENING });
    const notes = [partText(board, 'note')];
    for (let step = 0; step < 2; step++) {
      await push(board, 'Next');
      notes.push(partText(board, 'note'));
    }
    expect(notes).to.eql(['Before.', 'After one.', null]);
  });

  it('show in a diagram', async () => {
    const board = await mountNoted({ mode: 'diagram', moves: OPENING[0] });
    expect(partText(board, 'note')).to.equal('After one.');
    await expect(board).to.be.accessible();
  });
});
