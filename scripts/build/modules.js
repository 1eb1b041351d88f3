// Writes the ES modules, their typings, the manifest and the message files. It runs beside the bundler.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { BUILT_IN, tags, translationOf } from './languages.js';
import { manifestOf } from './manifest.js';
import { englishFor, tables } from './tables.js';

// Importing it would first scan nine megabytes for the names that it exports.
const ts = createRequire(import.meta.url)('typescript');

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve());
// Checking takes as long again as the rest of the build. `npm run typecheck` does that.
const program = ts.createProgram(fileNames, { ...options, noCheck: true });
const problems = [...program.getSyntacticDiagnostics(), ...program.emit().diagnostics];
if (problems.length > 0) {
  throw new Error(ts.formatDiagnostics(problems, ts.createCompilerHost(options)));
}

// Pages load these modules with an import map of their own, which would not know a new dependency.
const QR = 'dist/esm/lessons/hand-in/qr.js';
writeFileSync(QR, readFileSync(QR, 'utf8').replace("'lean-qr'", "'./lean-qr.js'"));
writeFileSync(
  'dist/esm/lessons/hand-in/lean-qr.js',
  `/*! lean-qr, (c) David Evans, MIT licence. */\n${readFileSync(new URL(import.meta.resolve('lean-qr')))}`,
);

writeFileSync('custom-elements.json', `${manifestOf(program)}\n`);

for (const { file, messages } of tables) {
  const calls = BUILT_IN.map(
    (tag) => `addMessages('${tag}', ${JSON.stringify(translationOf(messages, tag), null, 4)});\n`,
  );
  appendFileSync(file.replace(/^src(.*)\.ts$/, 'dist/esm$1.js'), calls.join(''));
}

const english = englishFor('reader', 'teacher');
mkdirSync('dist/messages', { recursive: true });
for (const tag of ['en', ...tags]) {
  const messages = tag === 'en' ? english : translationOf(english, tag);
  writeFileSync(`dist/messages/${tag}.json`, `${JSON.stringify(messages, null, 2)}\n`);
}
