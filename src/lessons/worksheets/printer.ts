import { html, nothing } from 'lit';
import { attempt } from '../../core/errors.js';
import { readInteger } from '../../core/options.js';
import { focusOn } from '../../kit/focus-on.js';
import { checkbox, textField } from '../../kit/forms.js';
import { nextTask } from '../../kit/next-task.js';
import { button, text, toolbar } from '../../kit/views.js';
import { PRINTER } from '../classroom/icons.js';
import { isWidget } from '../classroom/widgets.js';
import type { PuzzleSet } from '../set/puzzle-set.js';
import { puzzlesOf } from '../set/steps.js';
import { Sheets } from './sheets.js';
import { isGenerated, letterOf, versionOf } from './versions.js';

/** A to ZZ. */
const MOST_VERSIONS = 702;

interface Settings {
  /** The number of versions. */
  typed: string;
  hasProse: boolean;
  hasKey: boolean;
}

/** Only one lesson's sheets can take the page's place. */
let closeOpenOne: (() => void) | undefined;

/** The teacher's Worksheets panel. While it is open, the page prints as the sheets. */
export class Printer {
  #set: PuzzleSet;
  #isOpen = false;
  #settings: Settings = { typed: '2', hasProse: true, hasKey: true };
  #sheets?: Sheets;
  /** How many versions have been made; Infinity once all is ready. */
  #made = 0;

  constructor(set: PuzzleSet) {
    this.#set = set;
    set.addController({ hostDisconnected: () => this.#close() });
  }

  renderButton(): unknown {
    const label = this.#set.localizer.translate('c-worksheets');
    const action = () => (this.#isOpen ? this.#close() : this.#open());
    return button({ label, icon: PRINTER, expanded: this.#isOpen, action });
  }

  renderPanel(): unknown {
    if (!this.#isOpen) return nothing;
    const t = this.#set.localizer.translate;
    const change = (settings: Partial<Settings>) => {
      Object.assign(this.#settings, settings);
      void this.#prepare();
    };
    const { typed, hasProse, hasKey } = this.#settings;
    const count = puzzlesOf(this.#set).filter(isGenerated).length;
    const versions = html`<div class="count">
      ${textField(t('c-versions'), typed, (next) => change({ typed: next }))}
    </div>`;
    const close = () => {
      this.#close();
      focusOn(this.#set, '[part=tools] [aria-expanded]');
    };
    return html`<div class="booth" role="group" aria-label=${t('c-worksheets')}>
      <p>
        ${text(t(count > 0 ? 'c-varying' : 'c-one-version', { count, all: this.#set.state?.count ?? 0 }))}
      </p>
      ${count > 0 ? versions : nothing}
      <div>
        ${checkbox(text(t('c-with-prose')), hasProse, () => change({ hasProse: !hasProse }))}
        ${checkbox(text(t('c-with-key')), hasKey, () => change({ hasKey: !hasKey }))}
      </div>
      <p class=${this.#count ? 'caption' : 'notice complaint'} role="status">
        ${text(this.#describe())}
      </p>
      ${toolbar(
        {
          label: t('c-print'),
          icon: PRINTER,
          primary: true,
          once: true,
          enabled: this.#made === Infinity,
          action: () => print(),
        },
        { label: t('close'), action: close },
      )}
    </div>`;
  }

  get #varies(): boolean {
    return puzzlesOf(this.#set).some(isGenerated);
  }

  /** 0 while what is typed is not a number of versions. */
  get #count(): number {
    const count = attempt(() =>
      readInteger('', this.#settings.typed, { min: 1, max: MOST_VERSIONS, fallback: 0 }),
    );
    return this.#varies ? (typeof count === 'number' ? count : 0) : 1;
  }

  #describe(): string {
    const t = this.#set.localizer.translate;
    const count = this.#count;
    if (count === 0) return t('c-version-count', { limit: MOST_VERSIONS });
    if (this.#made < Infinity)
      return t('c-preparing', { letter: letterOf(Math.min(this.#made, count - 1)) });
    return t(count > 1 ? 'c-ready' : 'c-ready-one', { letter: letterOf(count - 1) });
  }

  #open(): void {
    closeOpenOne?.();
    closeOpenOne = () => this.#close();
    this.#isOpen = true;
    void this.#prepare();
  }

  #close(): void {
    this.#sheets?.remove();
    [this.#sheets, this.#isOpen] = [undefined, false];
    this.#set.requestUpdate();
  }

  /** Generating a puzzle can take a moment, so each has a task of its own. */
  async #prepare(): Promise<void> {
    const count = this.#count;
    this.#sheets?.remove();
    const sheets = (this.#sheets = count > 0 ? new Sheets(this.#set) : undefined);
    for (this.#made = 0; sheets && this.#made < count; this.#made++) {
      const version = versionOf(this.#set, this.#made, this.#settings.hasProse);
      this.#set.requestUpdate();
      for (const puzzle of puzzlesOf(version)) {
        await nextTask();
        if (sheets !== this.#sheets) return;
        // Any getter makes the question, which the puzzle then keeps.
        Reflect.get(puzzle, 'progressKey');
      }
      sheets.add(version, !this.#varies);
      await Promise.all(
        [version, ...version.querySelectorAll('*')]
          .filter(isWidget)
          .map((each) => each.updateComplete),
      );
      if (sheets !== this.#sheets) return;
    }
    if (this.#settings.hasKey) sheets?.addKey();
    if (sheets) this.#made = Infinity;
    this.#set.requestUpdate();
  }
}
