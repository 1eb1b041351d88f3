import type { Warning } from '../../core/warnings.js';
import type { Attributes } from '../../kit/editor/editor.js';
import { plainText } from '../../kit/editor/words.js';
import { nextTask } from '../../kit/next-task.js';
import {
  entriesOf,
  isPuzzle,
  isWidget,
  partTagOf,
  widgetsIn,
  type Description,
} from './description.js';
import { loadLanguagesOf } from './languages.js';
import { blockNodes, innerNodes, type ProseNode } from './words.js';

/** A widget from the page's other script. */
export type LiveWidget = HTMLElement & {
  readonly state: object | null;
  readonly error: object | null;
  readonly warnings: Warning[];
  readonly updateComplete: Promise<boolean>;
  sync(): unknown;
  accompanied?(): unknown;
};

function create(tag: string, attributes: Attributes, children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of entriesOf(attributes)) element.setAttribute(name, value);
  // These are shown in frames and in the builder, which a link must not lead away from.
  if (element instanceof HTMLAnchorElement) [element.target, element.rel] = ['_blank', 'noopener'];
  element.append(...children);
  return element;
}

const buildProse = (nodes: ProseNode[]): (Node | string)[] =>
  nodes.map((node) =>
    typeof node === 'string' ? node : create(node.tag, node.attributes, buildProse(node.children)),
  );

/** One item of a set, which may be several paragraphs. */
function buildItem(item: Description): (Node | string)[] {
  const { tag, attributes, prompt } = item;
  if (tag === 'p') return buildProse(blockNodes(prompt, attributes));
  return [tag === 'h2' ? create(tag, attributes, [plainText(prompt)]) : buildElement(item)];
}

export function buildElement(description: Description): HTMLElement {
  const { tag, attributes, prompt, parts = [], items = [] } = description;
  const isAsked = isPuzzle(tag) && plainText(prompt).trim();
  return create(tag, attributes, [
    ...(isAsked ? [create('puzzle-prompt', {}, buildProse(innerNodes(prompt)))] : []),
    ...parts.map((part) =>
      create(partTagOf(tag), part.attributes, buildProse(innerNodes(part.text).filter(Boolean))),
    ),
    ...items.flatMap(buildItem),
  ]);
}

/** The heading that stands above a lesson, if it has a title. */
export const buildTitle = ({ title }: Description, tag: string): HTMLElement[] =>
  title?.trim() ? [create(tag, {}, [title])] : [];

/** Builds a widget in its language, and has each one in it set up its game or puzzle in a task of its own. */
export async function prepareElement(
  description: Description,
  signal: AbortSignal,
): Promise<HTMLElement> {
  await loadLanguagesOf(description);
  await nextTask(signal);
  const element = buildElement(description);
  for (const widget of [...widgetsIn(element), element]) {
    // Any getter makes the model, which the widget then keeps. This one does no more than that.
    if (isWidget(widget.localName)) Reflect.get(widget, 'warnings');
    await nextTask(signal);
  }
  return element;
}
