// The course pages as text, for tests that need no browser.
import { readdirSync, readFileSync } from 'node:fs';

const folder = (language) => new URL(`../../examples/courses/${language}/`, import.meta.url);

export const pageNames = (language) =>
  readdirSync(folder(language)).map((file) => file.replace('.html', ''));

export function mainOf(name, language = 'en') {
  const source = readFileSync(new URL(`${name}.html`, folder(language)), 'utf8');
  return source.match(/<main>(.*)<\/main>/s)[1];
}

export const textOf = (markup) =>
  markup
    .replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim();

export const attributesOf = (tag) =>
  Object.fromEntries(
    [...tag.matchAll(/\s([\w-]+)(?:="([^"]*)")?/g)].map(([, name, value = '']) => [name, value]),
  );

/** The elements whose tag matches a pattern, each with its attributes and its `markup`. */
export const elementsOf = (markup, tag) =>
  [...markup.matchAll(new RegExp(`<(${tag})(\\s[^>]*)?>(.*?)</\\1\\s*>`, 'gs'))].map(
    ([, , attributes = '', inner]) => ({ ...attributesOf(attributes), markup: inner }),
  );

export const puzzlesOf = (name) =>
  elementsOf(mainOf(name), '[\\w-]+-puzzle').map((puzzle) => ({
    ...puzzle,
    prompt: textOf(elementsOf(puzzle.markup, 'puzzle-prompt')[0]?.markup ?? ''),
    choices: elementsOf(puzzle.markup, 'puzzle-choice').map(({ move, markup }) => ({
      move,
      feedback: textOf(markup),
    })),
  }));
