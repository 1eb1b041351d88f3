import { placed, type BoardletsError } from '../core/errors.js';
import { problem } from '../core/problems.js';

/**
 * A word processor curls the quotes around a value, and the browser then ends it at the first space.
 * What is left is wrong in some way that the author cannot see, so name the quotes instead.
 */
export function rootCause(error: BoardletsError, widget: Element): BoardletsError {
  const elements = [widget, ...widget.querySelectorAll('puzzle-choice,move-note')];
  const name = error.path.find((place) =>
    elements.some((element) => /^[“”„«‘’″]/.test(element.getAttribute(place) ?? '')),
  );
  return name ? placed(name, problem('curly-quotes')) : error;
}
