import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  answer,
  assertAccessible,
  BUNDLES,
  button,
  lesson,
  LOADER,
  nextPupil,
  press,
  says,
} from './support.js';
import { scoreOf, signIn, TRAPS, usePages } from './support.js';

const pages = usePages();

/** Answers the question on show, and gives the misconceptions that its wrong choices stand for. */
async function practise(page, correct) {
  const puzzle = page.locator('[part=practice] digit-strength-puzzle');
  const { label, rules, numbers } = await puzzle.evaluate(
    ({ progress: { question } }, wanted) => ({
      label: question.choices.find((choice) => choice.correct === wanted).label,
      rules: question.choices.flatMap(({ move, correct }) =>
        question.misconceptionsIn(move, correct),
      ),
      numbers: question.position.numbers.join(),
    }),
    correct,
  );
  await puzzle.getByRole('button', { name: `${label}:` }).press('Enter');
  return { rules, numbers };
}

it('asks fresh questions on the pupil’s own mistakes, until three in a row are right', async () => {
  const page = await pages.open(BUNDLES + lesson(TRAPS, ''));
  await answer(page, [['B'], ['A', 'B'], ['A', 'B']]);
  await page.evaluate(() =>
    addEventListener('puzzle-answer', () => console.error('The page heard of practice.')),
  );
  await press(page, 'Results');
  await press(page, 'Practise my mistakes');
  const asked = [];
  for (const [correct, rule, news] of [
    [true, 'missing-digit', 'Right in a row: 1 of 3.'],
    [false, 'trailing-zeros', 'Your run starts again from zero.'],
    [true, 'trailing-zeros', 'Right in a row: 1 of 3.'],
    [true, 'missing-digit', 'Right in a row: 2 of 3.'],
    [true, 'trailing-zeros', 'Three in a row.'],
  ]) {
    if (asked.length > 0) await press(page, 'Next question');
    const { rules, numbers } = await practise(page, correct);
    assert.ok(rules.includes(rule), `${numbers} has no trap for ${rule}`);
    asked.push(numbers);
    await says(page.locator('[part=practice]'), news);
  }
  assert.ok(new Set(asked).size >= 4);
  await assertAccessible(page);
  await press(page, 'Done');
  assert.equal(await scoreOf(page), 200);
  await button(page, 'Practise my mistakes').waitFor();
});

it('is not offered to a pupil with no misconception, nor left for the next one', async () => {
  const page = await pages.open(BUNDLES + lesson());
  await signIn(page, 'Ann');
  await answer(page, [['A']]);
  await press(page, 'Results');
  await press(page, 'Practise my mistakes');
  await nextPupil(page);
  await signIn(page, 'Ben');
  await answer(page, [['B']]);
  await press(page, 'Results');
  assert.equal(
    await page.locator('[part=practice]').or(button(page, 'Practise my mistakes')).count(),
    0,
  );
});

it('follows a greedy capture in Kings, for which the loader fetches the questions', async () => {
  const page = await pages.open(
    LOADER +
      lesson(
        '<empires-puzzle layout="3H 8C 5S 9D / 6S KD 7H 4C / 2D 10C AH KS"></empires-puzzle>',
        '',
      ),
  );
  await button(page, 'Check').waitFor();
  await answer(page, [['b1 a2 c2 b3']]);
  await button(page, 'Results').first().press('Enter');
  await press(page, 'Practise my mistakes');
  assert.ok((await practise(page, true)).rules.includes('larger'));
});
