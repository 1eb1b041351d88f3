// Gathers the examples, the courses, the builder and Storybook into site/, for any static host.
import { execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const FRONT_DOOR = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=examples/index.html">
<title>Boardlets</title>
<link rel="icon" href="data:,">
<p><a href="examples/index.html">Boardlets</a></p>
</html>
`;

/** Only the site has a Storybook beside the examples, so only its front page links to one. */
function linkToStorybook(file) {
  const page = readFileSync(file, 'utf8');
  if (!page.includes('</footer>')) throw new Error(`${file} has no footer to hold a link.`);
  const link = '<a href="../storybook/index.html">Storybook</a>';
  writeFileSync(file, page.replace('</footer>', `${link}</footer>`));
}

rmSync('site', { recursive: true, force: true });
// Nim is a package to read and build, and not a page.
const isPage = (path) => !['nim', 'tsconfig.json'].includes(basename(path));
cpSync('examples', 'site/examples', { recursive: true, filter: isPage });
cpSync('dist', 'site/dist', {
  recursive: true,
  filter: (path) => !['esm', '.built'].includes(basename(path)),
});
cpSync('LICENSE', 'site/LICENSE');
cpSync('THIRD-PARTY-NOTICES.md', 'site/THIRD-PARTY-NOTICES.md');
writeFileSync('site/index.html', FRONT_DOOR);
linkToStorybook('site/examples/index.html');
execSync('storybook build --quiet --output-dir site/storybook', { stdio: 'inherit' });
