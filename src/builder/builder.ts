import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { tableStyles as empiresStyles } from '../subjects/empires/table/styles.js';
import { tableStyles as lGameStyles } from '../subjects/l-game/table/styles.js';
import { attempt, BoardletsError } from '../core/errors.js';
import { checkbox, formStyles, select } from '../kit/forms.js';
import { gridStyles } from '../kit/grid/cell-grid.js';
import { NEW, UNDO } from '../kit/icons.js';
import { puzzleStyles } from '../kit/puzzle/views.js';
import { storageNotice } from '../kit/storage.js';
import { theme } from '../kit/theme.js';
import { text, toolbar } from '../kit/views.js';
import { Widget } from '../kit/widget.js';
import { isPuzzle, isText, withoutPersist } from './description/description.js';
import { buildElement } from './description/dom.js';
import { importText } from './description/import.js';
import { Draft } from './draft.js';
import { textArea, type Editing } from './editors/context.js';
import { renderItems } from './editors/items-editor.js';
import { renderOptions } from './editors/options-editor.js';
import { PartsEditor } from './editors/parts-editor.js';
import { PositionEditor } from './editors/position-editor.js';
import { causeOf, sayIn, type Say } from './language.js';
import { Publisher } from './publisher.js';
import { isRecipe, starterFor } from './starters.js';
import { styles } from './styles.js';

const OPEN = 'M4 19V5h6l2 3h8v11z';
const LANGUAGES = [
  ['en', 'English'],
  ['ru', 'Русский'],
] as const;

const section = (title: string, content: unknown, look = '') =>
  html`<section class="sheet ${look}" aria-label=${title}>
    <h2>${text(title)}</h2>
    ${content}
  </section>`;

/** The authoring page: edit on one side, the real widget on the other, and the exports below. */
export class Builder extends Widget {
  static override styles = [
    theme,
    gridStyles,
    formStyles,
    puzzleStyles,
    lGameStyles,
    empiresStyles,
    styles,
  ];

  #draft = new Draft();
  #position = new PositionEditor(this);
  #parts = new PartsEditor(this);
  #publisher = new Publisher(this);
  /** The text in the box for pasting; null while that is closed. */
  #pasted: string | null = null;
  #notice = '';
  #previewsSet = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const asked = new URLSearchParams(location.search).get('lang') ?? navigator.language;
    document.documentElement.lang = asked.startsWith('ru') ? 'ru' : 'en';
  }

  protected configure(): void {
    // It has no options.
  }

  protected override updated(): void {
    super.updated();
    document.title = sayIn(this.localizer.lang)('b-title');
  }

  protected renderContent(): unknown {
    const t = sayIn(this.localizer.lang);
    const draft = this.#draft;
    const keep = () => {
      draft.save(true);
      this.requestUpdate();
    };
    return html`${this.#renderHeader(t)}${storageNotice(draft.store, this.localizer, keep)}
      ${this.#renderOpener(t)}
      <div aria-live="polite">
        ${this.#notice ? html`<p class="notice complaint">${text(this.#notice)}</p>` : nothing}
      </div>
      <div class="workbench">
        <div class="stack">
          ${this.#renderEditors({ item: draft.item, t, changed: this.#changed })}
        </div>
        <div class="stack">
          ${section(t('b-preview'), this.#renderPreview(t), 'preview')}
          ${section(t('b-publish'), this.#publisher.render(draft, this.localizer.lang, t, this.#changed))}
        </div>
      </div>`;
  }

  #changed = (topic?: unknown): void => {
    this.#notice = '';
    this.#draft.commit(topic);
    this.requestUpdate();
  };

  #renderHeader(t: Say) {
    const draft = this.#draft;
    const setLanguage = (lang: string) => {
      document.documentElement.lang = lang;
      history.replaceState(null, '', `?lang=${lang}`);
    };
    const undo = () => {
      draft.undo();
      this.requestUpdate();
    };
    const startOver = () => {
      draft.root = starterFor('l-game-puzzle');
      this.#changed();
    };
    const toggleOpener = () => {
      this.#pasted = this.#pasted === null ? '' : null;
      this.requestUpdate();
    };
    return html`<header>
      <h1>${text(t('b-title'))}</h1>
      ${toolbar(
        { label: t('undo'), icon: UNDO, enabled: draft.canUndo, action: undo },
        { label: t('b-open'), icon: OPEN, expanded: this.#pasted !== null, action: toggleOpener },
        { label: t('b-start-over'), icon: NEW, action: startOver },
      )}
      ${select(t('b-option-lang'), this.localizer.lang, LANGUAGES, setLanguage)}
    </header>`;
  }

  #renderOpener(t: Say) {
    if (this.#pasted === null) return nothing;
    const open = () => {
      const found = attempt(() => importText(this.#pasted ?? ''));
      if (found instanceof BoardletsError)
        this.#notice = t('cannot-open', { cause: causeOf(found, t) });
      else {
        this.#draft.root = found.description;
        this.#draft.script = found.script ?? this.#draft.script;
        this.#pasted = null;
        this.#changed();
        if (found.dropped.length > 0)
          this.#notice = t('b-dropped', { list: found.dropped.join(', ') });
      }
      this.requestUpdate();
    };
    return html`<div class="sheet">
      ${textArea(t('b-paste'), this.#pasted, (pasted) => (this.#pasted = pasted))}
      ${toolbar({ label: t('b-open-pasted'), primary: true, action: open })}
    </div>`;
  }

  #renderEditors(editing: Editing) {
    const { item, t, changed } = editing;
    const { set } = this.#draft;
    const setPrompt = (prompt: string) => {
      item.prompt = prompt;
      changed(item);
    };
    const hasParts = isPuzzle(item.tag)
      ? !isRecipe(item) || item.parts?.length
      : item.tag.endsWith('board');
    const words = textArea(
      t(isText(item.tag) ? 'b-text' : 'b-prompt'),
      item.prompt ?? '',
      setPrompt,
      t('b-one-paragraph'),
    );
    return [
      section(t('b-what'), [
        renderItems(this.#draft, t, changed),
        isText(item.tag) || isPuzzle(item.tag) ? words : nothing,
      ]),
      isText(item.tag) ? nothing : section(t('b-position'), this.#position.render(editing)),
      hasParts
        ? section(t(isPuzzle(item.tag) ? 'choices' : 'b-notes'), this.#parts.render(editing))
        : nothing,
      isText(item.tag)
        ? nothing
        : section(t('b-options'), renderOptions(item.tag, item.attributes, t, changed)),
      set ? section(t('b-set-options'), renderOptions('puzzle-set', set, t, changed)) : nothing,
    ];
  }

  #renderPreview(t: Say) {
    const { set, root, item } = this.#draft;
    const shown = withoutPersist(set && this.#previewsSet ? root : item);
    const toggle = () => {
      this.#previewsSet = !this.#previewsSet;
      this.requestUpdate();
    };
    return html`${set ? checkbox(text(t('b-whole-set')), this.#previewsSet, toggle) : nothing}
      <div lang=${set?.lang ?? nothing}>
        ${guard([JSON.stringify(shown)], () => buildElement(shown))}
      </div>`;
  }
}
