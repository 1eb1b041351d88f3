// Turns the lists in one element's manifest entry into the rows of Markdown tables.

export const code = (text) => `\`${text}\``;

export const listOf = (words, type = 'conjunction') =>
  new Intl.ListFormat('en-GB', { type }).format(words);

/** A default is either a value, or a phrase that starts with a capital or holds code of its own. */
const defaultOf = (text) => (/^[A-Z]|`/.test(text) ? text : code(text));

/** The words that an attribute takes, if it has a fixed set of them. */
function valuesOf({ type }) {
  const kinds = type.text.split(' | ');
  const words = kinds.flatMap((kind) => /^(?:'.+'|\d+)$/.exec(kind)?.[0].replaceAll("'", '') ?? []);
  // The compiler's order changes with unrelated code.
  words.sort();
  return kinds.includes('boolean') ? ['on', 'off', ...words] : words;
}

function attributeRow(attribute) {
  const { name, fieldName, description } = attribute;
  const values = valuesOf(attribute).map(code);
  const usualName = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const sentences = [
    values.some((value) => !description.includes(value)) &&
      `Write ${listOf(values, 'disjunction')}.`,
    fieldName !== usualName && `Its property is named ${code(fieldName)}.`,
  ].filter(Boolean);
  // A pointer to further reading stays last.
  const [text, ...pointer] = description.split(/\s(?=See\sdocs\/)/);
  const fallback = attribute.default ? defaultOf(attribute.default) : 'None';
  return [code(name), fallback, [text, ...sentences, ...pointer].join(' ')];
}

function methodRow({ name, parameters = [], description }) {
  const names = parameters.map((each) => (each.optional ? `${each.name}?` : each.name));
  return [code(`${name}(${names.join(', ')})`), description];
}

const plainRow = ({ name, description }) => [code(name), description];

const cssRow = ({ name, description, default: value }) => [
  code(name),
  value ? `${description} By default it is ${code(value)}.` : description,
];

const TABLES = [
  {
    head: ['Attribute', 'Default', 'What it does'],
    rows: ({ attributes = [] }) => attributes.map(attributeRow),
  },
  {
    head: ['Read-only property', 'What it holds'],
    rows: ({ members }) => members.filter(({ readonly }) => readonly).map(plainRow),
  },
  {
    head: ['Method', 'What it does'],
    rows: ({ members }) => members.filter(({ kind }) => kind === 'method').map(methodRow),
  },
  { head: ['Event', 'When it fires'], rows: ({ events = [] }) => events.map(plainRow) },
  { head: ['Part', 'What it is'], rows: ({ cssParts = [] }) => cssParts.map(plainRow) },
  {
    head: ['CSS property', 'What it sets'],
    rows: ({ cssProperties = [] }) => cssProperties.map(cssRow),
  },
];

const lineOf = (cells) =>
  `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;

const headOf = (head) => `${lineOf(head)}\n${lineOf(head.map(() => '---'))}`;

export const tableOf = (head, rows) => [headOf(head), ...rows.map(lineOf)].join('\n');

/** Each thing that there is to say about an element: its `text`, and the `head` of its table. */
export const factsOf = (element) => [
  ...(element.slots ?? []).map(({ description }) => ({ head: '', text: description })),
  ...TABLES.flatMap(({ head, rows }) =>
    rows(element).map((row) => ({ head: headOf(head), text: lineOf(row) })),
  ),
];

/** The facts as Markdown blocks: what the element may hold, and then one table of each kind. */
export const blocksOf = (facts) =>
  [...new Set(facts.map(({ head }) => head))].map((head) => {
    const lines = facts.filter((fact) => fact.head === head).map(({ text }) => text);
    return [head, ...lines].join('\n').trim();
  });
