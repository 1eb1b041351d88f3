// Puts widgets on the page, and reads them as a person would: by labels, roles and public parts.
import { fixture } from '@open-wc/testing';
import { letItSpeak, settled } from './clock.js';

const EVENTS = [
  'before-move',
  'move',
  'position-change',
  'game-over',
  'puzzle-answer',
  'puzzle-complete',
  'set-complete',
  'widget-error',
];
const logs = new WeakMap();

// Listening on the document shows that the events bubble and leave shadow trees.
for (const type of EVENTS) {
  document.addEventListener(type, (event) => {
    const [source] = event.composedPath();
    logs.set(source, [...(logs.get(source) ?? []), [type, event.detail]]);
  });
}

/** The `[type, detail]` of each event that a widget has fired since the last call. */
export function takeEvents(widget) {
  const log = logs.get(widget) ?? [];
  logs.delete(widget);
  return log;
}

/** Adds markup to the page until the test ends, and returns its first element. */
export async function mount(markup) {
  const { firstElementChild } = await fixture(`<div>${markup}</div>`);
  await settled();
  return firstElementChild;
}

export const markup = (tag, attributes = {}, children = '') =>
  `<${tag} ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ')}>${children}</${tag}>`;

/** Sets attributes, or removes those given as null. */
export async function change(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  await settled();
}

export const all = (widget, selector) => [...widget.shadowRoot.querySelectorAll(selector)];

export const parts = (widget, name) => all(widget, `[part~="${name}"]`);

function words(node) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || getComputedStyle(node).display === 'none') return '';
  const assigned = node.assignedNodes?.() ?? [];
  const children = assigned.length > 0 ? assigned : (node.shadowRoot ?? node).childNodes;
  return [...children].map(words).join(' ');
}

/** The text that is really rendered, through slots and shadow trees. */
export const textOf = (element) => words(element).replace(/\s+/g, ' ').trim();

/** The text of a part, or null if the widget does not show it. */
export const partText = (widget, name) => parts(widget, name).map(textOf)[0] ?? null;

export const status = (widget) => partText(widget, 'status');

/** What a screen reader is given to say, since it last spoke. */
export async function spoken(widget) {
  await letItSpeak();
  return all(widget, '[aria-live]').map(textOf).join();
}

export const labelOf = (element) => element.getAttribute('aria-label') ?? textOf(element);

export const focused = (widget) => labelOf(widget.shadowRoot.activeElement);

export function button(widget, label) {
  const buttons = all(widget, 'button');
  const found = buttons.find((each) => labelOf(each) === label);
  if (!found) throw new Error(`No button “${label}” among: ${buttons.map(labelOf).join(' | ')}`);
  return found;
}

export const isEnabled = (widget, label) =>
  button(widget, label).getAttribute('aria-disabled') !== 'true';

/** Whether a widget shows this button, ready to be pressed. */
export const offers = (widget, label) =>
  buttonLabels(widget).includes(label) && isEnabled(widget, label);

export const buttonLabels = (widget) => parts(widget, 'button').map(labelOf);

const nameOf = (gridCell) => labelOf(gridCell).split(',')[0];

export const cell = (widget, name) => parts(widget, 'cell').find((each) => nameOf(each) === name);

/** The names of the cells whose label has this note, such as `available`. */
export const cellsWith = (widget, note) =>
  parts(widget, 'cell')
    .filter((each) => labelOf(each).split(', ').includes(note))
    .map(nameOf)
    .join(' ');

export const selectedCells = (widget) => cellsWith(widget, 'chosen');

/** A puzzle's choice, by its letter. */
export const choice = (puzzle, letter) =>
  parts(puzzle, 'choice').find((each) => labelOf(each).startsWith(`${letter}:`));

export const moveList = (board) => all(board, '[part~="moves"] button');
