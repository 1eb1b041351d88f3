// A class of 28 shares four laptops for the first lesson of the course, from the first answer to the CSV.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import { parseCsv } from '../../support/classes.js';
import { PHONE, projectUrl, startBrowser } from '../../support/pages.js';
import {
  answer,
  button,
  choose,
  downloadOf,
  nextPupil,
  paste,
  press,
  REPORT,
  rowsOf,
  says,
  signIn,
} from './support.js';

const LESSON = projectUrl('examples/courses/en/digit-strength-1.html');
const NAMES =
  `Ann|Ben|Chloé|Дмитрий|Elif|Farid|Grace|Hiro|Ива "Ваня" Ли|Jo, the elder|Kofi|Lena|محمد|Nina|Omar|प्रिया|Quinn|Rosa|Sam|Tariq|Uma|Vera|王小明|Ξάνθη|007|Zoë|=1+1|Ann`.split(
    '|',
  );
const LAPTOPS = 4;

/** Each pupil's wrong answers, by the question's number, and the rule that they show. */
const HABITS = [
  { slips: {} },
  { slips: { 1: '127', 7: '821' }, rule: 'The larger number is stronger' },
  { slips: { 1: '127', 7: '146' }, rule: 'Reverse the digits, and compare whole numbers' },
  { slips: { 3: '99' }, rule: 'When the endings match, the shorter number wins' },
  { slips: { 4: '90' }, rule: 'Zeros at the end can be ignored' },
];
const habitOf = (index) => HABITS[index % HABITS.length];
const scoreFor = (index) => 900 - 50 * Object.keys(habitOf(index).slips).length;

const [WIDTH, HEIGHT] = [640, 480];

/** A film in which each picture is held up in turn: askew, grey and in a dim room, as a webcam sees a phone. */
function filmOf(pictures) {
  const frames = pictures.flatMap((picture, index) => {
    const { width, height, data } = PNG.sync.read(picture);
    const [angle, scale] = [0.07 * (index - 3), width / 340];
    const frame = Buffer.alloc(WIDTH * HEIGHT * 1.5, 128);
    const level = (x, y) => {
      const [dx, dy] = [x - WIDTH / 2, y - HEIGHT / 2];
      const u = Math.round(width / 2 + scale * (dx * Math.cos(angle) - dy * Math.sin(angle)));
      const v = Math.round(height / 2 + scale * (dx * Math.sin(angle) + dy * Math.cos(angle)));
      return u >= 0 && u < width && v >= 0 && v < height
        ? 60 + 0.55 * data[4 * (v * width + u)]
        : 70;
    };
    for (let y = 0; y < HEIGHT; y++)
      for (let x = 0; x < WIDTH; x++)
        frame[y * WIDTH + x] = (level(x, y) + level(x + 0.5, y + 0.5)) / 2;
    return [Buffer.from('FRAME\n'), frame];
  });
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F2:1 Ip A1:1 C420jpeg\n`),
    ...frames,
  ]);
}

let browser, folder;
before(async () => {
  folder = mkdtempSync(join(tmpdir(), 'boardlets-'));
  browser = await startBrowser(
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${join(folder, 'camera.y4m')}`,
  );
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** The first question is answered on the screen, and the rest through the puzzles' own methods. */
async function work(page, index) {
  const { slips } = habitOf(index);
  await signIn(page, NAMES[index]);
  for (const number of [slips[1] ?? [], '39'].flat())
    await page.getByRole('button', { name: `: ${number}` }).press('Enter');
  const solutions = await page.$$eval('digit-strength-puzzle', (all) =>
    all.map(({ progress }) => progress.question.solution),
  );
  const lists = solutions.map((solution, at) =>
    at === 0 ? [] : [slips[at + 1] ?? [], solution].flat(),
  );
  await answer(page, [...lists, [`8 = 8, и 5 > 3; "so" says\nnumber ${index}`]]);
  await button(page, 'Hand in').first().press('Enter');
}

