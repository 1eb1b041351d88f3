// Whatever a teacher pastes or drops, as lessons or as text that may hold codes.
import { unzipSync } from 'fflate';
import { decodeFile, isZip } from '../../../core/file-text.js';
import { problem } from '../../../core/save-problems.js';
import { isOutline, LESSON_IN_ADDRESS, outlineOf, type Outline } from '../outline.js';
import { scan } from './scan.js';

/** Makes the set that a builder's link describes. Throws if the link is damaged. */
export type OpenLink = (fragment: string) => { set: Element; title: string };

const LARGEST_FILE = 50_000_000;

function fromAddress(encoded: string): Outline {
  try {
    const outline: unknown = JSON.parse(decodeURIComponent(encoded));
    if (isOutline(outline)) return outline;
  } catch {
    // Text that is not JSON is refused below, like any other that is no outline.
  }
  throw problem('damaged-save');
}

/** The sets in some markup. Parsing runs and loads nothing. */
export function lessonsInMarkup(text: string): Outline[] {
  if (!/<puzzle-set/i.test(text)) return [];
  const sets = [
    ...new DOMParser().parseFromString(text, 'text/html').querySelectorAll('puzzle-set'),
  ];
  const handedIn = sets.filter((set) => set.hasAttribute('hand-in'));
  return (handedIn.length > 0 ? handedIn : sets).map((set) => outlineOf(set));
}

/** The lesson behind a link from a lesson or from the builder. Throws if that is damaged. */
export function lessonInLink(text: string, openLink: OpenLink): Outline[] {
  const own = text.split(LESSON_IN_ADDRESS).at(1);
  if (own) return [fromAddress(own.trim())];
  const fragment = /#v\d+\.[\w\s-]+\.[a-z\d]+/.exec(text)?.[0];
  if (!fragment) return [];
  const { set, title } = openLink(fragment);
  return [outlineOf(set, title)];
}

/** Saved mail may hold its words, and always holds its attachments, in base 64. */
function attachmentsIn(mail: string): string[] {
  const blocks = mail.matchAll(
    /^Content-Transfer-Encoding: base64\r?\n(?:.+\r?\n)*\r?\n((?:[\w+/=]+\r?\n)+)/gim,
  );
  return [...blocks].flatMap(([, block]) => {
    try {
      return atob(block);
    } catch {
      return [];
    }
  });
}

/** The texts in a file: a QR code's, each of an archive's or a spreadsheet's, or its own. Throws if it is damaged. */
export async function textsIn(file: File): Promise<string[]> {
  if (file.size > LARGEST_FILE) throw new RangeError(file.name);
  if (file.type.startsWith('image/')) {
    const picture = await createImageBitmap(file);
    // A photograph of a screen may be clearer when it is smaller.
    for (const longest of [2400, 1200, 600]) {
      const found = scan(picture, picture.width, picture.height, longest);
      if (found) return [found];
    }
    return [];
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isZip(bytes)) {
    const text = decodeFile(bytes);
    return [[text, ...attachmentsIn(text)].join('\n')];
  }
  let room = LARGEST_FILE;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) =>
    /\.(xml|txt|csv|html?)$/i.test(name) && (room -= originalSize) > 0;
  return Object.entries(unzipSync(bytes, { filter })).map(([name, content]) =>
    name.endsWith('.xml') ? decodeFile(content).replace(/<[^<>]*>/g, ' ') : decodeFile(content),
  );
}
