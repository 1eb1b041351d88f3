// The things that an author can begin from, found from what the subjects declare.
import lessons from 'built:lessons';
import { html, nothing } from 'lit';
import { attempt, BoardletsError } from '../../core/errors.js';
import { editors, type Attributes } from '../../kit/editor/editor.js';
import type { Translate } from '../../kit/language/translator.js';
import { icon } from '../../kit/views.js';
import { tile } from '../controls.js';
import { isBoard, isPuzzle, newSetOptions, type Description } from '../description/description.js';
import { importText } from '../description/import.js';
import { newLesson } from '../editors/lesson.js';
import * as icons from '../icons.js';
import { canGenerate, editorOf, isRecipe, starterFor } from '../items.js';
import { kindOf, sayAbout } from '../language.js';

export interface Template {
  /** It stands in the page's address, so that a reload finds it again. */
  readonly key: string;
  readonly name: string;
  readonly about?: string;
  readonly picture: () => unknown;
  readonly make: () => Description;
}

export interface Group {
  readonly title: string;
  readonly templates: () => Template[];
}

function pictureOf(item: Description | undefined, otherwise: string): unknown {
  const picture = item && attempt(() => editorOf(item.tag).draw?.(item));
  return picture && !(picture instanceof BoardletsError) ? picture : icon(otherwise);
}

const badge = (content: unknown) => html`<span class="sticker">${content}</span>`;

function templateOf(tag: string, t: Translate, own: Attributes = {}, sticker?: unknown): Template {
  const named = { tag, attributes: own };
  const make = () => {
    const starter = own.daily ? named : starterFor(tag, t);
    return { ...starter, attributes: { ...starter.attributes, ...own } };
  };
  return {
    key: [tag, own.mode, own.daily && 'daily'].filter(Boolean).join('.'),
    name: kindOf(named, t),
    about: sayAbout('about', named, t),
    picture: () => [pictureOf(starterFor(tag, t), icons.BOARD), sticker ? badge(sticker) : nothing],
    make,
  };
}

const tags = () => [...editors.keys()];
/** Only our own subjects have variations and daily puzzles. */
const ownTags = () => tags().filter((tag) => !editorOf(tag).script);

const puzzles = (t: Translate) =>
  tags()
    .filter(isPuzzle)
    .map((tag) => templateOf(tag, t));

const games = (t: Translate) => [
  ...ownTags()
    .filter(isBoard)
    .map((tag) => templateOf(tag, t, { mode: 'replay' }, '!?')),
  ...tags()
    .filter((tag) => !isPuzzle(tag))
    .map((tag) => templateOf(tag, t)),
];

const dailies = (t: Translate) =>
  ownTags()
    .filter(canGenerate)
    .map((tag) => templateOf(tag, t, { daily: 'on' }, icon(icons.CALENDAR)));

const blankLesson = (t: Translate): Template => ({
  key: 'lesson',
  name: t('b-blank-lesson'),
  about: t('b-about-blank-lesson'),
  picture: () => icon(icons.BOOK),
  make: () => newLesson([]),
});

const parsed = new Map<string, Description>();

function shippedLesson({ key, lang, kicker, markup }: (typeof lessons)[number]): Template {
  const lesson = parsed.get(markup) ?? importText(markup).description;
  parsed.set(markup, lesson);
  const make = () => {
    const copy = structuredClone(lesson);
    // The copy must not take up what a pupil has saved in the original.
    const { persist = '' } = Object.assign(copy.attributes, newSetOptions(), { lang });
    copy.items?.forEach(({ attributes }, index) => (attributes.persist &&= `${persist}-${index}`));
    return copy;
  };
  const drawn = lesson.items?.find((item) => isPuzzle(item.tag) && !isRecipe(item));
  const picture = () => pictureOf(drawn, icons.PRINTER);
  return { key, name: lesson.title ?? key, about: kicker, picture, make };
}

export const galleryOf = (t: Translate, lang: string): Group[] => [
  { title: t('b-puzzles'), templates: () => puzzles(t) },
  { title: t('b-games'), templates: () => games(t) },
  {
    title: t('b-lessons'),
    templates: () => [
      blankLesson(t),
      ...lessons.filter((each) => each.lang === lang).map(shippedLesson),
    ],
  },
  { title: t('b-dailies'), templates: () => dailies(t) },
];

function textTemplate(tag: 'p' | 'h2', path: string, t: Translate): Template {
  const make = () => ({ tag, attributes: {} });
  return {
    key: tag,
    name: t(`kind-${tag}`),
    about: t(`about-${tag}`),
    picture: () => icon(path),
    make,
  };
}

/** What a lesson can hold. */
export const partTemplates = (t: Translate): Template[] => [
  textTemplate('p', icons.LINES, t),
  textTemplate('h2', icons.HEADING, t),
  ...puzzles(t),
  ...games(t),
];

export const renderTemplate = (template: Template, choose: (template: Template) => void): unknown =>
  tile({ ...template, picture: template.picture(), action: () => choose(template) });
