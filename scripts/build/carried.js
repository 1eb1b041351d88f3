// The text that the builder carries within it, since a page on `file://` can fetch nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { tags } from './languages.js';

const COURSES = 'examples/courses';
const KICKER = /<p class="kicker">(.*?)<\/p>/s;
const CREDIT = /<p class="print-only">([^.<]*\.)[^<]*<\/p>/;

/**
 * A lesson from its title to the end of its set. Of the credit, it keeps the first sentence, which
 * names the game's author. The rest is about our course, and need not be true of a copy.
 */
function lessonIn(lang, file) {
  const page = readFileSync(`${COURSES}/${lang}/${file}`, 'utf8').replace(/\s+/g, ' ');
  const markup = /<h1>.*<\/puzzle-set>/.exec(page)?.[0].replace(CREDIT, '<p>$1</p>');
  if (!markup) return [];
  return { key: file.replace('.html', ''), lang, kicker: KICKER.exec(page)[1].trim(), markup };
}

export const shippedLessons = () =>
  readdirSync(COURSES)
    .filter((name) => !name.includes('.'))
    .flatMap((lang) =>
      readdirSync(`${COURSES}/${lang}`)
        .sort()
        .flatMap((file) => lessonIn(lang, file)),
    );

const SCRIPTS = [
  'boardlets',
  'articles',
  'classroom',
  'embed',
  'frame',
  'scorm',
  ...tags.map((tag) => `messages/${tag}`),
];

export const downloadableFiles = () =>
  Object.fromEntries(
    [...SCRIPTS.map((name) => `${name}.min.js`), 'embed.html', 'class.html', 'page.css'].map(
      (file) => [file, readFileSync(`dist/${file}`, 'utf8')],
    ),
  );
