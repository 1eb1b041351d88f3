import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Prints one figure, and beside it the target, if it has one, and whether that is met. */
export function report(name, value, target, met) {
  const verdict = target ? `${met ? 'meets' : 'MISSES'} ${target}` : '';
  console.log(`  ${name.padEnd(52)} ${String(value).padStart(14)}   ${verdict}`.trimEnd());
}

/** Runs a probe in a new process, where nothing is compiled or cached yet, and reads its JSON. */
export function inFreshProcess(probe, ...args) {
  const file = fileURLToPath(new URL(`probes/${probe}.js`, import.meta.url));
  return JSON.parse(execFileSync(process.execPath, ['--expose-gc', file, ...args]));
}
