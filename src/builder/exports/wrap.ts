/** Scripts that are written without spaces, where a line may break after any character. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
const CLOSING = '、。，．！？：；）」』】ー\\p{M}';
const WORDS = new RegExp(` ?(?:[${UNSPACED}][${CLOSING}]*|[^ ${UNSPACED}]+)`, 'gu');
const LETTERS = /\P{M}\p{M}*/gu;

/** Breaks one line of text into lines that fit. A word too long for any line is cut into pieces. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const pieces = (text.match(WORDS) ?? []).flatMap((word) =>
    fits(word.trimStart()) ? word : (word.match(LETTERS) ?? []),
  );
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = `${lines.at(-1) ?? ''}${piece}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}
