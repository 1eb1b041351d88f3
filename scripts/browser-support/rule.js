// An ESLint rule that refuses what a given browser lacks: built-ins, DOM APIs, events and CSS.
// The ready-made plugins see neither the type of a receiver nor the CSS in a template.
import { featuresOfCss } from './css.js';
import { data, entryAt, lacking } from './data.js';

const { api, javascript, html } = data;

const entryOf = (name) =>
  entryAt(javascript.builtins, name) ??
  entryAt(api, name) ??
  entryAt(javascript.builtins.Intl, name);

const eventNamed = (type) =>
  [api.Element, api.HTMLElement, api.Document, api.Window]
    .map((owner) => entryAt(owner, `${type}_event`))
    .find(Boolean);

/** The names of a type and of all that it extends, nearest first. */
function namesOf(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((each) => namesOf(each, checker));
  const apparent = checker.getApparentType(type);
  const declared = apparent.target ?? apparent;
  const bases = declared.getBaseTypes() ?? [];
  const name = declared.getSymbol()?.name.replace(/^Readonly|Constructor$/, '') ?? '';
  return [name, ...bases.flatMap((base) => namesOf(base, checker))];
}

export const rule = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create(context) {
    const { sourceCode } = context;
    const { program, getTypeAtLocation } = sourceCode.parserServices;
    const checker = program.getTypeChecker();

    function check(where, name, feature, prefixes) {
      const browsers = lacking(feature, context.options[0], prefixes);
      if (browsers.length === 0) return;
      context.report({ ...where, message: `“${name}” is missing from ${browsers.join(', ')}.` });
    }

    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((each) =>
        program.isSourceFileDefaultLibrary(each.getSourceFile()),
      );

    function checkMember(owner, key) {
      const type = checker.getNonNullableType(getTypeAtLocation(owner));
      if (!isBuiltIn(checker.getApparentType(type).getProperty(key.name))) return;
      const feature =
        entryAt(entryOf(owner.name), `${key.name}_static`) ??
        namesOf(type, checker)
          .map((name) => entryAt(entryOf(name), key.name))
          .find(Boolean);
      check({ node: key }, key.name, feature);
    }

    return {
      'MemberExpression[computed=false][property.type=Identifier]': ({ object, property }) =>
        checkMember(object, property),
      'ObjectPattern > Property[computed=false][key.type=Identifier]': ({ parent, key }) =>
        checkMember(parent, key),

      'Program:exit'() {
        const { through, variables } = sourceCode.scopeManager.globalScope;
        for (const use of [...through, ...variables.flatMap(({ references }) => references)]) {
          const { name } = use.identifier;
          if (!use.isValueReference) continue;
          check({ node: use.identifier }, name, entryOf(name) ?? entryAt(api.Window, name));
        }
      },

      CallExpression({ callee, arguments: [type] }) {
        if ((callee.property ?? callee).name !== 'addEventListener') return;
        check({ node: type }, type.value, eventNamed(type.value));
      },

      'TaggedTemplateExpression[tag.name=css]'({ quasi }) {
        const text = quasi.quasis.map(({ value }) => value.cooked).join('var(--gap)');
        for (const { line, feature } of featuresOfCss(text)) {
          check({ loc: { line: quasi.loc.start.line + line - 1, column: 0 } }, ...feature);
        }
      },

      'TaggedTemplateExpression[tag.name=html] > TemplateLiteral > TemplateElement'(node) {
        const { raw } = node.value;
        for (const [, type] of raw.matchAll(/@(\w+)=/g)) check({ node }, type, eventNamed(type));
        for (const [, tag] of raw.matchAll(/<(\w+)(?![\w-])/g)) {
          check({ node }, `<${tag}>`, entryAt(html.elements, tag));
        }
      },
    };
  },
};
