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

/** The loader fetches these too, but they are words in the prose, and need no fallback. */
export const inlineModules = { 'move-ref': 'src/kit/articles/move-ref.ts' };

/** The module that holds a widget's extras, if it has any. */
export const extrasOf = (tag) =>
  sourceFiles.find((file) => file.endsWith(`/${tag}-extras.ts`)) ??
  (tag.endsWith('-question') ? 'src/kit/keeping/question-extras.ts' : undefined);
