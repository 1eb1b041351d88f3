import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as engine from 'boardlets/engine/l-game';
import { BLUE_BLOCKED, resultOf, RULE_SETS, sampleGames } from './support.js';

const { applyMove, chooseMove, createGame, evaluate, legalMoves, parseMove } = engine;
const LEVELS = ['easy', 'medium', 'hard', 'perfect'];

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const movesIn = (games, level) => Promise.all(games.map((game) => chooseMove(game, { level })));
const seededStarts = (count) => Array.from({ length: count }, (_, seed) => createGame({ seed }));

/** The share of the games in which a level's move keeps the best result, at its best distance. */
async function accuracy(games, level) {
  const moves = await movesIn(games, level);
  return mean(
    games.map(({ position, setup: { rules } }, index) => {
      const [best, played] = [evaluate(position, rules), resultOf(position, moves[index], rules)];
      return Number(played.outcome === best.outcome && played.plies === best.plies);
    }),
  );
}

describe('the perfect computer', () => {
  for (const rules of RULE_SETS) {
    it(`holds a drawn position under ${rules} rules`, async () => {
      const games = sampleGames(50, rules, ({ outcome }) => outcome === 'draw');
      assert.equal(await accuracy(games, 'perfect'), 1);
    });
  }

  // In misère every decided position is already over.
  for (const rules of RULE_SETS.filter((name) => name !== 'misere')) {
    it(`wins by the shortest way under ${rules} rules`, async () => {
      const games = sampleGames(200, rules, ({ outcome, plies }) => outcome === 'win' && plies > 1);
      assert.equal(await accuracy(games, 'perfect'), 1);
    });

    it(`loses by the longest way under ${rules} rules`, async () => {
      const games = sampleGames(99, rules, ({ outcome, plies }) => outcome === 'loss' && plies > 0);
      assert.equal(await accuracy(games, 'perfect'), 1);
    });
  }

  it('varies its opening with the seed', async () => {
    const openings = new Set(await movesIn(seededStarts(30), 'perfect'));
    assert.ok(openings.size >= 4, [...openings].join(', '));
  });

  it('leaves many more losing replies than a random safe move does', async () => {
    const losingShare = (position, move) => {
      const next = applyMove(position, move);
      return mean(legalMoves(next).map((reply) => +(resultOf(next, reply).outcome === 'loss')));
    };
    const games = sampleGames(40, 'classic', ({ outcome }) => outcome === 'draw');
    const moves = await movesIn(games, 'perfect');
    const chosen = mean(games.map((game, i) => losingShare(game.position, parseMove(moves[i]))));
    const random = mean(
      games.map(({ position }) =>
        mean(
          legalMoves(position)
            .filter((move) => resultOf(position, move).outcome === 'draw')
            .map((move) => losingShare(position, move)),
        ),
      ),
    );
    assert.ok(chosen > 1.3 * random, `${chosen} against ${random}`);
  });
});

describe('the levels', () => {
  const winsIn = (wanted) => sampleGames(100, 'classic', ({ plies }) => plies === wanted);

  for (const [plies, weaker, stronger] of [
    [1, 'easy', 'medium'],
    [3, 'medium', 'hard'],
    [5, 'hard', 'perfect'],
  ]) {
    it(`differ on a win at ply ${plies}: ${stronger} sees it, ${weaker} may not`, async () => {
      const games = winsIn(plies);
      assert.equal(await accuracy(games, stronger), 1);
      assert.ok((await accuracy(games, weaker)) < 0.75);
    });
  }

  it('differ in defence: only easy walks into a loss at once', async () => {
    const games = seededStarts(30);
    const blunderers = [];
    for (const level of LEVELS) {
      const moves = await movesIn(games, level);
      if (moves.some((move) => resultOf(games[0].position, move).plies === 2))
        blunderers.push(level);
    }
    assert.deepEqual(blunderers, ['easy']);
  });
});

describe('choosing a move', () => {
  for (const level of LEVELS) {
    it(`plays the same legal game again from the same seed at ${level}`, async () => {
      const playOut = async (seed) => {
        const game = createGame({ seed, rules: 'forced-neutral' });
        const moves = [];
        while (moves.length < 8 && !game.result)
          moves.push(game.play(await chooseMove(game, { level })));
        return moves;
      };
      const first = await playOut(7);
      assert.deepEqual(await playOut('7'), first);
      assert.notDeepEqual(await playOut(8), first);
    });
  }

  it('leaves the game as it was', async () => {
    const game = createGame();
    await chooseMove(game);
    assert.deepEqual([game.length, game.position], [0, createGame().position]);
  });

  it('does not start once aborted', async () => {
    await assert.rejects(chooseMove(createGame(), { signal: AbortSignal.abort() }), {
      name: 'AbortError',
    });
  });

  it('gives way to the page on a slow machine, and can be aborted meanwhile', async (t) => {
    let now = 0;
    t.mock.method(performance, 'now', () => (now += 100));
    const controller = new AbortController();
    setTimeout(() => controller.abort());
    const thinking = chooseMove(createGame(), { level: 'perfect', signal: controller.signal });
    await assert.rejects(thinking, { name: 'AbortError' });
  });

  it('refuses a finished game and an unknown level', async () => {
    await assert.rejects(chooseMove(createGame({ position: BLUE_BLOCKED, turn: 'blue' })), {
      code: 'game-over',
    });
    await assert.rejects(chooseMove(createGame(), { level: 'expert' }), {
      message: 'level: “expert” is not one of easy, medium, hard, perfect',
    });
  });
});
