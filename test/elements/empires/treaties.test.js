import {
  all,
  buttonLabels,
  click,
  createGame,
  expect,
  field,
  FOUR,
  isEnabled,
  labelOf,
  letItMove,
  mountBoard,
  mountTable,
  parts,
  partText,
  press,
  push,
  selectedCells,
  settled,
  SMALL,
  spoken,
  tap,
  textOf,
  type,
  until,
} from './support.js';

async function openDesk(board) {
  await click(all(board, '[aria-expanded]')[0]);
  await until(() => buttonLabels(board).includes('Propose'));
  return board;
}

/** Invites players, sets shares, proposes, and waits for the answer. */
async function propose(board, invited, shares = {}) {
  for (const name of invited) await click(field(board, name));
  for (const [name, share] of Object.entries(shares))
    await type(field(board, `Share of ${name}`), share);
  const before = partText(board, 'treaty');
  await push(board, 'Propose');
  await until(() => partText(board, 'treaty') !== before);
}

/** The computers are free to improve, so this looks for a deal in which they make offers. */
async function mountWithOffers(count) {
  for (let seed = 13; seed <= 40; seed++) {
    const game = createGame({ seed });
    const moves = game.players.map(() => game.play(game.takeable().join(' ') || 'pass'));
    const board = await openDesk(await mountBoard({ seed, moves }));
    if (parts(board, 'offer').length >= count) return board;
    board.remove();
  }
  throw new Error(`No deal brought ${count} offers`);
}

describe('a treaty between people', () => {
  it('needs each member’s consent, and uses no turn', async () => {
    const board = await openDesk(await mountTable({ layout: FOUR }));
    expect(isEnabled(board, 'Propose')).to.equal(false);
    await propose(board, ['Spades', 'Hearts'], { Diamonds: '3' });
    const terms = 'Diamonds gets 60%, Spades gets 20% and Hearts gets 20%';
    expect(partText(board, 'treaty')).to.contain(
      `Spades, you are offered this treaty: ${terms}. Do you agree?`,
    );
    await expect(board).to.be.accessible();
    await push(board, 'Accept');
    expect(partText(board, 'treaty')).to.contain(
      `Hearts, you are offered this treaty: ${terms}. Do you agree?`,
    );
    expect(board.state.moves).to.eql([]);
    await push(board, 'Accept');
    expect(board.state).to.deep.include({
      turn: 'diamonds',
      moves: ['treaty diamonds=3 spades=1 hearts=1'],
    });
    expect([await spoken(board), partText(board, 'treaty')]).to.eql([
      `Treaty signed: ${terms}.`,
      null,
    ]);
  });

  it('keeps a name apart from its share with two decks', async () => {
    const board = await mountBoard({
      players: 8,
      people: 'all',
      turn: 'hearts-2',
      moves: 'treaty hearts-2=8 clubs=2',
    });
    expect(partText(board, 'status')).to.contain('Hearts 2 gets 80%');
  });

  it('fails if one declines', async () => {
    const board = await openDesk(await mountTable());
    await propose(board, ['Hearts']);
    await push(board, 'Decline');
    expect(partText(board, 'treaty')).to.contain('Hearts declines.');
    expect(board.state.moves).to.eql([]);
  });

  it('can be widened, taking in the whole of another', async () => {
    const moves = 'treaty d=1 s=2, b1, pass, treaty c=1 h=1, pass, pass';
    const board = await openDesk(await mountTable({ layout: FOUR, moves }));
    expect(field(board, 'Spades').disabled).to.equal(true);
    await propose(board, ['Clubs']);
    await push(board, 'Accept', 'Accept', 'Accept');
    expect(board.state.treaties).to.eql([{ diamonds: 1, spades: 2, clubs: 1, hearts: 1 }]);
  });

  it('asks for shares in the reader’s own words', async () => {
    const board = await openDesk(await mountTable());
    await propose(board, ['Hearts'], { Hearts: '-1' });
    expect(partText(board, 'treaty')).to.contain(
      'Give Hearts a share: a whole number from 0 to 10000.',
    );
    await propose(board, [], { Diamonds: '0', Hearts: '0' });
    expect(partText(board, 'treaty')).to.contain('At least one share must be more than 0.');
    await type(field(board, 'Share of Diamonds'), '1');
    await press('Backspace');
    await push(board, 'Propose');
    board.lang = 'ru';
    await settled();
    expect(partText(board, 'treaty')).to.contain('Бубны: укажите долю, целое число от 0 до 10000.');
  });

  it('keeps the cards that were chosen before it was signed', async () => {
    const board = await openDesk(await mountTable());
    await tap(board, 'b1');
    await propose(board, ['Hearts']);
    await push(board, 'Accept');
    expect([board.state.treaties.length, selectedCells(board)]).to.eql([1, 'b1']);
    expect(partText(board, 'status')).to.match(/^Treaty signed: .* Total 29,/);
  });

  it('is not offered to a reader who has lost their last card', async () => {
    const owners = 'd . h / . . .';
    const attributes = { layout: SMALL, owners, order: 'd h s', people: 'spades' };
    expect(buttonLabels(await mountBoard(attributes))).not.to.include('Treaty');
  });

  it('is not offered with treaties="off"', async () => {
    expect(buttonLabels(await mountTable({ treaties: 'off' }))).to.eql([
      'Hint',
      'Take all',
      'Pass',
      'New game',
    ]);
  });
});

describe('a computer', () => {
  it('declines less than it expects alone, and signs for more', async () => {
    const board = await openDesk(await mountBoard({ layout: 'KD KH' }));
    await propose(board, ['Hearts'], { Hearts: '0' });
    expect(partText(board, 'treaty')).to.contain(
      'Hearts declines: it expects 0 points with this treaty, and 19 without.',
    );
    await propose(board, [], { Diamonds: '0', Hearts: '2' });
    expect(partText(board, 'treaty')).to.contain(
      'Hearts declines: with so small a share, Diamonds would have nothing to play for.',
    );
    await propose(board, [], { Diamonds: '1' });
    expect(board.state.treaties).to.eql([{ diamonds: 1, hearts: 2 }]);
  });

  it('allies with other computers, but never for a person', async () => {
    for (let seed = 1; seed <= 10; seed++) {
      const board = await mountBoard({ seed });
      const reader = board.state.turn;
      while (board.state.round < 5 && !board.state.result && board.state.treaties.length === 0) {
        if (board.state.turn === reader) board.play(board.state.takeable.join(' ') || 'pass');
        else await letItMove(board);
        await settled();
      }
      board.remove();
      const [treaty] = board.state.treaties;
      if (!treaty) continue;
      expect(Object.keys(treaty)).to.have.lengthOf(2).and.not.include(reader);
      return;
    }
    expect.fail('No deal brought a treaty');
  }).timeout(90_000);

  it('competes with others by offers, listed best first, which can be declined or accepted', async () => {
    const board = await mountWithOffers(2);
    const offers = parts(board, 'offer');
    const terms = offers.map(labelOf);
    const points = offers.map((offer) => Number(/about (\d+)/.exec(textOf(offer))[1]));
    expect(points).to.eql(points.toSorted((a, b) => b - a));
    expect(buttonLabels(board)).to.include(`Treaty: ${offers.length} offers`);
    await expect(board).to.be.accessible();
    await push(board, 'Decline');
    expect(parts(board, 'offer').map(labelOf)).to.eql(terms.slice(1));
    await push(board, 'Accept');
    expect(await spoken(board)).to.contain(terms[1].replace('The terms are:', 'Treaty signed:'));
  }).timeout(90_000);
});
