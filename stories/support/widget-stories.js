// Everything that the stories of one element need, drawn from custom-elements.json.
import { html } from 'lit';
import manifest from '../../custom-elements.json';

const declarations = manifest.modules.flatMap((module) => module.declarations);

/** Every element's events, since those of a set's puzzles bubble through it. */
const eventNames = new Set(
  declarations.flatMap(({ events = [] }) => events.map(({ name }) => name)),
);

const quoted = (value) => `"${String(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;

/** The HTML that an author would write for these args. */
function markupOf(tag, { children, ...args }) {
  const given = Object.entries(args).filter(([, value]) => value !== undefined && value !== '');
  const isStyle = ([name]) => name.startsWith('--');
  const style = given.filter(isStyle).map((entry) => entry.join(': '));
  const attributes = given.filter((entry) => !isStyle(entry));
  if (style.length > 0) attributes.push(['style', style.join('; ')]);
  const opening = [tag, ...attributes.map(([name, value]) => `${name}=${quoted(value)}`)].join(' ');
  return `<${opening}>${children ? `\n${children}\n` : ''}</${tag}>`;
}

/** Lists the events that bubble out of the markup, newest first. */
function withEventLog(markup) {
  const list = Object.assign(document.createElement('ol'), { reversed: true, tabIndex: 0 });
  const stage = document.createElement('div');
  const record = ({ type, detail }) => {
    const item = document.createElement('li');
    item.textContent = `${type} ${JSON.stringify(detail)}`;
    list.prepend(item);
  };
  for (const name of eventNames) stage.addEventListener(name, record);
  stage.innerHTML = markup;
  return html`${stage}
    <div class="event-log" lang="en"><strong>Events</strong>${list}</div>`;
}

/** The values of a type such as `'open' | 'hidden'`; null if it has no fixed set of them. */
function wordsOf(type = '') {
  if (type.includes('boolean')) return ['on', 'off'];
  const words = type.split(' | ').map((word) => /^(?:'(.+)'|(\d+))$/.exec(word));
  return words.every(Boolean) ? words.map(([, text, digits]) => text ?? digits) : null;
}

function argTypesOf(element, choices) {
  const rows = (items = [], category, describe) =>
    items.map((item) => {
      const { key = item.name, ...rest } = describe(item);
      return [
        key,
        { name: item.name, description: item.description, table: { category }, ...rest },
      ];
    });
  // A part or an event may share its name with an attribute, so these get keys of their own.
  const reference = (items, category) =>
    rows(items, category, ({ name }) => ({ key: `${category} ${name}`, control: false }));
  const control = ({ name, type }) => {
    const options = choices[name] ?? wordsOf(type?.text);
    return options ? { control: 'select', options } : { control: 'text' };
  };
  const children = { name: 'children', description: 'The HTML inside the element.' };
  return Object.fromEntries([
    ...rows(element.attributes, 'attributes', control),
    ...rows([children], 'content', control),
    ...rows(element.cssProperties, 'CSS properties', control),
    ...reference(element.events, 'events'),
    ...reference(
      element.members.filter((member) => !member.attribute),
      'state and methods',
    ),
    ...reference(element.cssParts, 'parts'),
  ]);
}

/**
 * Spread this into a story file's default export; each story then only lists its `args`:
 * attributes, CSS properties, and `children` for the HTML inside.
 * `choices` gives a menu to an attribute whose values the manifest does not list.
 */
export function widgetStories(tag, choices = {}) {
  const element = declarations.find(({ tagName }) => tagName === tag);
  if (!element) throw new Error(`<${tag}> is not in custom-elements.json. Run npm run build.`);
  const argTypes = argTypesOf(element, choices);
  return {
    argTypes,
    render: (args) => withEventLog(markupOf(tag, args)),
    parameters: {
      docs: {
        description: { component: element.description },
        source: { language: 'html', transform: (_, { args }) => markupOf(tag, args) },
        story: { autoplay: true },
      },
    },
  };
}

/** A story's `play`: brings the widget to a state that attributes cannot describe. */
export const afterRender =
  (act) =>
  async ({ canvasElement }) => {
    const widget = [...canvasElement.querySelectorAll('*')].find((element) => element.shadowRoot);
    await widget.updateComplete;
    await act(widget);
  };

/** Clicks parts of a widget in turn, as a reader would. */
export async function click(widget, ...selectors) {
  for (const selector of selectors) {
    widget.shadowRoot.querySelector(selector).click();
    await widget.updateComplete;
  }
}

/** Types into one of a widget's fields, counted from 0. */
export async function type(widget, field, text) {
  const input = widget.shadowRoot.querySelectorAll('input')[field];
  input.value = text;
  input.dispatchEvent(new Event('input'));
  await widget.updateComplete;
}

/** A puzzle's `play`: gives these answers in turn. */
export const answering = (...answers) =>
  afterRender((puzzle) => answers.forEach((answer) => puzzle.answer(answer)));

/** A puzzle's `play`: asks for hints. */
export const hinting = (count) =>
  afterRender(async (puzzle) => {
    for (let asked = 0; asked < count; asked++)
      await press(puzzle, asked > 0 ? 'next-hint' : 'hint');
  });

/** Presses the button that is labelled with this message, in the widget's language. */
export async function press(widget, key) {
  const buttons = [...widget.shadowRoot.querySelectorAll('button')];
  const button = buttons.find(({ textContent }) => textContent.trim().startsWith(widget.t(key)));
  if (!button) throw new Error(`There is no button “${widget.t(key)}”.`);
  button.click();
  await widget.updateComplete;
}
