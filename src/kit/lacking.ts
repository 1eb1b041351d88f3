import { attempt, BoardletsError } from '../core/errors.js';
import type { Warning } from '../core/warnings.js';
import type { Extras } from './extras.js';
import type { Widget } from './widget.js';

/**
 * Asks for an extra that a widget can work without, and warns if it has failed to come. `place` names
 * the option that wants it; with none, nothing is asked for.
 */
export function lacking(widget: Widget, name: keyof Extras, place?: string | false): Warning[] {
  const lack = place && attempt(() => widget.need(name, place));
  return lack instanceof BoardletsError && lack.code !== 'loading' ? [lack] : [];
}
