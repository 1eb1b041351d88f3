import {
  click,
  expect,
  field,
  isAboutToAct,
  mountBoard,
  mountTable,
  partText,
  pick,
  push,
  scoreRows,
  settled,
  SMALL,
  status,
  take,
  tap,
  type,
} from './support.js';

const setupOf = (board) => JSON.parse(board.save()).setup;
const readers = (board) =>
  scoreRows(board)
    .filter((row) => row.includes('· you'))
    .map((row) => row.split(' ·')[0])
    .sort();

async function openPanel(attributes) {
  const board = await mountBoard(attributes);
  await push(board, 'New game');
  return board;
}

async function choose(board, choices) {
  for (const [label, value] of Object.entries(choices)) await pick(field(board, label), value);
}

describe('the new-game panel', () => {
  it('starts a game with the chosen variants and people', async () => {
    const board = await openPanel();
    await expect(board).to.be.accessible();
    await choose(board, {
      Game: 'Queens',
      Players: '5',
      'A joker is worth': '50',
      Cards: 'Hidden',
      'A taken capital': 'Falls',
      Treaties: 'Forbidden',
      Base: '7',
      Computer: 'Easy',
    });
    await click(field(board, 'Diamonds 2'));
    await push(board, 'Start');
    expect(setupOf(board)).to.include({
      game: 'queens',
      decks: 2,
      joker: 50,
      cards: 'hidden',
      capital: 'falls',
      treaties: false,
      base: 7,
    });
    expect([
      board.state.players.length,
      readers(board).length,
      JSON.parse(board.save()).level,
    ]).to.eql([5, 2, 'easy']);
    expect(board.getAttributeNames()).to.eql(['seed']);
  });

  it('holds the game while it is open, and Cancel goes back to it', async () => {
    const board = await openPanel({ layout: SMALL, people: 'd', moves: 'b1' });
    expect(isAboutToAct()).to.equal(false);
    await push(board, 'Cancel');
    expect([board.state.moves, isAboutToAct()]).to.eql([['b1'], true]);
  });

  it('says when it would erase the reader’s moves', async () => {
    const board = await mountTable();
    await push(board, 'New game');
    expect(partText(board, 'new-game')).not.to.contain('Erase it');
    await push(board, 'Cancel', 'Pass', 'New game');
    expect(partText(board, 'new-game')).to.contain('This game is not over. Erase it');
  });

  it('offers the same deal again', async () => {
    const board = await mountTable({ moves: 'b1' });
    await push(board, 'New game', 'Same deal again');
    expect(board.state).to.deep.include({ layout: SMALL, moves: [] });
  });

  it('plays the same deal under the rules, level and seats now chosen', async () => {
    const board = await openPanel({ seed: 3 });
    const { layout } = board.state;
    await choose(board, { Computer: 'Hard', 'A taken capital': 'Falls' });
    await click(field(board, 'Hearts'));
    await push(board, 'Same deal again');
    const { level, people, setup } = JSON.parse(board.save());
    expect([board.state.layout, level, people, setup.capital]).to.eql([
      layout,
      'hard',
      'clubs hearts',
      'falls',
    ]);
  });

  it('keeps the reader a seat when their suit will not play', async () => {
    const four = await openPanel({ people: 'hearts' });
    await choose(four, { Players: '2' });
    await push(four, 'Start');
    expect(readers(four)).to.eql(['Diamonds']);
  });

  it('keeps a number grid hidden, and its number of players', async () => {
    const board = await openPanel({ size: '5x4', players: 4, cards: 'hidden' });
    const { layout } = board.state;
    await push(board, 'Same deal again');
    expect(board.state.layout).to.equal(layout).and.contain('?');
    await push(board, 'New game', 'Start');
    expect([board.state.players.length, setupOf(board).cards]).to.eql([4, 'hidden']);
    await tap(board, board.state.players[2]);
    await push(board, 'Start here');
    expect(readers(board)).to.eql([board.state.players[2]]);
  });

  it('has people pick cells on a number grid, whoever the author seated', async () => {
    const board = await openPanel({ computer: 'hearts' });
    await choose(board, { Game: 'Empires', People: '2' });
    await type(field(board, 'Size'), '3x2');
    await push(board, 'Start');
    expect(status(board)).to.equal('Pick 2 cells to start from, one for each person.');
    await tap(board, 'a1 b1 c2');
    await push(board, 'Start here');
    expect(readers(board)).to.eql(['b1', 'c2']);
  });

  it('names the limit that a size breaks, and stays open', async () => {
    const board = await openPanel({ size: '3x3' });
    await type(field(board, 'Size'), '400x2');
    await push(board, 'Start');
    expect(partText(board, 'new-game')).to.contain(
      'Size: 400×2 is larger than the limit of 300×200',
    );
    await expect(board).to.be.accessible();
    board.lang = 'ru';
    await settled();
    expect(partText(board, 'new-game')).to.contain('Размер: 400×2 больше');
  });

  it('is skipped with variants="off"', async () => {
    const board = await mountTable({ variants: 'off' });
    await take(board, 'b1');
    await push(board, 'New game', 'Erase the game');
    expect([partText(board, 'new-game'), board.state.moves]).to.eql([null, []]);
  });
});
