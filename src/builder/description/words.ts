// The formatting that prose may have. Whatever is not named here cannot get into a page.
import { isRecord } from '../../core/save.js';
import type { Attributes } from '../../kit/editor/editor.js';
import type { Block, Span, Words } from '../../kit/editor/words.js';
import { problem } from './problems.js';

export const REF_ATTRIBUTES = ['for', 'at', 'moves', 'arrows', 'highlights', 'ghost'];

/** A web or mail address, or a place on the page's own site. */
export const isSafeHref = (href: string): boolean =>
  /^(https?:\/\/|mailto:|\/(?![/\\])|#)[^\s\p{Cc}]*$/iu.test(href);

/** Spaces as HTML would show them. XML allows no control codes. */
const spaced = (text: string): string => text.replace(/[ \p{Cc}]+/gu, ' ');

export const oneLine = (text: string): string => spaced(text).replace(/^ | $/g, '');

export const shortened = (text: string, longest: number): string =>
  text.length > longest ? `${text.slice(0, longest)}…` : text;

export const blocksOf = (words: Words = ''): Block[] =>
  typeof words === 'string' ? [{ spans: [{ text: words }] }] : words;

const targetOf = ({ href, ref }: Span) => JSON.stringify([href, ref]);
const styleOf = (span: Span) => JSON.stringify([span.em, span.strong, targetOf(span)]);

function tidySpans(spans: readonly Span[]): Span[] {
  const tidy: Span[] = [];
  for (const span of spans) {
    const last = tidy.at(-1);
    const text = spaced(span.text).replace(last && !last.text.endsWith(' ') ? '' : /^ /, '');
    if (last && styleOf(last) === styleOf(span)) last.text += text;
    else if (text) tidy.push({ ...span, text });
  }
  if (tidy.at(-1)?.text === ' ') tidy.pop();
  const last = tidy.at(-1);
  if (last) last.text = last.text.replace(/ $/, '');
  return tidy;
}

/** The shortest form of some prose, which is a string wherever that can hold it. */
export function tidyWords(words: Words = ''): Words {
  const blocks = blocksOf(words)
    .map((block) => ({ ...block, spans: tidySpans(block.spans) }))
    .filter(({ spans }) => spans.some(({ text }) => text.trim()));
  if (blocks.length === 0) return '';
  const [{ list, spans }] = blocks;
  const isPlain = spans.every((span) => styleOf(span) === styleOf({ text: '' }));
  return blocks.length === 1 && !list && isPlain ? spans[0].text : blocks;
}

export const refsIn = (words?: Words): Attributes[] =>
  blocksOf(words).flatMap(({ spans }) => spans.flatMap(({ ref }) => (ref ? [ref] : [])));

/** The same prose with each reference changed. One that `change` drops leaves its words behind. */
export function withRefs(words: Words, change: (ref: Attributes) => Attributes | undefined): Words {
  if (typeof words === 'string') return words;
  const changed = (span: Span) => ({ ...span, ref: span.ref && change(span.ref) });
  return tidyWords(words.map((block) => ({ ...block, spans: block.spans.map(changed) })));
}

function checkRef(ref: unknown): Attributes {
  if (!isRecord(ref)) throw problem('bad-description');
  for (const [name, value] of Object.entries(ref)) {
    if (!REF_ATTRIBUTES.includes(name))
      throw problem('unknown-attribute', { tag: 'move-ref', text: name });
    if (typeof value !== 'string') throw problem('bad-description');
  }
  return { ...ref } as Attributes;
}

function checkSpan(data: unknown): Span {
  if (!isRecord(data) || typeof data.text !== 'string') throw problem('bad-description');
  const span: Span = { text: data.text };
  if (data.em) span.em = true;
  if (data.strong) span.strong = true;
  if (typeof data.href === 'string') {
    if (!isSafeHref(data.href)) throw problem('bad-href', { text: data.href });
    span.href = data.href;
  } else if (data.ref !== undefined) span.ref = checkRef(data.ref);
  return span;
}

/** Copies untrusted prose. */
export function checkWords(data: unknown): Words {
  if (typeof data === 'string') return data;
  if (!Array.isArray(data)) throw problem('bad-description');
  return data.map((block: unknown): Block => {
    if (!isRecord(block) || !Array.isArray(block.spans)) throw problem('bad-description');
    const { list } = block;
    const spans = block.spans.map(checkSpan);
    if (list === undefined) return { spans };
    if (list !== 'ul' && list !== 'ol') throw problem('bad-description');
    return { list, spans };
  });
}

/** Prose as the elements that show it. */
export type ProseNode = string | { tag: string; attributes: Attributes; children: ProseNode[] };

const node = (tag: string, children: ProseNode[], attributes: Attributes = {}): ProseNode => ({
  tag,
  attributes,
  children,
});

/** Neighbours with the same key, together. */
export function runsOf<T>(list: readonly T[], keyOf: (each: T) => unknown): T[][] {
  const runs: T[][] = [];
  for (const each of list) {
    const run = runs.at(-1);
    if (run && keyOf(run[0]) === keyOf(each)) run.push(each);
    else runs.push([each]);
  }
  return runs;
}

function styled({ text, em, strong }: Span): ProseNode {
  const inner = em ? node('em', [text]) : text;
  return strong ? node('strong', [inner]) : inner;
}

const inlineNodes = ({ spans }: Block): ProseNode[] =>
  runsOf(spans, targetOf).flatMap((run) => {
    const [{ href, ref }] = run;
    if (href) return node('a', run.map(styled), { href });
    return ref ? node('move-ref', run.map(styled), ref) : run.map(styled);
  });

/** Paragraphs and lists, each with these attributes. */
export const blockNodes = (words?: Words, attributes?: Attributes): ProseNode[] =>
  runsOf(blocksOf(tidyWords(words)), ({ list }) => list).flatMap((run) => {
    const [{ list }] = run;
    if (!list) return run.map((block) => node('p', inlineNodes(block), attributes));
    const items = run.map((block) => node('li', inlineNodes(block)));
    return node(list, items, attributes);
  });

/** For within an element of ours, where a lone paragraph needs no tag. */
export function innerNodes(words?: Words): ProseNode[] {
  const blocks = blocksOf(tidyWords(words));
  return blocks.length === 1 && !blocks[0].list ? inlineNodes(blocks[0]) : blockNodes(words);
}
