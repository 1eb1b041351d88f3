// Everything that a page or a program may rely on, read from the built package as one line each.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { projectUrl, scriptTag, startBrowser } from './pages.js';

const pathOf = (path) => fileURLToPath(projectUrl(path));
const readJson = (path) => JSON.parse(readFileSync(pathOf(path), 'utf8'));
const filesIn = (folder) =>
  readdirSync(pathOf(folder), { recursive: true }).map((file) => file.replaceAll('\\', '/'));

export const SNAPSHOT = pathOf('test/fixtures/public-api.txt');

export const recordedApi = () => readFileSync(SNAPSHOT, 'utf8').split(/\r?\n/).filter(Boolean);

/** Entries, their exports and those exports' members. The declarations leave out what is internal. */
function* modules() {
  const entries = Object.entries(readJson('package.json').exports);
  yield* entries.map(([entry]) => `entry ${entry}`);
  const typed = entries
    .filter(([entry, file]) => !entry.startsWith('./dist/') && String(file).endsWith('.js'))
    .map(([entry, file]) => [entry, pathOf(file.replace(/\.js$/, '.d.ts'))]);
  const options = { module: ts.ModuleKind.NodeNext, lib: ['lib.es2023.d.ts'], types: [] };
  const program = ts.createProgram(
    typed.map(([, file]) => file),
    options,
  );
  const checker = program.getTypeChecker();
  const isOurs = (node) =>
    !node.getSourceFile().fileName.includes('/node_modules/') &&
    !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier);
  for (const [entry, file] of typed) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    for (const exported of checker.getExportsOfModule(module)) {
      yield `export ${entry} ${exported.name}`;
      const type = checker.getDeclaredTypeOfSymbol(exported);
      // Elements are listed from the manifest.
      if (!(type.flags & ts.TypeFlags.Object) || type.getProperty('updateComplete')) continue;
      for (const { name, declarations } of type.getProperties()) {
        if (declarations?.every(isOurs) && !name.includes('#'))
          yield `member ${exported.name}.${name}`;
      }
    }
  }
}

function* elements() {
  const declarations = readJson('custom-elements.json').modules.flatMap(
    (module) => module.declarations ?? [],
  );
  const LISTS = {
    attributes: 'attribute',
    events: 'event',
    cssParts: 'part',
    cssProperties: 'css',
  };
  for (const element of declarations.filter(({ tagName }) => tagName)) {
    const tag = `<${element.tagName}>`;
    yield `tag ${tag}`;
    for (const [list, kind] of Object.entries(LISTS)) {
      yield* (element[list] ?? []).map(({ name }) => `${kind} ${tag} ${name}`);
    }
    for (const { kind, name } of element.members ?? []) {
      yield `${kind === 'field' ? 'property' : kind} ${tag} ${name}`;
    }
  }
}

async function errorCodes() {
  const files = filesIn('dist/esm').filter((file) => /^(?!builder).*problems\.js$/.test(file));
  const modules = await Promise.all(files.map((file) => import(projectUrl(`dist/esm/${file}`))));
  const tables = modules.map(({ problems }) => problems);
  return tables.flatMap(Object.keys).map((code) => `error ${code}`);
}

/** What each classic script adds to a page. */
async function classicScripts(tags) {
  const browser = await startBrowser();
  try {
    const lines = [];
    for (const bundle of ['boardlets', 'l-game', 'empires', 'strength', 'xapi', 'loader']) {
      const page = await browser.open(scriptTag(bundle));
      const added = await page.evaluate(
        (names) => [
          ...Object.keys(window.Boardlets ?? {}).map((name) => `Boardlets.${name}`),
          ...names.filter((tag) => customElements.get(tag.slice(1, -1))),
        ],
        tags,
      );
      lines.push(...added.map((name) => `script ${bundle}.min.js ${name}`));
    }
    return lines;
  } finally {
    await browser.close();
  }
}

export async function builtApi() {
  const ofElements = [...elements()];
  const tags = ofElements.filter((line) => line.startsWith('tag ')).map((line) => line.slice(4));
  const files = filesIn('dist').filter(
    (file) => !/^(esm|parts)\/|^\./.test(file) && file.includes('.'),
  );
  const lines = [
    ...modules(),
    ...ofElements,
    ...(await errorCodes()),
    ...(await classicScripts(tags)),
    ...Object.keys(readJson('dist/messages/en.json')).map((key) => `message ${key}`),
    ...files.map((file) => `file dist/${file}`),
  ];
  return [...new Set(lines)].sort();
}