it('a class of 28 goes from its first answer to the CSV', async () => {
  const handed = { pictures: [], camera: [], files: [], texts: [] };
  for (let laptop = 0; laptop < LAPTOPS; laptop++) {
    const page = await browser.visit(LESSON, {
      ...(laptop === 1 && PHONE),
      reducedMotion: 'reduce',
    });
    for (let index = 7 * laptop; index < 7 * (laptop + 1); index++) {
      await work(page, index);
      const code = await page.getByLabel('Your code', { exact: true }).inputValue();
      assert.ok(code.length < 400, `${code.length} characters`);
      if (laptop === 0)
        handed.pictures.push([`${index}.png`, await page.screenshot(), 'image/png']);
      if (laptop === 1)
        handed.camera.push(
          await page.getByRole('img', { name: 'Your code as a QR code' }).screenshot(),
        );
      if (laptop === 2) handed.files.push(Object.values(await downloadOf(page, 'Save as a file')));
      if (laptop === 3)
        handed.texts.push(`> On Monday a pupil wrote:\n> ${code.replace(/.{70}/g, '$&\n> ')}\n`);
      await nextPupil(page);
    }
    assert.deepEqual(page.problems, []);
    await page.close();
  }

  writeFileSync(join(folder, 'camera.y4m'), filmOf(handed.camera));
  const page = await browser.visit(REPORT, { offline: true, reducedMotion: 'reduce' });
  await page.locator('[type=file]').setInputFiles(fileURLToPath(LESSON));
  await choose(page, ...handed.pictures);
  await says(page, '7 pupils have handed in');
  await press(page, 'Use the camera');
  await says(page, '14 pupils have handed in');
  const track = await page
    .locator('video')
    .evaluateHandle((video) => video.srcObject.getTracks()[0]);
  await press(page, 'Stop the camera');
  await page.waitForFunction(({ readyState }) => readyState === 'ended', track);
  await choose(page, ...handed.files);
  await says(page, '21 pupils have handed in');
  await paste(page, handed.texts.join(''));
  await says(page, 'Ann (1) and Ann (2) have the same name.');

  await page.reload();
  assert.equal((await rowsOf(page, 28)).length, 28);
  const shownAs = (index) => (NAMES[index] === 'Ann' ? `Ann (${index ? 2 : 1})` : NAMES[index]);
  for (const { rule } of HABITS.slice(1)) {
    const holders = await page.getByRole('group', { name: rule }).locator('bdi').allInnerTexts();
    assert.deepEqual(
      holders.sort(),
      NAMES.flatMap((_, index) => (habitOf(index).rule === rule ? shownAs(index) : [])).sort(),
    );
  }
  const hardest = await page
    .getByRole('region', { name: 'The hardest questions' })
    .locator('strong')
    .allInnerTexts();
  assert.deepEqual(hardest, ['Puzzle 1', 'Puzzle 7', 'Puzzle 3', 'Puzzle 4']);
  await page.getByRole('button', { name: 'Chloé: 2 answers' }).press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'A: 127', pressed: true }).waitFor();
  await press(page, 'Close');

  const [head, ...rows] = parseCsv((await downloadOf(page, 'Save as CSV')).text);
  const columns = [
    'Name',
    'Score',
    'Out of',
    'Misconceptions',
    'Puzzle 1',
    'Puzzle 10: answers',
  ].map((name) => head.indexOf(name));
  const expected = NAMES.map((name, index) => [
    (/^[=0]/.test(name) ? "'" : '') + shownAs(index),
    `${scoreFor(index)}`,
    '900',
    habitOf(index).rule ?? '',
    habitOf(index).slips[1] ? '50' : '100',
    `'8 = 8, и 5 > 3; "so" says\nnumber ${index}`,
  ]);
  assert.deepEqual(rows.map((row) => columns.map((column) => row[column])).sort(), expected.sort());
  assert.deepEqual(page.problems, []);
});
