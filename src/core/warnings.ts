import { BoardletsError } from './errors.js';
import { isGiven } from './options.js';
import { problem } from './problems.js';

/** Something that an author should mend, although the widget works. */
export type Warning = BoardletsError;

/**
 * A warning for each of these options that is given. `other` is what keeps them from having any
 * effect, by being there or by being missing, as an author would write it: `goal="best"`.
 */
export const ignored = (
  options: Readonly<Record<string, unknown>>,
  names: readonly string[],
  cause: 'with' | 'without',
  other: string,
): Warning[] =>
  names
    .filter((name) => isGiven(options[name]))
    .map((name) => {
      const { code, params, message } = problem(`no-effect-${cause}`, { other });
      return new BoardletsError(code, params, `${name}: ${message}`, [name]);
    });
