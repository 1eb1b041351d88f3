import { html } from 'lit';
import { quietBar, toolStrip } from '../../../kit/board/bars.js';
import { LAST } from '../../../kit/board/icons.js';
import type { Session } from '../../../kit/board/session.js';
import type { Translate } from '../../../kit/language/translator.js';
import type { ButtonOptions } from '../../../kit/views.js';
import type { EmpiresGame } from '../engine/game.js';
import type { EmpiresTable } from '../table/empires-table.js';
import type { Talks, TreatyDesk } from './treaty-desk.js';

export interface ToolsView {
  table: EmpiresTable;
  /** Null where no treaty can be made. */
  desk: TreatyDesk | null;
  talks: Talks | null;
  play: (move: string) => void;
  hint: ButtonOptions | false;
  /** A board without controls sets a task, and must not urge the reader to take everything. */
  isBare: boolean;
}

/**
 * The buttons with which a person takes a turn, and the treaty panel. Each has a place of its own,
 * and those that come later stand further along, so that none is pushed aside.
 */
export function renderTools(
  { game, personToMove, paused }: Session<EmpiresGame>,
  t: Translate,
  { table, desk, talks, play, hint, isBare }: ToolsView,
): unknown {
  const { all, clear, take } = table.tools(play);
  const pass = { label: t('e-pass'), icon: LAST, action: () => play('pass') };
  const canChoose = personToMove && !game.forcedMove;
  const hasChosen = canChoose && table.selected.length > 0;
  // A paused game has Play as its primary button.
  const mustPass = personToMove && !canChoose && !paused;
  const next = hasChosen ? take : canChoose ? all : mustPass && pass;
  return html`<div class="tools ${desk?.hasOffers(talks) ? 'offered' : ''}">
      ${toolStrip(
        canChoose && hint,
        hasChosen && clear,
        hasChosen && Boolean(all.enabled) && all,
        next && { ...next, primary: !desk?.isOpen && !(isBare && next === all) },
      )}
      ${quietBar(desk?.button(talks) ?? false, personToMove && !mustPass && { ...pass, apart: true })}
    </div>
    ${desk?.render(talks)}`;
}
