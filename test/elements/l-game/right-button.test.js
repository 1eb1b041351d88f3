// This has a file to itself because WebKit's driver cannot let go of the right button.
import { cell, click, expect, mountTable, selectedCells, settled } from './support.js';

describe('the board', () => {
  it('ignores the right mouse button, but not a click from assistive technology', async () => {
    const board = await mountTable();
    board.addEventListener('contextmenu', (event) => event.preventDefault());
    await click(cell(board, 'd1'), 'right');
    cell(board, 'd2').click();
    await settled();
    expect(selectedCells(board)).to.equal('d2');
  });
});
