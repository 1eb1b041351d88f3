import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { formatMove, parsePosition } from 'boardlets/engine/l-game';
import { namesOf } from '../../dist/esm/subjects/l-game/engine/board.js';
import { Drafting, EMPTY_DRAFT } from '../../dist/esm/subjects/l-game/table/draft.js';
import { START } from './support.js';

const PLACE = 'd1 d2 c3 d3';

const under = (rules) => new Drafting(parsePosition(START), rules);
const classic = under('classic');
const path = (cells) =>
  cells.split(' ').map(([column, row]) => 'abcd'.indexOf(column) + 4 * (row - 1));

const tapped = (cells, drafting = classic) =>
  path(cells).reduce(({ draft }, cell) => drafting.tap(draft, cell), { draft: EMPTY_DRAFT });

describe('drafting an L-game move', () => {
  it('offers the cells that would finish the L, and drops one that is tapped again', () => {
    assert.equal(namesOf(classic.targets(tapped('d1 d2 d3').draft)), 'c1 c3');
    assert.deepEqual(tapped('d1 d2 d2'), tapped('d1'));
  });

  it('refuses a cell that cannot be in the L, and keeps those before it', () => {
    const { draft, complaint } = tapped('d1 b2');
    assert.deepEqual([draft, complaint.code], [tapped('d1').draft, 'cell-has-l']);
    assert.equal(tapped('a1').complaint, 'l-move-l-first');
    assert.equal(tapped('d1 a4').complaint, 'l-no-fit');
  });

  it('may end without a disc, unless the rules demand one', () => {
    const { draft, move } = tapped(PLACE);
    assert.deepEqual([move, formatMove(classic.finished(draft))], [undefined, PLACE]);
    assert.equal(under('forced-neutral').finished(draft), null);
  });

  it('is whole once as many discs have moved as the rules allow', () => {
    assert.equal(formatMove(tapped(`${PLACE} a1 b1`).move), `${PLACE} a1-b1`);
    const both = under('both-neutrals');
    assert.equal(tapped(`${PLACE} a1 b1`, both).move, undefined);
    assert.equal(formatMove(tapped(`${PLACE} a1 b1 d4 a4`, both).move), `${PLACE} a1-b1 d4-a4`);
  });

  it('takes back the disc first, and then the L', () => {
    const { draft } = classic.takeBack(tapped(`${PLACE} a1`).draft);
    assert.deepEqual([draft, classic.takeBack(draft).draft], [tapped(PLACE).draft, EMPTY_DRAFT]);
  });

  it('reads a drag as a tracing if it is a legal L, and as a slide otherwise', () => {
    const dragged = (cells) => namesOf(classic.drag(EMPTY_DRAFT, path(cells)).draft.piece);
    assert.equal(dragged('c3 d3 d2 d1'), PLACE);
    assert.equal(dragged('c3 d3'), 'c1 d1 d2 d3');
  });

  it('plays nothing while a disc is still carried', () => {
    const { draft } = tapped(PLACE);
    const preview = classic.preview(draft, path('a1 b1'));
    assert.deepEqual([preview.move, classic.finished(preview.draft)], [undefined, null]);
    assert.equal(formatMove(classic.drag(draft, path('a1 b1')).move), `${PLACE} a1-b1`);
  });
});
