// Renders a page of Markdown as GitHub would, with live examples and links that suit the site.
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import Slugger from 'github-slugger';
import MarkdownIt from 'markdown-it';
import { siteLink } from './addresses.js';
import { codeBlock, liveExample } from './code.js';
import { commentsBefore } from './comments.js';

const markdown = new MarkdownIt({ html: true });
const { rules } = markdown.renderer;
const { escapeHtml } = markdown.utils;

/** A table with a longer cell than this is prose, and a phone shows its rows one under another. */
const SHORT_CELL = 36;

const textOf = ({ children }) =>
  children
    .filter(({ type }) => ['text', 'code_inline', 'softbreak'].includes(type))
    .map(({ type, content }) => (type === 'softbreak' ? ' ' : content))
    .join('');

/** The first sentence, and the second too if the first is too short to say much. */
const summaryOf = (paragraph) => /^.{85,}?[.?!](?= [A-Z]|$)/.exec(paragraph)?.[0] ?? paragraph;

const isLive = (tokens, index) =>
  tokens[index].info === 'html' && commentsBefore(tokens, index).includes('live');

rules.fence = (tokens, index, options, page) => {
  const { content, info } = tokens[index];
  return isLive(tokens, index)
    ? liveExample(content, ++page.examples)
    : codeBlock(content, info.split(' ')[0]);
};

// The box lets a wide table scroll without the page.
rules.table_open = (tokens, index, options, page, renderer) =>
  `<div class="table" tabindex="0">${renderer.renderToken(tokens, index, options)}`;
rules.table_close = () => '</table></div>\n';

// A short name reads badly when it is split at a hyphen, and a long one must be split somewhere.
rules.code_inline = (tokens, index) => {
  const { content } = tokens[index];
  return `<code${content.length <= 28 ? ' class="whole"' : ''}>${escapeHtml(content)}</code>`;
};

function anchorHeadings(tokens) {
  const slugger = new Slugger();
  return tokens.flatMap((token, index) => {
    if (token.type !== 'heading_open') return [];
    const text = textOf(tokens[index + 1]);
    const id = slugger.slug(text);
    token.attrSet('id', id);
    return { level: Number(token.tag[1]), text, id };
  });
}

/** Gives each cell its column's name, and roles, which some browsers drop from a restyled table. */
function labelTables(tokens) {
  const ROLES = { table: 'table', tr: 'row', th: 'columnheader', td: 'cell' };
  let table, names, column, hasFigures;
  tokens.forEach((token, index) => {
    if (token.nesting !== 1 || !(token.tag in ROLES)) return;
    token.attrSet('role', ROLES[token.tag]);
    if (token.tag === 'table') [table, names, hasFigures] = [token, [], false];
    else if (token.tag === 'tr') column = 0;
    else if (token.tag === 'th') {
      names.push(textOf(tokens[index + 1]));
      // Figures are aligned so that they can be compared, which needs them to stay in columns.
      hasFigures ||= token.attrGet('style') === 'text-align:right';
    } else {
      const isWordy = column > 0 && textOf(tokens[index + 1]).length > SHORT_CELL;
      if (isWordy && !hasFigures) table.attrSet('class', 'wordy');
      token.attrSet('data-column', names[column++]);
    }
  });
}

/** With its size known, a picture that loads late does not push a linked heading out of view. */
function sizePicture(token, file) {
  const path = posix.join(posix.dirname(file), token.attrGet('src'));
  if (!path.endsWith('.png') || !existsSync(path)) return;
  const png = readFileSync(path);
  token.attrSet('width', String(png.readUInt32BE(16)));
  token.attrSet('height', String(png.readUInt32BE(20)));
}

function strayMarks(tokens, file) {
  const marks = tokens.filter(
    ({ type, content }) => type === 'html_block' && /^\s*<!-- live -->/.test(content),
  );
  return marks.flatMap((mark) => {
    const next = tokens.findIndex(
      ({ type }, index) => index > tokens.indexOf(mark) && type !== 'html_block',
    );
    return next >= 0 && isLive(tokens, next)
      ? []
      : `${file}:${mark.map[0] + 1} has <!-- live --> with no html block after it.`;
  });
}

/** `needs` is told of each file of the repository that the page links to. */
export function renderMarkdown(source, file, needs) {
  const page = { examples: 0 };
  const tokens = markdown.parse(source, page);
  const headings = anchorHeadings(tokens);
  labelTables(tokens);
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const name = { link_open: 'href', image: 'src' }[token.type];
    if (name === 'src') sizePicture(token, file);
    if (name) token.attrSet(name, siteLink(token.attrGet(name), file, needs));
  }

  // The layout puts the list of sections between the title and the text.
  const hasTitle = tokens[0]?.tag === 'h1';
  const render = (part) => markdown.renderer.render(part, markdown.options, page);
  const opening = tokens.findIndex(({ type }) => type === 'paragraph_open');
  return {
    title: hasTitle ? headings[0].text : file,
    heading: hasTitle ? render(tokens.slice(0, 3)) : `<h1>${escapeHtml(file)}</h1>`,
    body: render(tokens.slice(hasTitle ? 3 : 0)),
    summary: opening < 0 ? '' : summaryOf(textOf(tokens[opening + 1])),
    sections: headings.filter(({ level }) => level === 2),
    hasWidgets: page.examples > 0,
    problems: strayMarks(tokens, file),
  };
}
