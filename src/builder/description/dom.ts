import type { Warning } from '../../core/warnings.js';
import type { Attributes } from '../../kit/editor/editor.js';
import { nextTask } from '../tasks.js';
import { entriesOf, isPuzzle, isText, isWidget, partTagOf, widgetsIn } from './description.js';
import type { Description } from './description.js';

/** A widget from the page's other script. */
export type LiveWidget = HTMLElement & {
  readonly state: object | null;
  readonly error: object | null;
  readonly warnings: Warning[];
  readonly updateComplete: Promise<boolean>;
  sync(): unknown;
};

function create(tag: string, attributes: Attributes, text = ''): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of entriesOf(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

export function buildElement({
  tag,
  attributes,
  prompt,
  parts = [],
  items = [],
}: Description): HTMLElement {
  if (isText(tag)) return create(tag, attributes, prompt);
  const element = create(tag, attributes);
  if (prompt?.trim() && isPuzzle(tag)) element.append(create('puzzle-prompt', {}, prompt));
  element.append(
    ...parts.map((part) => create(partTagOf(tag), part.attributes, part.text)),
    ...items.map(buildElement),
  );
  return element;
}

/** Builds a widget, and has each one in it set up its game or puzzle in a task of its own. */
export async function prepareElement(
  description: Description,
  signal: AbortSignal,
): Promise<HTMLElement> {
  await nextTask(signal);
  const element = buildElement(description);
  for (const widget of [...widgetsIn(element), element]) {
    // Any getter makes the model, which the widget then keeps. This one does no more than that.
    if (isWidget(widget.localName)) Reflect.get(widget, 'warnings');
    await nextTask(signal);
  }
  return element;
}
