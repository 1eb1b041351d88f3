import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { report } from './report.js';

const TARGETS_KB = { 'l-game': 25, empires: 35, strength: 20, boardlets: 60 };

export default function sizes() {
  for (const [bundle, target] of Object.entries(TARGETS_KB)) {
    const file = `dist/${bundle}.min.js`;
    const kilobytes = gzipSync(readFileSync(file), { level: 9 }).length / 1000;
    report(`${file}, gzipped`, `${kilobytes.toFixed(1)} kB`, `≤ ${target} kB`, kilobytes <= target);
  }
}
