import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import ts from 'typescript';

/** The first release, against which speed is measured. */
export const RELEASE = 'acd5920';

const git = (...args) => execFileSync('git', args, { encoding: 'utf8' });

/** Compiles some of that release's sources from the git history, into a new temporary folder. */
export function compileRelease(...paths) {
  const folder = mkdtempSync(join(tmpdir(), 'boardlets-release-'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  for (const path of git('ls-tree', '-r', '--name-only', RELEASE, ...paths)
    .trim()
    .split('\n')) {
    const file = join(folder, path.replace(/\.ts$/, '.js'));
    const options = { target: 'es2022', module: 'es2022', useDefineForClassFields: false };
    mkdirSync(dirname(file), { recursive: true });
    const source = git('show', `${RELEASE}:${path}`);
    writeFileSync(file, ts.transpileModule(source, { compilerOptions: options }).outputText);
  }
  return folder;
}
