import { SKETCH_OPTIONS } from '../../kit/board/sketch-options.js';
import {
  hasCommentary,
  isBoard,
  isSwitchedOn,
  proseOf,
  usesClassroom,
  type Description,
} from '../description/description.js';
import { languageScriptsOf } from '../description/languages.js';
import { refsIn } from '../description/words.js';
import { editorOf, ownScriptsOf } from '../items.js';
import type { Files } from './files.js';

/** A game has Review, and a replay has Try a move, so only a bare diagram can do without. */
function usesArticles(item: Description): boolean {
  const { tag, attributes, parts = [], items = [] } = item;
  if (proseOf(item).some((words) => refsIn(words).length > 0)) return true;
  if (!isBoard(tag)) return isSwitchedOn(item, 'daily') || items.some(usesArticles);
  if (editorOf(tag).script) return false;
  const isDrawnOn = [item, ...parts].some((each) =>
    SKETCH_OPTIONS.some((name) => each.attributes[name]),
  );
  return attributes.mode !== 'diagram' || isDrawnOn || hasCommentary(attributes.moves);
}

/** The scripts that a description needs beside the widgets' own. The loader fetches ours itself. */
export const addedScriptsOf = (description: Description, { hasLoader = false } = {}): string[] => [
  ...(hasLoader ? [] : languageScriptsOf(description)),
  ...(!hasLoader && usesArticles(description) ? ['articles.min.js'] : []),
  ...(!hasLoader && usesClassroom(description) ? ['classroom.min.js'] : []),
  ...ownScriptsOf(description).map(({ file }) => file),
];

export const scriptsOf = (description: Description): string[] => [
  'boardlets.min.js',
  ...addedScriptsOf(description),
];

/** The text of each of those, by its name. */
export function sourcesOf(description: Description, ours: Files): Files {
  const own = new Map(ownScriptsOf(description).map(({ file, source }) => [file, source]));
  return Object.fromEntries(
    scriptsOf(description).map((file) => [file, own.get(file) ?? ours[file]]),
  );
}
