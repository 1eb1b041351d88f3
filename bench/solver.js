import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileRelease, RELEASE } from './release.js';
import { inFreshProcess, median, report } from './report.js';

const RUNS = 7;

export default function solver() {
  const folder = compileRelease('src/engine/l-game', 'src/engine/shared');
  const releasedEngine = pathToFileURL(join(folder, 'src/engine/l-game/index.js')).href;
  const runs = Array.from({ length: RUNS }, () => ({
    ours: inFreshProcess('solve', 'ours'),
    released: inFreshProcess('solve', 'ours', releasedEngine),
    plain: inFreshProcess('solve', 'plain'),
  }));
  rmSync(folder, { recursive: true });
  const released = median(runs.map((run) => run.released.ms));
  const ours = median(runs.map((run) => run.ours.ms));
  const plain = median(runs.map((run) => run.plain.ms));
  const megabytes = median(runs.map((run) => run.ours.bytes)) / 1e6;
  report('Cold solve', `${ours.toFixed(1)} ms`);
  report(`Cold solve, release ${RELEASE}`, `${released.toFixed(1)} ms`);
  report(
    'Time against that release',
    `${(ours / released).toFixed(2)}×`,
    '≤ 0.5×',
    ours <= released / 2,
  );
  report('Cold solve, plain solver', `${plain.toFixed(0)} ms`);
  report(
    'Speed against the plain solver',
    `${(plain / ours).toFixed(1)}×`,
    '≥ 15×',
    plain / ours >= 15,
  );
  report('Memory retained', `${megabytes.toFixed(2)} MB`, '< 2 MB', megabytes < 2);
}
