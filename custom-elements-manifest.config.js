import { resolve } from 'node:path';
import ts from 'typescript';

const isPublic = (member) => !member.static && (member.privacy ?? 'public') === 'public';

/** The package ships `dist/esm`, not `src`. */
const shippedPath = (path) => path.replace(/^\/?src\/(.*)\.[jt]s$/, 'dist/esm/$1.js');

/** The names of the classes that have a tag, and of their ancestors. */
function elementClasses(declarations) {
  const byName = new Map(declarations.map((declaration) => [declaration.name, declaration]));
  const lineage = (declaration) =>
    declaration ? [declaration.name, ...lineage(byName.get(declaration.superclass?.name))] : [];
  return new Set(declarations.filter(({ tagName }) => tagName).flatMap(lineage));
}

/** What an `Option<…>` takes: its words if it has a fixed set, and otherwise text as well. */
function allowedValues(type, checker) {
  const kinds = (type.isUnion() ? type.types : [type]).filter((kind) => !kind.isIntersection());
  const names = kinds
    .map((kind) => checker.typeToString(kind).replaceAll('"', "'"))
    .filter((name) => name !== 'null' && name !== 'undefined')
    .map((name) => (name === 'true' || name === 'false' ? 'boolean' : name));
  return [...new Set(kinds.some((kind) => kind.isLiteral()) ? names : [...names, 'string'])];
}

/** Spells out each option's type. The analyzer only copies the source, so the compiler is asked. */
const optionTypes = {
  name: 'option-types',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
    const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve());
    const program = ts.createProgram(fileNames, options);
    const checker = program.getTypeChecker();
    for (const { path, declarations } of manifest.modules) {
      for (const { name, attributes = [], members = [] } of declarations) {
        if (attributes.length === 0) continue;
        const file = checker.getSymbolAtLocation(program.getSourceFile(resolve(path)));
        const symbol = checker.tryGetMemberInModuleExports(name, file);
        const instance = symbol && checker.getDeclaredTypeOfSymbol(symbol);
        for (const attribute of attributes) {
          const property = instance?.getProperty(attribute.fieldName);
          if (!property) continue;
          const text = allowedValues(checker.getTypeOfSymbol(property), checker).join(' | ');
          const field = members.find((member) => member.name === attribute.fieldName);
          attribute.type = field.type = { text };
        }
      }
    }
  },
};

/** Keeps what a user of the package can reach. By now each tag holds all that it inherits. */
const publicSurface = {
  name: 'public-surface',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const kept = elementClasses(manifest.modules.flatMap((module) => module.declarations));
    for (const module of manifest.modules) {
      module.exports = module.exports.filter(({ declaration }) => kept.has(declaration.name));
      module.declarations = module.declarations.filter(({ name }) => kept.has(name));
      for (const declaration of module.declarations) {
        declaration.members &&= declaration.members.filter(isPublic);
      }
    }
    const modules = manifest.modules.filter(({ declarations }) => declarations.length > 0);
    manifest.modules = JSON.parse(JSON.stringify(modules), (key, value) =>
      key === 'path' || key === 'module' ? shippedPath(value) : value,
    );
  },
};

export default {
  globs: ['src/{kit,subjects,lessons}/**/*.ts'],
  litelement: true,
  plugins: [optionTypes, publicSurface],
};
