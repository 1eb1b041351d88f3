import { inFreshProcess, median, report } from './report.js';

const RUNS = 7;

export default function solver() {
  const runs = Array.from({ length: RUNS }, () => ({
    ours: inFreshProcess('solve', 'ours'),
    plain: inFreshProcess('solve', 'plain'),
  }));
  const ours = median(runs.map((run) => run.ours.ms));
  const plain = median(runs.map((run) => run.plain.ms));
  const megabytes = median(runs.map((run) => run.ours.bytes)) / 1e6;
  report('Cold solve', `${ours.toFixed(1)} ms`);
  report('Cold solve, plain solver', `${plain.toFixed(0)} ms`);
  report(
    'Speed against the plain solver',
    `${(plain / ours).toFixed(1)}×`,
    '≥ 15×',
    plain / ours >= 15,
  );
  report('Memory retained', `${megabytes.toFixed(2)} MB`, '< 2 MB', megabytes < 2);
}
