// Writes every classic script in dist/.
import { readFileSync } from 'node:fs';
import { codeOf, finished, SYNTAX, write, writeScript } from './bundler.js';
import { downloadableFiles, shippedLessons } from './carried.js';
import { inOlderSyntax } from './older-syntax.js';
import { writeParts } from './parts.js';
import { likeWithLike } from './like-with-like.js';
import { forAuthors, inEveryLanguage, offered, sourceOf, tags } from './languages.js';
import { sourceFiles, widgetModules } from './sources.js';
import { englishFor } from './tables.js';

const bundle = (name, options) =>
  writeScript(`dist/${name}.min.js`, `src/bundles/${name}.ts`, options);

/** Supplies the entry named `generated`. */
const generating = (source) => ({
  name: 'generating',
  resolveId: (id) => (id === 'generated' ? id : null),
  load: (id) => (id === 'generated' ? source : null),
});

/** These have no widgets of their own to draw. */
const HELPERS = ['frame', 'scorm', 'xapi'];
/** These add to another script's widgets, and leave it to that one to say that a browser is too old. */
const ADDITIONS = ['how-to-play', 'articles', 'classroom'];
const PAGES = ['embed', 'builder'];

/** A page of ours, with what it says where its script cannot run. */
const pageAt = (path) =>
  readFileSync(path, 'utf8').replace(/<!-- message: (\S+) -->/g, (_, key) => inEveryLanguage(key));

/** Either sequence in a script would change where the browser thinks that it ends. */
const classPage = (script) =>
  pageAt('src/lessons/class/page/class.html')
    .replace('/* page.css */', () => readFileSync('src/builder/pages/page.css', 'utf8'))
    .replace('/* class.ts */', () => script.replace(/<(?=\/script|!--)/gi, '\\x3C'));

const forOldBrowsers = (input, options) =>
  codeOf(input, {
    target: SYNTAX.oldest,
    values: { tags: Object.keys(widgetModules) },
    ...options,
  });

export async function writeScripts() {
  const check = await forOldBrowsers('src/kit/browser.ts', { name: 'browser' });
  const standIns = await forOldBrowsers('src/bundles/too-old/widgets.ts');
  const pageNotice = await forOldBrowsers('src/bundles/too-old/page.ts');

  /** A bundle of which a browser that is too old runs nothing but `otherwise`. */
  async function guarded(name, otherwise, options) {
    const code = likeWithLike(inOlderSyntax(await codeOf(`src/bundles/${name}.ts`, options)));
    return finished(`(function () {
      'use strict'; ${check}
      if (browser.isTooOld()) { ${otherwise} } else { ${code} }
    })();`);
  }
  const guardedBundle = async (name, otherwise, options) =>
    write(`dist/${name}.min.js`, await guarded(name, otherwise, options));

  const names = sourceFiles.flatMap((file) => /^src\/bundles\/([^/]+)\.ts$/.exec(file)?.[1] ?? []);
  for (const name of names.filter(
    (each) => !['loader', 'class', 'builder-files', ...PAGES].includes(each),
  )) {
    if (HELPERS.includes(name)) await bundle(name);
    else await guardedBundle(name, ADDITIONS.includes(name) ? '' : standIns);
  }
  for (const tag of tags) {
    const options = { plugins: [generating(sourceOf(tag))], target: SYNTAX.oldest };
    await writeScript(`dist/messages/${tag}.min.js`, 'generated', options);
  }
  const values = { lessons: shippedLessons(), languages: offered, english: englishFor('reader') };
  for (const name of PAGES) {
    // The builder's own controls come in whichever languages have them.
    await guardedBundle(name, pageNotice, { values, languages: forAuthors });
    write(`dist/${name}.html`, pageAt(`src/builder/pages/${name}.html`));
  }
  write('dist/page.css', readFileSync('src/builder/pages/page.css'));
  // The report may make no request, so it holds every language.
  write(
    'dist/class.html',
    classPage(await guarded('class', pageNotice, { values, languages: tags })),
  );
  await bundle('builder-files', { values: { files: downloadableFiles() } });
  const inAnyLanguage = await forOldBrowsers('src/bundles/too-old/widgets.ts', { languages: tags });
  const tooOld = { 'too-old': finished(inAnyLanguage, SYNTAX.oldest) };
  const catalogue = { ...(await writeParts(tooOld)), languages: tags };
  await bundle('loader', { values: { catalogue }, target: SYNTAX.oldest });
}
