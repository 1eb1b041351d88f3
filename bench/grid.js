import { inFreshProcess, median, report } from './report.js';

const SIZES = ['30x20', '100x60', '300x200'];
const RUNS = 3;

export default function grid() {
  // The sizes take turns, so that a busy spell on the machine falls on all of them.
  const runs = Array.from({ length: RUNS }, () =>
    SIZES.map((size) => inFreshProcess('grid', size)),
  );
  const figures = SIZES.map((size, index) => {
    const typical = (measure) => median(runs.map((run) => measure(run[index])));
    const time = typical(({ ms, cells }) => (1000 * ms) / cells);
    const memory = typical(({ bytes, cells }) => bytes / cells);
    report(`${size}, ten rounds: time per cell`, `${time.toFixed(1)} µs`);
    report('  memory retained per cell', `${memory.toFixed(0)} B`);
    return { time, memory };
  });
  for (const measure of ['time', 'memory']) {
    const growth = figures.at(-1)[measure] / figures[0][measure];
    report(`Growth of ${measure} per cell`, `${growth.toFixed(2)}×`, '≤ 2×', growth <= 2);
  }
  for (const [name, key] of [
    ['memory retained', 'bytes'],
    ['peak memory of the whole process', 'peakBytes'],
  ]) {
    const megabytes = median(runs.map((run) => run.at(-1)[key])) / 1e6;
    report(`${SIZES.at(-1)}: ${name}`, `${megabytes.toFixed(0)} MB`, '< 200 MB', megabytes < 200);
  }
}
