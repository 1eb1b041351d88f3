// Lays out the element reference: a section for each element, and then what several of them share.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { slug } from 'github-slugger';
import { format, resolveConfig } from 'prettier';
import { withLinks } from './links.js';
import { blocksOf, code, factsOf, listOf, tableOf } from './tables.js';

export const PAGE = fileURLToPath(new URL('../../docs/elements.md', import.meta.url));
export const COMMAND = 'npm run build && node scripts/reference.js';

const OPENING = `# Element reference

<!-- Do not edit this page. Change the doc comments in src/, and run: ${COMMAND} -->

This page lists every Boardlets element, with all that you can set on it. Use it when you write or
change a widget's HTML yourself. What several elements have in common is listed once, at the end, and
each element links to the lists that apply to it.

- **Attributes** are the settings that you write in the opening tag. For one that takes \`on\` or
  \`off\`, the name alone means \`on\`, and \`true\` and \`false\` work too. The largest values
  allowed are in [Limits](limits.md).
- **Properties, methods and events** are for JavaScript, as [Scripting](scripting.md) explains.
- **Parts and CSS properties** change how a widget looks, as [Theming](theming.md) explains.

Your page must [load a script](loading.md) before these elements work. Always write the closing tag.
In Markdown or a WordPress post, wrap the element in a \`<div>\`, with no blank lines or indentation
inside it. [Embedding](embedding.md) has the steps for each platform, and [Playing](playing.md)
describes what your readers can do.`;

const hasAttribute = ({ attributes = [] }, name) => attributes.some((each) => each.name === name);
const isWidget = ({ events = [] }) => events.some(({ name }) => name === 'widget-error');
const tagged = (pattern) => (element) => pattern.test(element.tagName);

/** Widest first. A fact goes to the first group in which every element has it word for word. */
const GROUPS = [
  ['Every widget', isWidget],
  ['Every board', tagged(/-board$/)],
  ['Every puzzle', tagged(/-(puzzle|question)$/)],
  ['Generated puzzles', (element) => hasAttribute(element, 'difficulty')],
  ['Both Empires elements', tagged(/^empires-/)],
  ['Both L-game elements', tagged(/^l-game-/)],
];

const titleOf = ({ tagName }) => code(`<${tagName}>`);
const linkTo = (heading) => `[${heading}](#${slug(heading)})`;
const isSame = (a, b) => a.head === b.head && a.text === b.text;

export function readElements() {
  const manifest = readFileSync(new URL('../../custom-elements.json', import.meta.url), 'utf8');
  return JSON.parse(manifest).modules.flatMap(({ declarations }) => declarations);
}

/** Moves the facts that a group has in common out of its elements' own sections. */
function share(sections, [title, isMember]) {
  const members = sections.filter(({ element }) => isMember(element));
  const facts = members[0].facts.filter((fact) =>
    members.every((member) => member.facts.some((other) => isSame(fact, other))),
  );
  for (const member of members) {
    member.facts = member.facts.filter((fact) => !facts.some((other) => isSame(fact, other)));
    member.groups.unshift(title);
  }
  const names = members.map(({ element }) => linkTo(titleOf(element)));
  return [`## ${title}`, `This section applies to ${listOf(names)}.`, ...blocksOf(facts)];
}

function conflictsOf(element) {
  if (!hasAttribute(element, 'difficulty')) return [];
  const names = element.attributes.filter(({ generated }) => generated).map(({ name }) => name);
  const given = listOf([...names, '<puzzle-choice>'].map(code), 'disjunction');
  return [
    `A generated puzzle makes its own question, so it is an error to give \`seed\`, \`difficulty\` or \`daily\` together with ${given}.`,
  ];
}

const sectionOf = ({ element, facts, groups }) => [
  `## ${titleOf(element)}`,
  element.description,
  '<!-- live -->',
  element.example,
  ...(groups.length > 0
    ? [`What it shares with other elements is listed under ${listOf(groups.map(linkTo))}.`]
    : []),
  ...conflictsOf(element),
  ...blocksOf(facts),
];

const summaryOf = ({ description }) =>
  description.split(/(?<=\.)\s/)[0].replace(/^This element/, 'It');

/** The whole of docs/elements.md. */
export async function referenceOf(elements) {
  const sorted = elements.toSorted(
    (a, b) => isWidget(b) - isWidget(a) || (a.tagName < b.tagName ? -1 : 1),
  );
  const sections = sorted.map((element) => ({ element, facts: factsOf(element), groups: [] }));
  const shared = GROUPS.flatMap((group) => share(sections, group));
  const index = tableOf(
    ['Element', 'What it does'],
    sorted.map((element) => [linkTo(titleOf(element)), summaryOf(element)]),
  );
  const body = withLinks([index, ...sections.flatMap(sectionOf), ...shared].join('\n\n'));
  return format(`${OPENING}\n\n${body}`, { ...(await resolveConfig(PAGE)), filepath: PAGE });
}
