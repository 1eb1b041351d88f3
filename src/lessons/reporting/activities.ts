// A puzzle or a set as an xAPI activity.
import { inherited } from '../../kit/language/language-of.js';
import type { KeptPuzzle } from '../../kit/puzzle/keeper.js';
import type { Question } from '../../kit/puzzle/question.js';
import { kindOf, rightResponsesOf } from './responses.js';

export const ADL = 'http://adlnet.gov/expapi';
export const SEPARATOR = '[,]';

const TYPES = { choice: 'choice', number: 'numeric', text: 'long-fill-in', move: 'other' };

/** A puzzle or a set, or the frame that passes on their events. */
export type Source = Element &
  Pick<KeptPuzzle, 'progress' | 'progressKey'> & { persist?: unknown; passMark?: unknown };

type Definition = Record<string, unknown>;

/** A store refuses the whole statement for one bad tag, and pages do write `en_US`. */
function languageTagOf(element: Element): string {
  const tag = inherited(element, 'lang')
    .trim()
    .replace(/[.@].*/, '')
    .replaceAll('_', '-');
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return 'und';
  }
}

/** An element's words under their language; nothing if it has none. */
function languageMapOf(element?: Element | null): Record<string, string> | undefined {
  const words = element?.textContent.replace(/\s+/g, ' ').trim();
  return element && words ? { [languageTagOf(element)]: words } : undefined;
}

function choicesOf(puzzle: Element, { choices }: Question) {
  const written = puzzle.querySelectorAll('puzzle-choice');
  return choices.map(({ label, move }, index) => ({
    id: label,
    // A choice that is no move has its own words as the answer.
    description: (move === label && languageMapOf(written[index])) || { und: move },
  }));
}

export function puzzleDefinition(puzzle: Source): Definition {
  const question = puzzle.progress?.question;
  const kind = question ? kindOf(question) : 'move';
  const prompt = languageMapOf(puzzle.querySelector('puzzle-prompt'));
  const usual = languageMapOf(puzzle.shadowRoot?.querySelector('[part~=prompt]'));
  return {
    type: `${ADL}/activities/cmi.interaction`,
    name: prompt ?? usual ?? { und: puzzle.localName },
    ...(prompt && { description: prompt }),
    interactionType: TYPES[kind],
    ...(question && kind === 'choice' && { choices: choicesOf(puzzle, question) }),
    // A pattern is read as the whole list of right answers, and of free moves only one is known.
    ...(question &&
      (kind === 'choice' || kind === 'number') && {
        correctResponsesPattern: rightResponsesOf(question, SEPARATOR),
      }),
  };
}

export function setDefinition(set: Element): Definition {
  const heading = languageMapOf(set.querySelector('h1,h2,h3,h4,h5,h6'));
  const title = languageMapOf(set.ownerDocument.querySelector('head > title'));
  return {
    type: `${ADL}/activities/assessment`,
    name: heading ?? title ?? { und: set.localName },
  };
}

/** A puzzle is known by its `id`, or else by its content, so that reordering changes nothing. */
export function activityIdOf(pageId: string, source: Source): string {
  const { id, progressKey, persist = source.getAttribute('persist') } = source;
  const key = typeof persist === 'string' || typeof persist === 'number' ? String(persist) : '';
  return `${pageId.replace(/\/$/, '')}/${encodeURIComponent(id || progressKey || key || 'set')}`;
}

/**
 * The page's own address changes with each link to a place in it. A fragment that is a route, or
 * that the author chose, is part of the name.
 */
export const pageIdOf = (activityId: string): string =>
  activityId === (globalThis as { location?: Location }).location?.href
    ? activityId.replace(/^([^#]*)#(?![/!]).*/, '$1')
    : activityId;
