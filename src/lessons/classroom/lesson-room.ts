import { html, nothing } from 'lit';
import type { SetRoom } from '../../kit/classroom/room.js';
import { Confirmation } from '../../kit/confirmation.js';
import { formStyles } from '../../kit/forms.js';
import type { SetProgress } from '../../kit/keeping/set-progress.js';
import { addStyles } from '../../kit/late-styles.js';
import { button, icon, text } from '../../kit/views.js';
import { linkToReport } from '../class/outline.js';
import { Desk } from '../hand-in/desk.js';
import { PracticePanel } from '../practice/panel.js';
import { Presenter } from '../present/presenter.js';
import { slidesOf } from '../present/slides.js';
import { entriesOf, type Entry } from '../set/entries.js';
import type { PuzzleSet } from '../set/puzzle-set.js';
import { puzzlesOf } from '../set/steps.js';
import { Printer } from '../worksheets/printer.js';
import { framed } from './framed.js';
import { TABLE } from './icons.js';
import { Shelves } from './shelves.js';
import { styles } from './styles.js';
import { isOn } from './widgets.js';

/** All that the classroom adds to a set: for its pupils, and in the teacher's copy. */
export class LessonRoom implements SetRoom {
  #set: PuzzleSet;
  #model: () => SetProgress | null;
  #shelves: Shelves;
  #desk: Desk;
  #practice: PracticePanel;
  #presenter: Presenter;
  #printer: Printer;
  #confirmation: Confirmation;

  constructor(set: PuzzleSet, model: () => SetProgress | null) {
    const shelves = new Shelves(set, model);
    this.#set = set;
    this.#model = model;
    this.#shelves = shelves;
    this.#desk = new Desk(set, shelves, model, () => this.#entries);
    this.#practice = new PracticePanel(set);
    this.#presenter = new Presenter(set, {
      slides: () => slidesOf(set),
      toggled: (isOpen) => shelves.change(() => (shelves.isPresenting = isOpen)),
    });
    this.#printer = new Printer(set);
    this.#confirmation = new Confirmation(set);
    for (const sheet of [formStyles, styles]) addStyles(set, sheet);
  }

  occupant(key?: string): string | undefined {
    return this.#shelves.occupant(key);
  }

  progress(key?: string): SetProgress | undefined {
    return this.#shelves.progress(key);
  }

  keyFor(key?: string): string | undefined {
    return this.#shelves.keyFor(key);
  }

  handIn(name?: string): string {
    return this.#desk.codeFor(name);
  }

  renderBar(): unknown {
    if (!this.#model()) return nothing;
    return [this.#renderTools(), this.#desk.renderSignIn(), this.#shelves.renderNotice()];
  }

  renderBody(usual: unknown): unknown {
    if (this.#presenter.isOpen) return this.#presenter.render();
    return this.#model() && this.#desk.awaitsName
      ? html`<div class="print-only">${usual}</div>`
      : usual;
  }

  renderPupil(): unknown {
    return this.#desk.renderPupil();
  }

  renderResults(): unknown {
    const content = [
      this.#practice.render(this.#entries, this.#model()),
      this.#desk.renderInResults(),
    ];
    return content.some(Boolean) ? html`<div class="toolbar offers">${content}</div>` : nothing;
  }

  get #entries(): Entry[] {
    const progress = this.#model();
    return progress ? entriesOf(puzzlesOf(this.#set), progress) : [];
  }

  #renderTools(): unknown {
    const set = this.#set;
    const t = set.localizer.translate;
    if (!set.printsKey) {
      const tools = html`<div class="desk end" part="tools">
        ${this.#presenter.renderButton()}
      </div>`;
      return isOn(set.present) ? framed(set, tools) : nothing;
    }
    const { roster } = this.#shelves;
    const report = roster && linkToReport(set);
    const count = roster?.pupils.length ?? 0;
    const forget = { label: t('c-forget'), action: () => this.#confirmation.ask() };
    return framed(set, [
      html`<div class="desk" part="tools" role="group" aria-label=${t('c-teacher')}>
        <strong aria-hidden="true">${text(t('c-teacher'))}</strong>
        ${this.#presenter.renderButton()}${this.#printer.renderButton()}
        ${report ? html`<a class="button" part="button" href=${report} target="_blank" rel="noopener">${icon(TABLE)}${text(t('c-report'))}</a>` : nothing}
        ${count > 0 ? button(forget) : nothing}
      </div>`,
      this.#confirmation.render(
        t('c-forget-all', { count }),
        t('c-forget-them'),
        () => this.#shelves.erase(),
        t,
      ),
      this.#printer.renderPanel(),
    ]);
  }
}
