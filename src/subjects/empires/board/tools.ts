import { html, nothing } from 'lit';
import type { EmpiresGame } from '../engine/game.js';
import type { Session } from '../../../kit/board/session.js';
import { LAST } from '../../../kit/board/icons.js';
import type { Translate } from '../../../kit/language/localizer.js';
import { toolbar, type ButtonOptions } from '../../../kit/views.js';
import type { EmpiresTable } from '../table/empires-table.js';
import type { Talks, TreatyDesk } from './treaty-desk.js';

export interface ToolsView {
  table: EmpiresTable;
  /** Null once no person has a turn to come. */
  desk: TreatyDesk | null;
  talks: Talks | null;
  play: (move: string) => void;
  hint: ButtonOptions | false;
}

/** The buttons with which a person takes a turn, and the treaty panel. */
export function renderTools(
  { game, personToMove }: Session<EmpiresGame>,
  t: Translate,
  { table, desk, talks, play, hint }: ToolsView,
): unknown {
  const { all, clear, take } = table.tools(play);
  const buttons = toolbar(
    all,
    clear,
    hint,
    { label: t('e-pass'), icon: LAST, enabled: personToMove, action: () => play('pass') },
    take,
  );
  const treaties =
    desk && game.match.rules.treaties && !game.result
      ? html`${toolbar(desk.button(talks))} ${desk.render(talks)}`
      : nothing;
  return html`${buttons}${treaties}`;
}
