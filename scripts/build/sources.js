// What the subjects and lessons declare, found by where it stands, so that no list repeats it.
import { readdirSync, readFileSync } from 'node:fs';

export const sourceFiles = readdirSync('src', { recursive: true })
  .map((file) => `src/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.ts'))
  .sort();

const widgetFiles = sourceFiles.filter((file) => /^src\/(subjects|lessons)\//.test(file));

/** Each widget's tag, and the module that defines it. */
export const widgetModules = Object.fromEntries(
  widgetFiles.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/^define\('(.+?)'/gm)].map(([, tag]) => [tag, file]),
  ),
);

/** Each language but English, and the modules that hold what the widgets say in it. */
export const languageModules = {};
for (const file of sourceFiles) {
  const lang = /^src\/(?!builder).*\/messages\/(?!en\b)(\w+)\.ts$/.exec(file)?.[1];
  if (lang) (languageModules[lang] ??= []).push(file);
}
