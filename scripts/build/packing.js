// How translations are stored in the classic scripts, which run these functions as they start.

// The scripts are pure ASCII, in which a Cyrillic letter would take six bytes.
const CYRILLIC_A = 0x430;
const STAND_INS = 'abcdefghijklmnopqrstuvwxyz&*@^_~';

/** Exchanges each small Cyrillic letter with an ASCII one, outside `{gaps}`. Doing it twice undoes it. */
const swapAlphabets = (text) =>
  text.replace(/\{\w+\}|./g, (letter) => {
    const place = STAND_INS.indexOf(letter);
    return place < 0
      ? (STAND_INS[letter.charCodeAt(0) - CYRILLIC_A] ?? letter)
      : String.fromCharCode(CYRILLIC_A + place);
  });

/** The same for every text in a message, or in a list or a table of them. */
export const swapAll = (words) =>
  typeof words === 'string'
    ? swapAlphabets(words)
    : Array.isArray(words)
      ? words.map(swapAll)
      : Object.fromEntries(Object.entries(words).map(([key, each]) => [key, swapAll(each)]));

/** A translation that stands beside its English table need not repeat the keys. */
export const withKeysOf = (english, messages) =>
  Object.fromEntries(Object.keys(english).map((key, index) => [key, messages[index]]));
