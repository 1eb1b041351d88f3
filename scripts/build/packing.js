// How translations are stored in the classic scripts, which unpack them as they start.

// The scripts are pure ASCII, in which a Cyrillic letter would take six bytes.
const CYRILLIC_A = 0x410;
const STAND_INS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ#$<>=|abcdefghijklmnopqrstuvwxyz&*@+_~';

/** Gives each Cyrillic letter an ASCII stand-in. What really is one of those goes between backticks. */
export const packCyrillic = (text) =>
  text.replace(/\{\w+\}|([A-Za-z#$<>=|&*@+_~]+)|[А-я]/g, (found, latin) =>
    latin ? `\`${latin}\`` : (STAND_INS[found.charCodeAt(0) - CYRILLIC_A] ?? found),
  );

/** Undoes that, for every text in a message, or in a list or a table of them. */
export function unpack(words) {
  if (typeof words === 'string')
    return words.replace(/\{\w+\}|`(.+?)`|./g, (found, latin) => {
      const place = STAND_INS.indexOf(found);
      return latin ?? (place < 0 ? found : String.fromCharCode(CYRILLIC_A + place));
    });
  return Object.fromEntries(Object.entries(words).map(([key, each]) => [key, unpack(each)]));
}

/**
 * A translation need not repeat its English table's keys. That table is given by a function, or the
 * bundler would move it here, away from the other English.
 */
export const withKeysOf = (english, messages) =>
  Object.fromEntries(Object.keys(english()).map((key, index) => [key, messages[index]]));
