import { html, nothing } from 'lit';
import { barStyles, keyLegend, toolStrip } from '../../../kit/board/bars.js';
import type { Host } from '../../../kit/host.js';
import type { Localizer } from '../../../kit/language/localizer.js';
import { addStyles } from '../../../kit/late-styles.js';
import { status } from '../../../kit/status.js';
import { announcement, type ButtonOptions } from '../../../kit/views.js';
import { choosingStyles } from '../table/choosing-styles.js';
import { EmpiresTable } from '../table/empires-table.js';
import { needsMap } from '../table/scene.js';
import type { Wording } from '../table/wording.js';
import { inputCode } from './on-demand.js';

/** A puzzle's table that takes input: for a free answer, or to move about a map. */
export class TableInput {
  readonly table: EmpiresTable;

  constructor(host: Host, localizer: Localizer) {
    addStyles(host, barStyles);
    addStyles(host, choosingStyles);
    this.table = new EmpiresTable(host, localizer);
  }

  /** What a free answer is made with. The sum is left undone: doing it is the exercise. */
  renderTools(
    words: Wording,
    hint: ButtonOptions | false,
    submit: (move: string) => void,
  ): unknown {
    const { t, match } = words;
    const { selected, complaint } = this.table;
    const { clear, take } = this.table.tools(submit);
    const sum = selected.length > 0 && `${words.sum(selected)} = ?`;
    return html`${status(complaint ?? (sum || t('e-tap-cards')), { complaint: complaint !== null })}
    ${announcement(this.table.describeTakeable(words))}
    ${toolStrip(clear, hint, { ...take, label: t('check') })}
    ${needsMap(match.deal) ? nothing : keyLegend(t('e-keys'))}`;
  }
}

inputCode.value = TableInput;
