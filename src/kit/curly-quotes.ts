import { placed, type BoardletsError } from '../core/errors.js';
import { problem } from '../core/problems.js';

/**
 * A word processor curls the quotes around a value, and the browser then ends it at the first space.
 * What is left is wrong in a way that the author cannot see. This names each such attribute.
 */
export const curlyQuotesIn = (elements: readonly Element[]): BoardletsError[] =>
  elements
    .flatMap((element) => [...element.attributes])
    .filter(({ value }) => /^[“”„«‘’″]\S*$/.test(value))
    .map(({ name }) => placed(name, problem('curly-quotes')));
