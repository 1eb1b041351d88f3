import * as icons from '../../../kit/icons.js';
import { Job } from '../../../kit/job.js';
import type { Translate } from '../../../kit/language/translator.js';
import { sentences, type ButtonOptions } from '../../../kit/views.js';
import { advise, type Advice } from '../engine/computer/advice.js';
import type { EmpiresGame } from '../engine/game.js';
import type { EmpiresTable } from '../table/empires-table.js';
import type { Host } from '../../../kit/host.js';
import { revealSoon } from '../../../kit/reveal-soon.js';
import type { Wording } from '../table/wording.js';

function adviceInWords({ cells, total, totalOfAll, reason }: Advice, words: Wording): string {
  const { match, t } = words;
  const takeable = match.territory.takeable(match.player);
  const taken = new Set(cells);
  const params = {
    total: words.number(total),
    all: words.number(totalOfAll),
    cells: words.cells(takeable.filter((cell) => !taken.has(cell))),
  };
  if (reason === 'allies' && cells.length === 0) return t('e-hint-only-allies');
  return t(`e-hint-${reason}`, params);
}

/** The Hint button. It chooses cards for the reader, but replaces the reader's own only if asked to. */
export class Adviser {
  #host: Host;
  #table: EmpiresTable;
  #job: Job;
  #advice: Advice | null = null;
  #isUsed = false;

  constructor(host: Host, table: EmpiresTable) {
    this.#host = host;
    this.#table = table;
    this.#job = new Job(host);
  }

  clear(): void {
    this.#job.cancel();
    this.#advice = null;
  }

  button(game: EmpiresGame, t: Translate): ButtonOptions {
    const offer = this.#onOffer;
    const receive = (advice: Advice) => {
      this.#advice = advice;
      this.#isUsed = false;
      this.#table.show(advice.cells);
      if (this.#table.selected.length === 0 || this.#isChosen(advice)) this.#use(advice);
      revealSoon(this.#host, '[part=status]');
    };
    return {
      label: t(offer ? 'e-use-hint' : 'hint'),
      icon: icons.HINT,
      action: () => (offer ? this.#use(offer) : this.#job.start(advise(game), receive)),
    };
  }

  /** The hint, until the reader has used it and then chosen otherwise. */
  describe(words: Wording): string | null {
    const [advice, offer] = [this.#advice, this.#onOffer];
    if (!advice || !(offer || this.#isChosen(advice))) return null;
    return sentences(adviceInWords(advice, words), offer && words.t('e-choice-kept'));
  }

  /** Advice that differs from what the reader has chosen, and waits to be used. */
  get #onOffer(): Advice | null {
    const advice = this.#advice;
    return advice && !this.#isUsed && !this.#isChosen(advice) ? advice : null;
  }

  #isChosen({ cells }: Advice): boolean {
    return cells.join() === this.#table.selected.join();
  }

  #use({ cells }: Advice): void {
    this.#isUsed = true;
    this.#table.select(cells);
  }
}
