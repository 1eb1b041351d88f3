import { html } from 'lit';
import { NEW, PLAY } from '../../../kit/board/icons.js';
import { TICK } from '../../../kit/icons.js';
import { status } from '../../../kit/status.js';
import { paragraph, toolbar } from '../../../kit/views.js';
import type { Wording } from '../table/wording.js';

export interface PickingView {
  /** How many people want a cell. */
  count: number;
  /** The cells picked so far. */
  cells: readonly number[];
  /** Begins the game with these people, or `none`. */
  seat: (people: string) => void;
  newGame: (() => void) | null;
}

/** The step before a number grid begins, in which people pick the cells to start from. */
export function renderPicking(
  words: Wording,
  { count, cells, seat, newGame }: PickingView,
): unknown {
  const { t, match } = words;
  const names = cells.map((cell) => match.names[match.territory.owners[cell]]);
  const lines = [t('e-pick', { count }), ...cells.map((cell) => words.cell(cell))];
  return html`${status(lines.map(paragraph))}
  ${toolbar(
    newGame !== null && { label: t('new-game'), icon: NEW, action: newGame },
    { label: t('e-watch'), icon: PLAY, action: () => seat('none') },
    {
      label: t('e-start-here'),
      icon: TICK,
      primary: true,
      enabled: names.length > 0,
      action: () => seat(names.join(' ')),
    },
  )}`;
}
