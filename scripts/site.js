// Gathers the examples, the courses, the builder and Storybook into site/, for any static host.
import { execSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const FRONT_DOOR = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=examples/index.html">
<title>Boardlets</title>
<p><a href="examples/index.html">Boardlets</a> · <a href="storybook/index.html">Storybook</a></p>
</html>
`;

rmSync('site', { recursive: true, force: true });
cpSync('examples', 'site/examples', { recursive: true });
cpSync('dist', 'site/dist', { recursive: true, filter: (path) => basename(path) !== 'esm' });
cpSync('THIRD-PARTY-NOTICES.md', 'site/THIRD-PARTY-NOTICES.md');
writeFileSync('site/index.html', FRONT_DOOR);
execSync('storybook build --quiet --output-dir site/storybook', { stdio: 'inherit' });
