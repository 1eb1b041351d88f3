/** The code with each `[start, end, text]` put in. The places are those in the original. */
export const edited = (code, edits) =>
  edits
    .toSorted(([a], [b]) => b - a)
    .reduce((all, [start, end, text]) => all.slice(0, start) + text + all.slice(end), code);
