// Describes the elements in custom-elements.json, for editors and other tools.
import { readFileSync } from 'node:fs';
import { create, ts as analyzerTs } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { sourceFiles, widgetModules } from './sources.js';

const isPublic = (member) => !member.static && (member.privacy ?? 'public') === 'public';

/** The package's entry that exports a module's element: its subject's, or else the main one. */
const entryOf = (path) => `dist/esm/${/^src\/subjects\/([\w-]+)/.exec(path)?.[1] ?? 'index'}.js`;

/** What an `Option<…>` takes: its words if it has a fixed set, and otherwise text as well. */
function allowedValues(type, checker) {
  const kinds = (type.isUnion() ? type.types : [type]).filter((kind) => !kind.isIntersection());
  const names = kinds
    .map((kind) => checker.typeToString(kind).replaceAll('"', "'"))
    .filter((name) => name !== 'null' && name !== 'undefined')
    .map((name) => (name === 'true' || name === 'false' ? 'boolean' : name));
  return [...new Set(kinds.some((kind) => kind.isLiteral()) ? names : [...names, 'string'])];
}

/** The analyzer only copies each option's type from the source, so the compiler spells it out. */
function spellOutTypes({ name, attributes = [], members }, path, program) {
  const checker = program.getTypeChecker();
  const file = checker.getSymbolAtLocation(program.getSourceFile(path));
  const instance = checker.getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports(name, file));
  for (const attribute of attributes) {
    const type = checker.getTypeOfSymbol(instance.getProperty(attribute.fieldName));
    const field = members.find((member) => member.name === attribute.fieldName);
    attribute.type = field.type = { text: allowedValues(type, checker).join(' | ') };
  }
}

/** The analyzer knows Lit's own decorator, and reads its settings only from a literal. */
const asLit = (source) =>
  source.replace(/@option\((.*?)\)(?=\s+\w+:)/gs, (_, declaration) => {
    const known = declaration.match(/attribute: '.+?'|reflect: true|generated: true/g) ?? [];
    const isOn = /^switchOption\((true|false)/.exec(declaration)?.[1];
    if (isOn) known.push(`fallback: '${isOn === 'true' ? 'on' : 'off'}'`);
    return `@property({ ${known.join(', ')} })`;
  });

/** Keeps what the analyzer drops: a class's `@example`, and what `asLit` adds to a declaration. */
const ownFacts = {
  name: 'boardlets',
  analyzePhase({ ts, node, moduleDoc }) {
    if (!ts.isClassDeclaration(node) && !ts.isFunctionDeclaration(node)) return;
    const declaration = moduleDoc.declarations.find(({ name }) => name === node.name.text);
    if (!declaration) return;
    const example = ts.getJSDocTags(node).find(({ tagName }) => tagName.text === 'example');
    if (example) declaration.example = example.comment;
    for (const [, settings, name] of node.getText().matchAll(/@property\((.*?)\)\s+(\w+):/g)) {
      const attribute = declaration.attributes.find(({ fieldName }) => fieldName === name);
      attribute.default ??= /fallback: '(\w+)'/.exec(settings)?.[1];
      if (settings.includes('generated')) attribute.generated = true;
    }
  },
};

function analyse() {
  const modules = sourceFiles
    .map((path) => [path, readFileSync(path, 'utf8')])
    .filter(
      ([path, source]) =>
        Object.values(widgetModules).includes(path) || /@option|@fires/.test(source),
    )
    .map(([path, source]) =>
      analyzerTs.createSourceFile(path, asLit(source), analyzerTs.ScriptTarget.ES2022, true),
    );
  return create({ modules, plugins: [...litPlugin(), ownFacts] });
}

/** Each element with all that it inherits, under a path that a user of the package can import. */
export function manifestOf(program) {
  const analysed = analyse();
  const entries = new Map();
  for (const { path, declarations } of analysed.modules) {
    for (const element of declarations.filter(({ tagName }) => tagName)) {
      element.members = element.members?.filter(isPublic) ?? [];
      spellOutTypes(element, path, program);
      entries.set(entryOf(path), [...(entries.get(entryOf(path)) ?? []), element]);
    }
  }
  const modules = [...entries].map(([path, declarations]) => ({
    kind: 'javascript-module',
    path,
    declarations,
    exports: declarations.flatMap(({ name, tagName }) => [
      { kind: 'js', name, declaration: { name, module: path } },
      { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
    ]),
  }));
  // These would point at modules that cannot be imported.
  const INTERNAL = ['inheritedFrom', 'superclass', 'mixins'];
  const withoutInternal = (key, value) => (INTERNAL.includes(key) ? undefined : value);
  return JSON.stringify({ ...analysed, modules }, withoutInternal, 2);
}
