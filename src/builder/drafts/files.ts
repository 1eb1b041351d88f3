// Work that comes from a file or from the clipboard, and goes to a file.
import { unzipSync } from 'fflate';
import { decodeFile, isZip } from '../../core/file-text.js';
import type { Translate } from '../../kit/language/translator.js';
import { saveFile } from '../../kit/save-file.js';
import { titleOf } from '../description/description.js';
import { importText, LONGEST_PASTE } from '../description/import.js';
import { problem } from '../description/problems.js';
import { Losses } from '../description/reader.js';
import { shortened } from '../description/words.js';
import { kindOf } from '../language.js';
import { fileOf, parse, stateIn, type DraftState } from './format.js';

const LONGEST_NAME = 60;

/** What the author has called it, or else its title, its question or its kind. */
export const nameOfDraft = ({ name, root }: DraftState, t: Translate): string =>
  shortened(name.trim() || titleOf(root) || kindOf(root, t), LONGEST_NAME);

/** For a file's name, which must not begin or end with a full stop. */
export const stemOf = (state: DraftState, t: Translate): string =>
  nameOfDraft(state, t).replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}\p{Pe}]+$/gu, '') || 'boardlets';

export const saveDraft = (state: DraftState, t: Translate): void =>
  saveFile(`${stemOf(state, t)}.boardlets.json`, fileOf(state), 'application/json');

export type Opened = Partial<DraftState> & Pick<DraftState, 'root'> & { losses: Losses };

/** Reads a saved draft, or anything that the builder exports. Throws if it is neither. */
export function openText(text: string): Opened {
  if (/^\s*\{/.test(text)) return { ...stateIn(parse(text).present), losses: new Losses() };
  const { description, script, page, losses } = importText(text);
  // An embed page beside the script is the default, and should follow it to another host.
  const isBeside = page?.replace(/[^/]*$/, '') === script?.replace(/[^/]*$/, '');
  return { root: description, script, page: isBeside ? '' : page, losses };
}

/** A letter may take four bytes. */
const LARGEST_FILE = 4 * LONGEST_PASTE;

/** A file's text. Of a SCORM zip, that of its page. */
export async function textIn(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) throw problem('oversized-text', { limit: LONGEST_PASTE });
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isZip(bytes)) return decodeFile(bytes);
  try {
    const [page] = Object.values(
      unzipSync(bytes, {
        filter: ({ name, originalSize }) =>
          /(^|\/)index\.html$/.test(name) && originalSize <= LARGEST_FILE,
      }),
    );
    return decodeFile(page);
  } catch {
    throw problem('nothing-found');
  }
}
