// Every position and claim of How to play, against the engines.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as empires from 'boardlets/engine/empires';
import * as lGame from 'boardlets/engine/l-game';
import { compareStrength } from 'boardlets/engine/strength';
import 'boardlets/how-to-play';
import { translator } from '../../dist/esm/kit/language/translator.js';
import { steps as empiresSteps } from '../../dist/esm/subjects/empires/how-to-play/steps.js';
import { steps as lGameSteps } from '../../dist/esm/subjects/l-game/how-to-play/steps.js';

const english = translator('en');
const t = Object.assign(
  (key, params) =>
    english(key) === key && key.includes('-')
      ? assert.fail(`No message ${key}`)
      : english(key, params),
  english,
);

/** Plays each of these moves from a step's position, and has the step judge it. */
const tries = (step, { createGame }, moves, stateOf) =>
  moves.map((move) => {
    const game = createGame(step.board);
    game.play(move);
    return { move, game, ...step.judge(stateOf(game)) };
  });

const rightOnes = (all) => all.filter(({ isRight }) => isRight);
const movesOf = (all) => all.map(({ move }) => move);

function assertShort(steps, triesOf) {
  const read = steps.flatMap((step) => [step.title, step.task, rightOnes(triesOf(step))[0].words]);
  const count = read.join(' ').split(' ').length;
  assert.ok(steps.length <= 4 && count <= 110, `${steps.length} moves and ${count} words`);
}

describe('How to play the L-game', () => {
  const stepsFor = (rules) => lGameSteps(lGame.createGame({ rules }).setup, t);
  function triesOf(step) {
    const { position, setup } = lGame.createGame(step.board);
    const moves = lGame.legalMoves(position, setup.rules).map(lGame.formatMove);
    return tries(step, lGame, moves, (game) => ({ position: lGame.formatPosition(game.position) }));
  }

  for (const rules of ['classic', 'misere', 'forced-neutral', 'both-neutrals']) {
    describe(rules, () => {
      const steps = stepsFor(rules);

      it('is short, and is practised under these rules', () => {
        assertShort(steps, triesOf);
        for (const { board } of steps) assert.equal(board.rules, rules);
      });

      it('ends no game before its last step', () => {
        const ended = steps.slice(0, -1).flatMap((step) => rightOnes(triesOf(step)));
        assert.deepEqual(movesOf(ended.filter(({ game }) => game.result)), []);
      });

      it('says how many discs move, and wants one on the mark', () => {
        const step = steps.at(-2);
        const all = triesOf(step);
        const counts = [...new Set(all.map(({ move }) => move.split('-').length - 1))].sort();
        const claim = { '0,1': 'may move one disc.', 1: 'must move one disc.', '0,1,2': 'or both' };
        assert.ok(step.task.includes(claim[counts]), step.task);
        for (const { move, isRight } of all)
          assert.equal(isRight, move.includes(`-${step.board.marks}`), move);
      });

      it('names the winner as the engine does', () => {
        for (const { move, game, isRight, words } of triesOf(steps.at(-1))) {
          const winner = game.result?.winners[0];
          assert.equal(isRight, rules === 'misere' ? !winner : winner === 'red', move);
          assert.equal(/Blue wins/.test(words), winner === 'blue', move);
        }
      });
    });
  }

  it('first wants the L on the marked cells', () => {
    const [step] = stepsFor('classic');
    for (const { move, isRight } of triesOf(step))
      assert.equal(isRight, move.startsWith(step.board.marks), move);
  });

  it('is won by every L that covers both marks', () => {
    const step = stepsFor('classic').at(-1);
    const marks = step.board.marks.split(' ');
    const covering = triesOf(step).filter(
      ({ move }) => !move.includes('-') && marks.every((cell) => move.includes(cell)),
    );
    assert.deepEqual(movesOf(rightOnes(covering)).sort(), ['b2 c2 b3 b4', 'b2 c2 c3 c4']);
    assert.equal(covering.length, 2);
  });

  it('is won by the move that it gives, where a disc must move', () => {
    const step = stepsFor('forced-neutral').at(-1);
    const [, from, to] = /from (\w\d) to (\w\d)/.exec(step.task);
    assert.ok(movesOf(rightOnes(triesOf(step))).includes(`${step.board.marks} ${from}-${to}`));
  });

  it('shows a real way out after a miss', () => {
    const misses = triesOf(stepsFor('classic').at(-1)).filter(({ isRight }) => !isRight);
    assert.ok(misses.length > 0);
    for (const { game, shown } of misses) assert.equal(game.check(shown.marks), shown.marks);
  });
});

