import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from 'boardlets/engine/empires';
import fc from 'fast-check';
import { PlainEmpires } from '../../support/plain-empires.js';
import { sum, viewOf } from './support.js';

const SUITS = { diamonds: 'D', spades: 'S', clubs: 'C', hearts: 'H' };

const combinations = (choices) =>
  Object.entries(choices).reduce(
    (all, [name, values]) =>
      all.flatMap((one) => values.map((value) => ({ ...one, [name]: value }))),
    [{}],
  );

const RULES = { cards: ['open', 'hidden'], capital: ['moves', 'falls'], treaties: [true, false] };
const VARIANTS = [
  ...combinations({ game: ['kings', 'queens'], decks: [1, 2], joker: [0, 50], ...RULES }),
  ...combinations({ game: ['empires'], values: ['0-9', '0-1', '5-300'], ...RULES }),
];

function anySetup(variant) {
  const isGrid = variant.game === 'empires';
  const side = fc.integer({ min: 2, max: 5 });
  return fc
    .record({
      seed: fc.nat(),
      base: fc.oneof(fc.constant(10), fc.integer({ min: 2, max: 36 })),
      ...(isGrid && { size: fc.tuple(side, side).map((sides) => sides.join('x')) }),
    })
    .chain((own) => {
      const { players } = createGame({ ...variant, ...own });
      const some = fc.shuffledSubarray([...players], { minLength: 2 });
      return fc
        .option(some, { nil: undefined, freq: 3 })
        .map((order) => ({ ...variant, ...own, order }));
    });
}

function plainGame(options, players) {
  const { layout } = createGame({ ...options, cards: 'open' });
  const rows = layout.split(' / ').map((row) => row.split(' '));
  const startOf = (player) => {
    if (options.game === 'empires') {
      return 'abcde'.indexOf(player[0]) + (player[1] - 1) * rows[0].length;
    }
    const [suit, second] = player.split('-');
    const card = (options.game === 'kings' ? 'K' : 'Q') + SUITS[suit];
    return second ? rows.flat().lastIndexOf(card) : rows.flat().indexOf(card);
  };
  const order = options.order ?? players.toSorted((a, b) => startOf(a) - startOf(b));
  return new PlainEmpires(rows, Object.fromEntries(order.map((p) => [p, startOf(p)])), options);
}

/** Makes a random move in the plain game, and returns it as text. */
function randomMove(plain, appetite, roll) {
  if (plain.rules.treaties && roll(30) === 0) {
    const other = plain.players[roll(plain.players.length)];
    const members = new Set([...plain.sideOf(plain.turn), ...plain.sideOf(other)]);
    const shares = [...members].map((player, index) => [player, roll(5) + (index === 0)]);
    if (members.size > 1) {
      plain.sign(Object.fromEntries(shares));
      return `treaty ${shares.map((pair) => pair.join('=')).join(' ')}`;
    }
  }
  const cells = plain.takeable.filter(() => roll(10) < appetite);
  plain.take(cells);
  return cells.map(plain.name).join(' ') || 'pass';
}

function checkGame(options, appetite, dice) {
  const roll = (sides) => (dice = (dice * 48_271) % 2_147_483_647) % sides;
  const game = createGame(options);
  const plain = plainGame(options, game.players);
  const points =
    options.game === 'empires' ? sum(plain.values) : options.decks * (400 + 2 * options.joker);
  const views = [viewOf(game)];
  const moves = [];
  assert.deepEqual(views[0], plain.view);
  while (!game.result) {
    assert.ok(moves.length < 20_000, 'the game ends');
    moves.push(game.play(randomMove(plain, appetite, roll)));
    views.push(viewOf(game));
    assert.deepEqual(views.at(-1), plain.view);
    assert.equal(sum(Object.values(game.totals)) + plain.total(undefined), points);
  }
  assert.equal(sum(Object.values(game.result.scores)), sum(Object.values(game.totals)));

  while (game.undo()) assert.deepEqual(viewOf(game), views[game.index]);
  assert.equal(game.index, 0);
  while (game.redo()) assert.deepEqual(viewOf(game), views[game.index]);
  assert.equal(game.index, moves.length);

  // A save holds the set-up and the record.
  const copy = createGame(JSON.parse(JSON.stringify(game.setup)));
  moves.forEach((_, index) => copy.play(game.recorded(index).move));
  assert.deepEqual([copy.setup, viewOf(copy)], [game.setup, views.at(-1)]);
}

describe('random games follow the plain rules, keep their points, undo, reload and end', () => {
  VARIANTS.forEach((variant, seed) => {
    it(
      Object.entries(variant)
        .map((pair) => pair.join('='))
        .join(' '),
      () => {
        const dice = fc.integer({ min: 1, max: 2 ** 30 });
        const property = fc.property(anySetup(variant), fc.constantFrom(3, 8, 10), dice, checkGame);
        fc.assert(property, {
          seed,
          numRuns: variant.game === 'empires' ? 12 : 1,
          endOnFailure: true,
        });
      },
    );
  });
});
