import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import {
  cellsOf,
  empiresAnswers,
  graded,
  lGameAnswers,
  setOf,
  strengthAnswers,
} from '../support/answers.js';
import { borrowBrowser, projectUrl } from '../support/pages.js';

const PUZZLES = 'l-game-puzzle, empires-puzzle, digit-strength-puzzle';

const files = readdirSync(new URL(projectUrl('examples')), { recursive: true }).filter(
  (file) =>
    file.endsWith('.html') &&
    !file.startsWith('nim') &&
    /<[\w-]+-puzzle\b/.test(readFileSync(new URL(projectUrl(`examples/${file}`)), 'utf8')),
);

let browser, page;
before(async () => {
  browser = await borrowBrowser();
  page = await browser.visit('about:blank');
  // So that the computer's pause before a reply can be skipped.
  await page.clock.install();
});
after(async () => {
  await page.context().close();
  await browser.close();
});

async function read(puzzle) {
  await puzzle.evaluate((element) => element.updateComplete);
  return puzzle.evaluate((element) => ({
    tag: element.localName,
    options: Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
    choices: element.state.choices.map(({ move }) => move),
    // A generated position is in no attribute, so it is taken from what a screen reader is told.
    cells: [...element.shadowRoot.querySelectorAll('[role=gridcell]')].map(
      (cell) => cell.ariaLabel,
    ),
  }));
}

/** Gives each answer to a fresh puzzle. The verdict is null where the attempt goes on. */
const verdictsOn = (puzzle, moves) =>
  puzzle.evaluate((element, list) => {
    let verdict;
    element.addEventListener('puzzle-answer', ({ detail }) => (verdict = detail.correct));
    const verdicts = list.map((move) => {
      verdict = null;
      element.reset();
      element.answer(move);
      return [move, verdict];
    });
    element.reset();
    return verdicts;
  }, moves);

function lGamePosition({ options, cells }) {
  const described = (words) =>
    cells.flatMap((label) => (label.includes(words) ? label.slice(0, 2) : []));
  const [mover, other, discs] = options.position
    ? [...'RBo'].map((symbol) => cellsOf(options.position, symbol))
    : ['red L', 'blue L', 'disc'].map(described);
  return { mover: setOf(mover), other: setOf(other), discs: setOf(discs) };
}

function answersTo(puzzle) {
  const { tag, options, choices } = puzzle;
  const all = {
    'l-game-puzzle': () => lGameAnswers(lGamePosition(puzzle)),
    'empires-puzzle': () => empiresAnswers(options),
    'digit-strength-puzzle': () => strengthAnswers({ numbers: choices.join(' '), ...options }),
  }[tag]();
  return graded(choices.length > 0 ? all.filter(({ move }) => choices.includes(move)) : all);
}

async function solveInOneAnswer(puzzle, answers) {
  const moves = answers.map(({ move }) => move);
  assert.ok(
    answers.some(({ right }) => !right),
    'no answer is wrong',
  );
  assert.deepEqual(
    await verdictsOn(puzzle, moves),
    answers.map(({ move, right }) => [move, right]),
  );
  await puzzle.evaluate((element, move) => element.answer(move), answers.find((a) => a.right).move);
}

async function solveAgainstComputer(puzzle, position, { goal, target = 3 }) {
  const isGood = ({ rank, plies }) => (goal === 'win' ? rank > 0 : rank >= 0 || plies > 2 * target);
  const wrong = lGameAnswers(position).flatMap((answer) => (isGood(answer) ? [] : answer.move));
  assert.ok(wrong.length > 0, 'no first move is wrong');
  assert.deepEqual(
    await verdictsOn(puzzle, wrong),
    wrong.map((move) => [move, false]),
  );

  for (let count = 1; ; count++) {
    const best = lGameAnswers(position)
      .sort((a, b) => b.rank - a.rank || a.plies - b.plies)
      .at(0);
    const isLast = goal === 'win' ? best.plies === 1 : count === Number(target);
    await puzzle.evaluate(async (element, move) => {
      element.answer(move);
      window.reply = new Promise((resolve) =>
        element.addEventListener('move', ({ detail }) => resolve(detail.move), { once: true }),
      );
      await element.updateComplete;
    }, best.move);
    if (isLast || best.plies === 1) return;
    await page.clock.fastForward(1000);
    const reply = await page.evaluate(() => window.reply);
    position = lGameAnswers(best.next).find(({ move }) => move === reply).next;
  }
}

describe('every puzzle in examples/ takes its right answers and refuses its wrong ones', () => {
  for (const file of files) {
    it(file, { timeout: 60_000 }, async (test) => {
      await page.goto(projectUrl(`examples/${file}`));
      test.after(() => page.evaluate(() => localStorage.clear()));
      const puzzles = await page.$$(PUZZLES);
      assert.ok(puzzles.length > 0);

      for (const [index, puzzle] of puzzles.entries()) {
        await test.test(`puzzle ${index + 1}`, async () => {
          const facts = await read(puzzle);
          if (['win', 'survive'].includes(facts.options.goal))
            await solveAgainstComputer(puzzle, lGamePosition(facts), facts.options);
          else await solveInOneAnswer(puzzle, answersTo(facts));
          assert.equal(await puzzle.evaluate(({ state }) => state.score), 100);
        });
      }

      for (const set of await page.$$('puzzle-set')) {
        const { count, solved } = await set.evaluate(({ state }) => state);
        assert.equal(solved, count);
      }
      assert.deepEqual(page.problems.splice(0), []);
    });
  }
});
