// The English tables of messages, read by running the modules that declare them.
import { resolve } from 'node:path';
import { rolldown } from 'rolldown';
import { sourceFiles } from './sources.js';

const files = sourceFiles.filter((file) => /\/en(-[\w-]+)?\.ts$/.test(file));

/** Who reads a table: an author in the builder, a teacher in the class report, or anybody. */
function audienceOf(file) {
  if (/(builder\/messages|editor)\/en\.ts$/.test(file)) return 'author';
  return file.includes('/class/page/') ? 'teacher' : 'reader';
}

async function runModules() {
  const entry = files
    .map((file, index) => `export { en as table${index} } from ${JSON.stringify(resolve(file))};`)
    .join('\n');
  const build = await rolldown({
    input: 'tables',
    platform: 'node',
    transform: { target: 'node20' },
    plugins: [
      {
        name: 'tables',
        resolveId: (id) => (id === 'tables' ? id : null),
        load: (id) => (id === 'tables' ? entry : null),
      },
    ],
    checks: { pluginTimings: false },
  });
  const [{ code }] = (await build.generate({ format: 'esm', codeSplitting: false })).output;
  await build.close();
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

const exported = await runModules();

export const tables = files.map((file, index) => ({
  file,
  audience: audienceOf(file),
  messages: exported[`table${index}`],
}));

/** The English messages for these audiences, as one table. */
export const englishFor = (...audiences) =>
  Object.assign(
    {},
    ...tables.flatMap(({ audience, messages }) => (audiences.includes(audience) ? messages : [])),
  );
