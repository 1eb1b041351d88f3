// The text that the builder carries within it, since a page on `file://` can fetch nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { tags } from './languages.js';

const COURSES = 'examples/courses';
const KICKER = /<p class="kicker">(.*?)<\/p>/s;

/** A lesson from its title to the end of its set, with the line that credits the game's author. */
function lessonIn(lang, file) {
  const page = readFileSync(`${COURSES}/${lang}/${file}`, 'utf8').replace(/\s+/g, ' ');
  const markup = /<h1>.*<\/puzzle-set>/.exec(page)?.[0];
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
