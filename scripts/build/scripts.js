// Writes every classic script in dist/.
import { resolve } from 'node:path';
import { writeScript } from './bundler.js';
import { writeParts } from './parts.js';
import { languageModules, sourceFiles } from './sources.js';

const bundle = (name, options) =>
  writeScript(`dist/${name}.min.js`, `src/bundles/${name}.ts`, options);

/** An entry that only imports these modules. */
const importing = (files) => ({
  name: 'importing',
  resolveId: (id) => (id === 'imports' ? id : null),
  load: (id) =>
    id === 'imports'
      ? files.map((file) => `import ${JSON.stringify(resolve(file))};`).join('')
      : null,
});

export async function writeScripts() {
  const names = sourceFiles.flatMap((file) => /^src\/bundles\/([^/]+)\.ts$/.exec(file)?.[1] ?? []);
  for (const name of names.filter((each) => each !== 'loader' && each !== 'builder'))
    await bundle(name);
  // The builder carries some of the others as text, since a page on `file://` cannot fetch them.
  await bundle('builder');
  for (const [lang, files] of Object.entries(languageModules)) {
    await writeScript(`dist/messages/${lang}.min.js`, 'imports', { plugins: [importing(files)] });
  }
  const catalogue = { ...(await writeParts()), languages: Object.keys(languageModules) };
  await bundle('loader', { values: { catalogue } });
}
