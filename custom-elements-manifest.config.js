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
  globs: ['src/elements/**/*.ts', 'src/ui/*-widget.ts', 'src/ui/widget.ts'],
  litelement: true,
  plugins: [publicSurface],
};
