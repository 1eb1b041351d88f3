// Finds codes in whatever a teacher pastes.
import { attempt, BoardletsError } from '../../core/errors.js';
import { BitReader, BITS_PER_LETTER } from '../hand-in/bits.js';
import {
  CHECK_LETTERS,
  LENGTH_LETTERS,
  PREFIX,
  readSignature,
  readWork,
  VERSION,
  type Signature,
  type Work,
} from '../hand-in/code.js';
import { LONGEST_NAME, problem } from '../hand-in/problems.js';

export interface HandIn extends Work {
  /** The code as it was made, whatever has been done to it since. */
  readonly code: string;
}

/** A code that cannot be read. */
export interface Unread {
  readonly cause: 'damaged-code' | 'newer-code';
  /** Where it starts in the text. */
  readonly line: number;
  /** Its first letters, by which to find it. */
  readonly start: string;
  /** Whose it seems to be. */
  readonly signature?: Signature;
}

/** What mail, HTML, JSON and addresses break a line with, where that has letters or digits in it. */
const BREAKS = /<\/?(?:w?br|p|div|span)\b[^<>\n]{0,200}>|&#?\w{2,6};|\\[nrt]|[%=](?:0[AD]|20|3E)/gi;

/** Anything but a letter or a digit may have been put into a code, even into its prefix. */
const GAP = '[^a-z\\d]{0,12}';
const START = new RegExp(`${PREFIX.split('').join(GAP)}${GAP}(\\d)`, 'gi');

const START_LETTERS = 16;

const lettersIn = (text: string) =>
  text
    .replace(/[^a-z\d]/gi, '')
    .toUpperCase()
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');

/** `letters` follow a prefix, and may run on past the code's end. */
function readCode(version: number, letters: string): HandIn {
  if (version !== VERSION) throw problem(version > VERSION ? 'newer-code' : 'damaged-code');
  const length = new BitReader(letters).fixed(LENGTH_LETTERS * BITS_PER_LETTER);
  const end = LENGTH_LETTERS + length + CHECK_LETTERS;
  if (letters.length < end) throw problem('damaged-code');
  const own = letters.slice(0, end);
  return { ...readWork(own.slice(LENGTH_LETTERS)), code: `${PREFIX}${version}${own}` };
}

function guessAt(letters: string): Signature | undefined {
  const guess = attempt(() => readSignature(new BitReader(letters.slice(LENGTH_LETTERS))));
  if (guess instanceof BoardletsError) return undefined;
  const isLikely = guess.name.length < LONGEST_NAME && /^[\p{L}\p{M}\d .'’-]+$/u.test(guess.name);
  return isLikely ? guess : undefined;
}

function findIn(text: string) {
  const starts = [...text.matchAll(START)];
  let line = 1;
  return starts.map(({ 0: prefix, 1: version, index }, order): HandIn | Unread => {
    line += text.slice(starts[order - 1]?.index, index).split('\n').length - 1;
    const rest = text.slice(index + prefix.length, starts.at(order + 1)?.index);
    const read = (letters: string) => attempt(() => readCode(Number(version), letters));
    const letters = lettersIn(rest.replace(BREAKS, ''));
    const first = read(letters);
    // What looks like a break may be part of the code, after a wrap that ends in `=`.
    const outcome = first instanceof BoardletsError ? read(lettersIn(rest)) : first;
    if (!(outcome instanceof BoardletsError)) return outcome;
    const cause = outcome.code as Unread['cause'];
    const start = `${PREFIX}${version}${letters.slice(0, START_LETTERS)}`;
    return {
      cause,
      line,
      start,
      signature: cause === 'damaged-code' ? guessAt(letters) : undefined,
    };
  });
}

/** Every code in a text, however it has been wrapped or quoted. One that is there twice is given once. */
export function findCodes(text: string): { handIns: HandIn[]; unread: Unread[] } {
  const [handIns, unread] = [new Map<string, HandIn>(), new Map<string, Unread>()];
  for (const found of findIn(text)) {
    if ('code' in found) handIns.set(found.code, found);
    else if (!unread.has(found.start)) unread.set(found.start, found);
  }
  const whole = [...handIns.values()];
  return {
    handIns: whole,
    unread: [...unread.values()].filter((each) => !isMadeGood(each, whole)),
  };
}

/** True if a damaged code has since come whole, or its pupil has made a later one. */
export const isMadeGood = (
  { signature }: Pick<Unread, 'signature'>,
  handIns: readonly HandIn[],
): boolean =>
  handIns.some(({ pupil, time }) => pupil === signature?.pupil && time >= signature.time);
