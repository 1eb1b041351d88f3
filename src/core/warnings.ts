import { placed, type BoardletsError } from './errors.js';
import { isGiven } from './options.js';
import { problem } from './problems.js';

/** Something that an author should mend, although the widget works. */
export type Warning = BoardletsError;

/**
 * A warning for each of these options that is given. `other` is what keeps them from having any
 * effect, by being there or by being missing, as an author would write it: `goal="best"`.
 */
export const ignored = (
  options: object,
  names: readonly (string | false)[],
  cause: 'with' | 'without',
  other: string,
): Warning[] =>
  names
    .filter(
      (name): name is string => name !== false && isGiven(options[name as keyof object] as unknown),
    )
    .map((name) => placed(name, problem(`no-effect-${cause}`, { other })));
