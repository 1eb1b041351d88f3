import { html, LitElement, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { StoredText } from '../../../core/stored-text.js';
import { createStyledRoot } from '../../../kit/adoption.js';
import { Announcer } from '../../../kit/announcer.js';
import { Confirmation } from '../../../kit/confirmation.js';
import { checkbox, formStyles, select } from '../../../kit/forms.js';
import { firstWith, languagesWith, nameOfLanguage } from '../../../kit/language/about.js';
import { Localizer } from '../../../kit/language/localizer.js';
import type { Translate } from '../../../kit/language/translator.js';
import { layoutStyles } from '../../../kit/layout.js';
import { nextTask } from '../../../kit/next-task.js';
import { guardRepeats } from '../../../kit/repeat-guard.js';
import { saveFile } from '../../../kit/save-file.js';
import { browserStorage, Storing } from '../../../kit/storage.js';
import { theme } from '../../../kit/theme.js';
import { button, text } from '../../../kit/views.js';
import { SAVE } from '../../classroom/icons.js';
import { percentageOf } from '../../reporting/pass-mark.js';
import { ClassStore, type ClassData } from '../class-store.js';
import { csvOf, separatorIn } from '../csv.js';
import type { Row } from '../markbook.js';
import { sumOf } from '../marks.js';
import { LESSON_IN_ADDRESS, type Outline } from '../outline.js';
import { Answers } from './answers.js';
import './en.js';
import { renderHardest, renderMisconceptions } from './findings.js';
import { Grid } from './grid.js';
import { Intake } from './intake.js';
import { prepare, type Lesson } from './lesson.js';
import { renderNotices } from './notices.js';
import type { OpenLink } from './sources.js';
import { styles } from './styles.js';
import { tableOf } from './table.js';
import type { Place, View } from './view.js';

const KEY = 'boardlets:class';

function nameOfLesson({ title, opened }: Outline, all: readonly Outline[], t: Translate): string {
  const name = title || t('p-untitled');
  if (!opened || all.filter((each) => each.title === title).length === 1) return name;
  return t('r-lesson-opened', { title: name, time: new Date(opened).toLocaleString(t.lang) });
}

/** The teacher's page. It fills its document, and takes whatever is dropped or pasted there. */
export class ClassReport extends LitElement {
  static override styles = [theme, layoutStyles, formStyles, styles];

  #localizer = new Localizer(this);
  #store = new ClassStore(new StoredText(KEY, browserStorage));
  #intake: Intake;
  #grid = new Grid(this);
  #answers = new Answers();
  #confirmation = new Confirmation(this);
  /** The lesson on show, as text; another tab's copy of it is the same lesson. */
  #wanted?: string;
  #lesson?: Lesson;
  #view?: View & { data: ClassData; order: string };
  #place?: Place;
  #order = 'name';
  #chosenLang?: string;
  #separator = separatorIn(navigator.language);

  constructor(openLink: OpenLink) {
    super();
    const store = this.#store;
    this.#intake = new Intake(this, this.#localizer, store, openLink);
    // Each of these adds itself as a controller.
    new Announcer(this);
    const catchUp = () => {
      store.catchUp();
      this.requestUpdate();
    };
    new Storing(this, this.#localizer, { stored: () => store.stored, catchUp, replace: catchUp });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => this.#take(event, event.dataTransfer));
    addEventListener('paste', (event) => this.#take(event, event.clipboardData));
    addEventListener('hashchange', () => this.#takeAddress());
    this.#takeAddress();
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = createStyledRoot(this);
    guardRepeats(root);
    return root;
  }

  /** Reading many codes and drawing them each have a task of their own. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.#view && this.#view.data.handIns !== this.#store.data.handIns) await nextTask();
    await super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    const outline = this.#store.data.lessons.at(0);
    const lang = this.#chosenLang ?? firstWith('r-title', outline?.lang ?? '', navigator.language);
    if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
    const wanted = outline && JSON.stringify(outline);
    if (wanted === this.#wanted) return;
    [this.#wanted, this.#lesson, this.#place] = [wanted, undefined, undefined];
    if (outline) void this.#prepare(outline);
  }

  protected override updated(): void {
    document.title = this.#localizer.translate('r-title');
  }

  protected override render(): unknown {
    const t = this.#localizer.translate;
    const { lang } = t;
    const { data, stored } = this.#store;
    const view = this.#currentView();
    const offered = languagesWith('r-title').map((tag) => [tag, nameOfLanguage(tag)] as const);
    const lessons = data.lessons.map(
      (each, index) => [`${index}`, nameOfLesson(each, data.lessons, t)] as const,
    );
    const waiting = data.handIns.length > 0 && t('r-waiting', { count: data.handIns.length });
    const interim = data.lessons.length > 0 ? t('r-preparing') : waiting;
    return html`<div class="frame" lang=${lang} dir=${t.dir}>
      <header class="heading">
        <h1>
          <small>${lessons.length > 0 ? text(t('r-title')) : nothing}</small
          >${text(lessons.at(0)?.[1] ?? t('r-title'))}
        </h1>
        <div class="choosers screen-only">
          ${lessons.length > 1 ? select(t('r-lesson'), '0', lessons, (index) => this.#store.openLesson(data.lessons[Number(index)])) : nothing}
          ${select(t('r-language'), lang, offered, (tag) => (this.#chosenLang = tag))}
        </div>
      </header>
      ${stored.trouble ? html`<p class="notice complaint" role="alert">${text(t('r-not-saving'))}</p>` : nothing}
      ${this.#intake.render(lessons.length > 0)}
      ${view ? this.#renderClass(view) : interim ? html`<p class="headline">${text(interim)}</p>` : nothing}
      ${this.#renderKeeping(view)} ${view ? this.#answers.render(this.#place, view) : nothing}
      <p class="unseen" id="speech" aria-live="polite"></p>
    </div>`;
  }

  async #prepare(outline: Outline): Promise<void> {
    const wanted = this.#wanted;
    const lesson = await prepare(outline);
    if (wanted === this.#wanted) this.#lesson = lesson;
    this.requestUpdate();
  }

  /** It is made again only when something that it shows has changed. */
  #currentView(): View | undefined {
    const [lesson, store, order, known] = [this.#lesson, this.#store, this.#order, this.#view];
    const t = this.#localizer.translate;
    const { lang } = t;
    const { data } = store;
    if (!lesson) return undefined;
    if (
      known?.lesson === lesson &&
      known.data === data &&
      known.lang === lang &&
      known.order === order
    )
      return known;
    lesson.book.follow(data);
    const { compare } = new Intl.Collator(lang, { numeric: true });
    // In the order of their names, hidden pupils could be guessed.
    const unranked = lesson.book.rows.toSorted((a, b) =>
      data.hidesNames ? a.handIn.pupil - b.handIn.pupil : compare(a.name, b.name),
    );
    const rows = order === 'score' ? unranked.toSorted((a, b) => a.score - b.score) : unranked;
    const nameOf = (row: Row) =>
      data.hidesNames ? t('r-hidden-name', { number: unranked.indexOf(row) + 1 }) : row.name;
    const open = (place?: Place) => {
      this.#place = place;
      this.requestUpdate();
    };
    this.#view = { t, lang, store, lesson, rows, nameOf, open, data, order };
    return this.#view;
  }

  #renderClass(view: View): unknown {
    const { t, rows, store } = view;
    const notices = guard([view], () => renderNotices(view));
    if (rows.length === 0)
      return html`${notices}
        <p class="headline">${text(t('r-nobody'))}</p>`;
    const totals = {
      score: sumOf(rows, ({ score }) => score),
      maxScore: sumOf(rows, ({ maxScore }) => maxScore),
    };
    const orders = (['name', 'score'] as const).map(
      (order) => [order, t(`r-by-${order}`)] as const,
    );
    const toggleNames = () => store.change(({ hidesNames }) => ({ hidesNames: !hidesNames }));
    return html`<div class="heading">
        <p class="headline">
          ${text(t('r-summary', { count: rows.length, percent: totals.maxScore ? percentageOf(totals) : 100 }))}
        </p>
        <div class="screen-only">
          ${checkbox(text(t('r-hide-names')), store.data.hidesNames, toggleNames)}
        </div>
      </div>
      ${notices}
      <div class="findings">
        ${guard([view], () => [renderHardest(view), renderMisconceptions(view)])}
      </div>
      <section class="card" aria-labelledby="pupils">
        <div class="heading">
          <h2 id="pupils">${text(t('r-pupils'))}</h2>
          <div class="screen-only">
            ${select(t('r-order'), this.#order, orders, (order) => (this.#order = order))}
          </div>
        </div>
        ${this.#grid.render(view)}
      </section>`;
  }

  #renderKeeping(view?: View): unknown {
    const t = this.#localizer.translate;
    const { data, stored } = this.#store;
    const separators = [
      [',', t('r-commas')],
      [';', t('r-semicolons')],
    ] as const;
    const save = (shown: View) => () => {
      const csv = csvOf(tableOf(shown), this.#separator, navigator.language);
      saveFile(`${shown.lesson.outline.title.slice(0, 80) || t('r-title')}.csv`, csv, 'text/csv');
    };
    const erase = () => {
      this.#store.erase();
      this.#intake.tell([() => t('r-erased')], true);
    };
    const hasAny =
      data.lessons.length + data.handIns.length + data.unread.length > 0 || stored.guarded;
    return html`<section class="card screen-only" aria-label=${t('r-keep')}>
      ${
        hasAny
          ? html`<div class="toolbar keeping">
              ${view?.rows.length ? [button({ label: t('r-csv'), icon: SAVE, primary: true, once: true, action: save(view) }), select(t('r-separator'), this.#separator, separators, (each) => (this.#separator = each))] : nothing}
              ${button({ label: t('r-erase'), apart: true, action: () => this.#confirmation.ask() })}
            </div>`
          : nothing
      }
      ${this.#confirmation.render(t('r-erase-all'), t('r-erase-now'), erase, t)}
      <p>${text(t('r-unsigned'))}</p>
      <p>${text(t('r-private'))}</p>
    </section>`;
  }

  /** Text that is pasted into a field is left to that field. */
  #take(event: Event, data: DataTransfer | null): void {
    const [files, words] = [[...(data?.files ?? [])], data?.getData('text/plain')];
    const isInField = (event.composedPath()[0] as Partial<Element>).matches?.('input,textarea');
    if (words && isInField && event.type === 'paste') return;
    event.preventDefault();
    // A spreadsheet's cells are copied both as text and as a picture.
    if (files.length > 0 && !(words && event.type === 'paste')) void this.#intake.takeFiles(files);
    else if (words) this.#intake.takeText(words);
  }

  /** Left in the address, the lesson would come back after it was erased. */
  #takeAddress(): void {
    const { hash, pathname, search } = location;
    if (!hash.startsWith(LESSON_IN_ADDRESS) && !/^#v\d/.test(hash)) return;
    this.#intake.takeText(hash);
    history.replaceState(null, '', pathname + search);
  }
}
