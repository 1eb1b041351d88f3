// Redraws the pictures of docs/guides/class.md by following its steps. Run `npm run build` first.
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { answer, nextPupil, paste, rowsOf, signIn } from '../../test/pages/class/support.js';
import { button, press, section, settled } from '../../test/support/builder.js';
import { projectUrl, startBrowser } from '../../test/support/pages.js';

/** Each placeholder pupil's wrong first answers, by question, and how many questions they reach. */
const PUPILS = [
  { slips: { 1: '127', 2: '129', 7: '821' } },
  { slips: {} },
  { slips: { 3: '99' } },
  { slips: { 1: '127', 7: '821' }, reached: 7 },
  { slips: { 3: '99', 4: '90' } },
  { slips: { 2: '129', 7: '821' } },
];
const EXPLANATION = 'Both end in 8, and then 5 beats 3.';

const [ABOVE, BELOW] = [14, 24];

const view = (width, height) => ({ viewport: { width, height }, reducedMotion: 'reduce' });

/** Photographs the whole width of the page, from the top of `first` to the foot of `last`. */
async function photograph(page, name, first, last = first) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  const [from, to] = [await first.boundingBox(), await last.boundingBox()];
  const y = Math.max(0, from.y - ABOVE);
  await page.screenshot({
    path: fileURLToPath(projectUrl(`docs/images/class-${name}.png`)),
    fullPage: true,
    clip: { x: 0, y, width: page.viewportSize().width, height: to.y + to.height + BELOW - y },
  });
}

/** Returns the builder, left at its Publish page, and the address of the downloaded lesson. */
async function makeLesson(browser) {
  const builder = await browser.visit(
    `${projectUrl('dist/builder.html')}?lang=en`,
    view(1180, 780),
  );
  await builder.getByRole('button', { name: /^Which is stronger\?/ }).click();
  await builder.locator('.shown digit-strength input').first().waitFor();
  await settled(builder);
  const publish = button(builder, 'Publish');
  await photograph(builder, 'lesson', publish, builder.getByText('For worksheets, press Publish'));

  await press(publish);
  await builder.setViewportSize({ width: 960, height: 780 });
  const destination = builder.getByRole('button', { name: /^A file to send/ });
  await press(destination);
  const [download] = await Promise.all([
    builder.waitForEvent('download'),
    press(button(builder, 'Download the file')),
  ]);
  await photograph(builder, 'publish', builder.getByText('Where will it go?'), destination);
  const file = join(browser.folder, download.suggestedFilename());
  await download.saveAs(file);
  return { builder, lesson: pathToFileURL(file).href };
}

/** The pupils take turns at one computer. Returns their codes. */
async function doLesson(browser, lesson) {
  const page = await browser.visit(lesson, view(760, 780));
  const codes = [];
  for (const [index, { slips, reached }] of PUPILS.entries()) {
    await signIn(page, `Pupil ${index + 1}`);
    const solutions = await page.$$eval('digit-strength-puzzle', (all) =>
      all.map(({ progress }) => progress.question.solution),
    );
    const attempts = solutions.map((solution, at) => [slips[at + 1] ?? [], solution].flat());
    await answer(page, [...attempts, [EXPLANATION]].slice(0, reached));
    await press(button(page, 'Hand in').first());
    codes.push(await page.getByLabel('Your code', { exact: true }).inputValue());
    if (index === 0) await photograph(page, 'hand-in', page.locator('h1'), button(page, 'Close'));
    await nextPupil(page);
  }
  return codes;
}

async function readReport(builder, codes) {
  const [report] = await Promise.all([
    builder.context().waitForEvent('page'),
    press(builder.getByRole('link', { name: 'Open the class report' })),
  ]);
  // The table draws only the rows that are on the screen.
  await report.setViewportSize({ width: 900, height: 1600 });
  await paste(report, codes.join('\n'));
  await rowsOf(report, codes.length);
  await photograph(
    report,
    'codes',
    report.getByText('Class report', { exact: true }),
    section(report, 'Collect the codes'),
  );
  await photograph(
    report,
    'report',
    report.getByText('pupils have handed in'),
    report.getByText('Choose a cell'),
  );
}

const browser = await startBrowser();
try {
  const { builder, lesson } = await makeLesson(browser);
  await readReport(builder, await doLesson(browser, lesson));
} finally {
  await browser.close();
}
