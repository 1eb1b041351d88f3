// Finds the features that a style sheet uses.
import { parse, walk } from 'css-tree';
import { data, entryAt } from './data.js';

const { properties, selectors, types, 'at-rules': atRules } = data.css;

/** A function stands among the types, at any depth: `types.color['color-mix']`. The shallowest wins. */
function functionNamed(name, entries = [types]) {
  if (entries.length === 0) return undefined;
  const inner = (entry) =>
    Object.entries(entry).flatMap(([key, value]) => (key === '__compat' ? [] : [value]));
  return (
    entries.map((entry) => entryAt(entry, name)).find(Boolean) ??
    functionNamed(name, entries.flatMap(inner))
  );
}

function unitNamed(unit) {
  if (/^cq(w|h|i|b|min|max)$/.test(unit)) return types.length.container_query_length_units;
  return entryAt(types.length, unit);
}

/** The prefixes under which a block also declares a property. */
const prefixesOf = ({ property }, block) =>
  ['-webkit-', '-moz-'].filter((prefix) =>
    block?.children.some((other) => other.property === prefix + property),
  );

/** Each feature, as `[name, entry, prefixes]`, with the line that it is on. */
export function featuresOfCss(text) {
  const found = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const { type, name } = node;
    // What stands in `@supports` is an extra, for the browsers that have it.
    if (type === 'Atrule' && name === 'supports') return walk.skip;
    const add = (...feature) => found.push({ line: node.loc.start.line, feature });
    const { declaration, block, rule } = this;
    // A browser is meant to skip a prefixed name that is not its own.
    if (/^-\w/.test(node.property ?? declaration?.property ?? '')) return;
    // It also skips the fonts in a list that it does not know.
    if (declaration?.property === 'font-family') return;
    if (type === 'Declaration') {
      add(node.property, entryAt(properties, node.property), prefixesOf(node, block));
    } else if (type === 'Identifier' && declaration && !this.function) {
      const { property } = declaration;
      const entry = entryAt(properties, property, name);
      // The data gives no prefix for the values of a prefixed property.
      if (prefixesOf(declaration, block).length === 0) add(`${property}: ${name}`, entry);
    } else if (type === 'Function') add(`${name}()`, functionNamed(name));
    else if (type === 'Dimension') add(node.unit, unitNamed(node.unit));
    else if (type.startsWith('Pseudo')) add(`:${name}`, entryAt(selectors, name));
    else if (type === 'Atrule') add(`@${name}`, entryAt(atRules, name));
    else if (type === 'Feature') add(name, entryAt(atRules.media, name));
    // The parser takes a nested rule that does not start with `&` for raw text.
    else if (rule && (type === 'Rule' || (type === 'Raw' && node.value.includes('{')))) {
      add('nesting', selectors.nesting);
    }
  });
  return found;
}
