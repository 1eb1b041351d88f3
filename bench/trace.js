/** The main thread's processor time, in milliseconds, for its longest task while `act` runs. */
export async function longestTaskDuring(page, act) {
  const chromium = page.context().browser();
  await chromium.startTracing(page, { categories: ['toplevel'] });
  await act();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const { traceEvents } = JSON.parse(await chromium.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) =>
      name.endsWith('RunTask') && threads.some((each) => each.pid === pid && each.tid === tid),
  );
  if (tasks.length === 0) throw new Error('The trace holds no tasks.');
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
}