describe('How to play Kings', () => {
  const stepsFor = (options) => empiresSteps(empires.createGame({ seed: 1, ...options }).setup, t);
  function triesOf(step) {
    const sets = empires
      .createGame(step.board)
      .takeable()
      .reduce((all, cell) => all.flatMap((set) => [set, [...set, cell]]), [[]]);
    const moves = sets.map((set) => set.join(' ') || 'pass');
    return tries(step, empires, moves, (game) => game);
  }
  const cardAt = ({ board }, [column, row]) =>
    board.layout.split(' / ')[row - 1].split(' ')['abcde'.indexOf(column)];

  it('is short', () => assertShort(stepsFor(), triesOf));

  for (const game of ['kings', 'queens']) {
    describe(game, () => {
      const steps = stepsFor({ game });
      const [grow, digit, choose, attack] = steps;
      const games = steps.map(({ board }) => empires.createGame(board));
      const cards = (step, cells) => cells.map((cell) => cardAt(step, cell)).join(' ');

      it('has the totals that it names, with Diamonds to move', () => {
        assert.deepEqual(
          games.map(({ setup, turn, totals }) => [setup.game, turn, totals]),
          [19, 26, 36, 39].map((diamonds) => [game, 'diamonds', { diamonds, spades: 27 }]),
        );
      });

      it('has one right move in each early step, which leads to the next', () => {
        const taken = [grow, digit, choose].map((step, index) => {
          const [only, ...others] = rightOnes(triesOf(step));
          assert.deepEqual([only.game.owners, others], [games[index + 1].owners, []]);
          return cards(step, only.move.split(' '));
        });
        assert.deepEqual(taken, ['7D', '10C', 'AH 2C']);
      });

      it('offers only the 10 to 26, which borders an 8', () => {
        assert.equal(cards(digit, games[1].takeable()), '10C');
        assert.equal(cardAt(digit, 'b1'), '8H');
        assert.throws(() => games[1].check('b1'), { code: 'too-strong' });
      });

      it('is strongest after leaving the 4', () => {
        assert.equal(cards(choose, games[2].takeable()), 'AH 4H 2C');
        for (const { game: after, isRight } of triesOf(choose))
          assert.equal(compareStrength(39, after.totals.diamonds), isRight ? 0 : 1);
      });

      it('takes any move that captures the 8 of spades', () => {
        assert.equal(cardAt(attack, 'd1'), '8S');
        const all = triesOf(attack);
        assert.ok(rightOnes(all).length > 0);
        for (const { move, isRight } of all) assert.equal(isRight, move.includes('d1'), move);
      });
    });
  }

  const ending = (options) =>
    stepsFor(options)
      .at(-1)
      .judge({ totals: { spades: 19 } }).words;
  for (const [options, sentence] of [
    [{ base: 7 }, /in base 7/],
    [{ size: '6x6' }, /numbers in place of cards/],
    [{ cards: 'hidden' }, /face down/],
    [{ capital: 'falls' }, /empire falls/],
  ]) {
    it(`says what differs with ${JSON.stringify(options)}`, () => {
      assert.match(ending(options), sentence);
      assert.doesNotMatch(ending(), sentence);
    });
  }

  it('speaks of allies only where there are treaties', () => {
    assert.match(ending(), /Allies/);
    assert.doesNotMatch(ending({ treaties: 'off' }), /Allies/);
  });
});
