// Builds dist/ and custom-elements.json, unless they were already built from these very sources.
import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';

const STAMP = 'dist/.built';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => `${folder}/${file}`)
    .filter((path) => statSync(path).isFile());

function digestOfSources() {
  const hash = createHash('sha256');
  const settings = ['package.json', 'package-lock.json', 'tsconfig.json', 'scripts/build.js'];
  const folders = ['src', 'languages', 'scripts/build', 'examples/courses', 'integrations'];
  for (const path of [...folders.flatMap(filesIn), ...settings].sort()) {
    if (existsSync(path)) hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}

async function writeModules() {
  const [code] = await once(fork('scripts/build/modules.js'), 'exit');
  if (code !== 0) throw new Error('The ES modules could not be built.');
}

const digest = digestOfSources();
const isBuilt =
  [STAMP, 'custom-elements.json'].every(existsSync) && readFileSync(STAMP, 'utf8') === digest;

if (!isBuilt) {
  rmSync('dist', { recursive: true, force: true });
  const scripts = import('./build/scripts.js').then(({ writeScripts }) => writeScripts());
  await Promise.all([writeModules(), scripts]);
  await (await import('./build/wordpress.js')).writePlugin();
  writeFileSync(STAMP, digest);
}
