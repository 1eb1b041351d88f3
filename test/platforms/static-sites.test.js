// The builder's snippets in sites that Hugo and Jekyll have really built.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { button, downloaded, exported, field, HOST, paste } from '../support/builder.js';
import {
  assertReworded,
  publishAs,
  PUZZLE,
  REWORDED,
  solvePuzzle,
  startSite,
} from '../support/builder.js';
import { serveFiles } from '../support/serve-files.js';
import { need } from './support/programs.js';

const SPOILERS = /traps|Well done|Secret/;
const KINGS = `<empires-puzzle layout="6S JK 5S / KC 2H KS">
<puzzle-prompt>Don't be <em>greedy</em>: which cards?</puzzle-prompt>
<puzzle-choice move="a1">Secret: "6" & {{ more }}.</puzzle-choice><puzzle-choice move="b2">Secret.</puzzle-choice>
</empires-puzzle>`;
const LESSON = `<h1>Corners</h1><puzzle-set view="list">
<p>${'Keep your L out of the corners. '.repeat(9)}</p><ul><li>One</li><li><a href="/rules">Two</a></li></ul>
<l-game-board mode="replay" moves="d1 d2 c3 d3"><move-note>Secret plan.</move-note></l-game-board>
${PUZZLE}
<quiz-question><puzzle-prompt><p>Even?</p><p>Think.</p></puzzle-prompt><puzzle-choice feedback="Secret.">7</puzzle-choice><puzzle-choice correct>12</puzzle-choice></quiz-question>
</puzzle-set>`;
const KINGS_IN_WORDS =
  "Don't be greedy: which cards? Play Clubs in this puzzle from a game of Kings.";

const matter = (title, more = '') => `---\ntitle: ${title}\ndate: 2020-01-01\n${more}---\n\n`;

/** For each: the files of a site with these posts, the command that builds it, and what it makes. */
const GENERATORS = {
  Hugo: {
    remedy: 'Install Debian’s hugo.',
    command: ['hugo', '--quiet', '--destination', 'built'],
    statics: 'static/',
    feed: '/index.xml',
    files: (posts) => ({
      'hugo.toml': 'baseURL = "/"\ntitle = "Test"\n[markup.goldmark.renderer]\nunsafe = true\n',
      'layouts/_default/single.html':
        '<!doctype html><html lang="en"><meta charset="utf-8">{{ template "_internal/opengraph.html" . }}<body>{{ .Content }}',
      'layouts/index.html':
        '<!doctype html><html lang="en"><meta charset="utf-8">{{ range .Site.RegularPages }}<article>{{ .Summary }}</article>{{ end }}',
      ...Object.fromEntries(
        posts.map(([name, text]) => [`content/${name}.md`, matter(name) + text]),
      ),
    }),
  },
  Jekyll: {
    remedy:
      'Install Debian’s jekyll, jekyll-theme-minima, ruby-jekyll-feed and ruby-jekyll-seo-tag.',
    command: ['jekyll', 'build', '--quiet', '--destination', 'built'],
    statics: '',
    feed: '/feed.xml',
    files: (posts) => ({
      '_config.yml':
        'title: Test\ntheme: minima\nshow_excerpts: true\npermalink: /:title/\nplugins: [jekyll-feed, jekyll-seo-tag]\n',
      'index.md': '---\nlayout: home\n---\n',
      ...Object.fromEntries(
        posts.map(([name, text]) => [
          `_posts/2020-01-01-${name}.md`,
          matter(name, 'layout: post\n') + text,
        ]),
      ),
    }),
  },
};

let site, hosted;
const posts = [];

before(async () => {
  site = await startSite();
  const page = await site.builder();
  for (const [name, text] of Object.entries({
    kings: KINGS,
    puzzle: PUZZLE,
    lesson: LESSON,
    german: REWORDED,
  })) {
    await paste(page, text);
    await field(await publishAs(page, 'Snippet'), HOST).fill('/boardlets');
    posts.push([name, `${await exported(page, 'Snippet')}\n\nAfter it.\n`]);
  }
  hosted = unzipSync(await downloaded(page, 'Snippet', 'Download the files'));
});
after(() => site.close());

for (const [name, { remedy, command, statics, feed, files }] of Object.entries(GENERATORS)) {
  describe(`a site that ${name} has built`, () => {
    const built = { '/favicon.ico': '' };
    let server;

    before(async () => {
      const folder = join(site.folder, name);
      const uploads = Object.entries(hosted).map(([path, bytes]) => [statics + path, bytes]);
      for (const [path, content] of [...Object.entries(files(posts)), ...uploads]) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      }
      const env = { ...process.env, LC_ALL: 'C.UTF-8' };
      execFileSync(need(`/usr/bin/${command[0]}`, remedy), command.slice(1), {
        cwd: folder,
        env,
        stdio: 'pipe',
      });
      for (const path of readdirSync(join(folder, 'built'), { recursive: true })) {
        const file = join(folder, 'built', path);
        if (statSync(file).isFile())
          built[`/${path.replace(/index\.html$/, '')}`] = readFileSync(file);
      }
      server = await serveFiles(built);
    });
    after(() => server.close());

    const visit = (path, options) => site.visit(server.origin + path, options);
    const tidy = (text) => text.replace(/\s+/g, ' ').trim();

    it('has pages on which a puzzle and a lesson can be solved', async () => {
      await solvePuzzle(await visit('/puzzle/'));
      const page = await visit('/lesson/');
      await solvePuzzle(page);
      await button(page, 'B: 12').press('Enter');
      await page.getByText('All solved!').last().waitFor();
      assert.deepEqual(await page.locator('puzzle-set > ul > li').allInnerTexts(), ['One', 'Two']);
      assert.equal(await page.getByText('After it.').isVisible(), true);
      assert.deepEqual(page.problems, []);
    });

    it('keeps a puzzle’s language and its author’s wording', async () => {
      await assertReworded(await visit('/german/'));
    });

    it('describes each page for a link preview, with no answer', async () => {
      const descriptions = [];
      for (const [post] of posts) {
        const page = await visit(`/${post}/`);
        descriptions.push(
          tidy(await page.locator('[property="og:description"]').getAttribute('content')),
        );
      }
      assert.equal(descriptions[0].replace(' After it.', ''), KINGS_IN_WORDS);
      assert.match(descriptions[2], /^Corners Keep your L/);
      assert.doesNotMatch(descriptions.join(), SPOILERS);
    });

    it('has summaries that give nothing away, and are cut through no tag', async () => {
      const page = await visit('/', { javaScriptEnabled: false });
      const text = tidy(await page.locator('body').textContent());
      assert.ok(text.includes(KINGS_IN_WORDS), text);
      assert.doesNotMatch(text, SPOILERS);
      assert.doesNotMatch(text, /6S|move=|STYLE/);
    });

    it('has a feed that reads as sentences once a reader has stripped our tags', async () => {
      const page = await visit('/kings/');
      const texts = await page.evaluate((xml) => {
        const parser = new DOMParser();
        const entries = parser
          .parseFromString(xml, 'text/xml')
          .querySelectorAll('item description, entry content, entry summary');
        return [...entries].map(
          (entry) => parser.parseFromString(entry.textContent, 'text/html').body.textContent,
        );
      }, String(built[feed]));
      assert.ok(texts.length >= posts.length);
      assert.ok(
        texts.map(tidy).some((text) => text.startsWith(KINGS_IN_WORDS)),
        texts.join(),
      );
      assert.doesNotMatch(texts.join(), SPOILERS);
    });
  });
}
