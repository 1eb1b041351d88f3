import { html, nothing, type CSSResultOrNative } from 'lit';
import { attempt, BoardletsError } from '../core/errors.js';
import { adoptSheets } from '../kit/adoption.js';
import { causeOf, editors, type Editing } from '../kit/editor/editor.js';
import { formStyles, select, textArea } from '../kit/forms.js';
import { REDO, UNDO } from '../kit/board/icons.js';
import { NEW } from '../kit/icons.js';
import type { Translate } from '../kit/language/localizer.js';
import { puzzleStyles } from '../kit/puzzle/views.js';
import { Storing, storingStyles } from '../kit/storage.js';
import { layoutStyles } from '../kit/layout.js';
import { theme } from '../kit/theme.js';
import { text, toolbar } from '../kit/views.js';
import { Widget } from '../kit/widget.js';
import { isBoard, isPuzzle, isText } from './description/description.js';
import { importText } from './description/import.js';
import { Draft } from './draft.js';
import { renderItems } from './editors/items-editor.js';
import { renderOptions } from './editors/options-editor.js';
import { PartsEditor } from './editors/parts-editor.js';
import { PositionEditor } from './editors/position-editor.js';
import { canGenerate, editorOf, isRecipe, kinds, starterFor } from './items.js';
import './language.js';
import { describeLosses, renderNotice, type Notice } from './notice.js';
import { Preview } from './preview.js';
import { Publisher } from './publisher.js';
import { styles } from './styles.js';

const OPEN = 'M4 19V5h6l2 3h8v11z';
const LANGUAGES = [
  ['en', 'English'],
  ['ru', 'Русский'],
] as const;

const section = (title: string, content: unknown) =>
  html`<section class="sheet" aria-label=${title}>
    <h2>${text(title)}</h2>
    ${content}
  </section>`;

/** The authoring page: edit on one side, the real widget on the other, and the exports below. */
export class Builder extends Widget<Draft> {
  /** It is a page of its own, which no lesson or link may hold. */
  static override readonly widgetRole = undefined;

  #position = new PositionEditor(this);
  #parts = new PartsEditor(this);
  #preview = new Preview(this);
  #publisher = new Publisher(this);
  /** The text in the box for pasting; null while that is closed. */
  #pasted: string | null = null;
  #notice: Notice | null = null;
  #storing = new Storing(this, this.localizer, {
    stored: () => this.described?.store ?? null,
    replace: () => {
      this.model.overwrite();
      this.#notice = null;
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('load', () => this.requestUpdate(), { once: true });
    const asked = new URLSearchParams(location.search).get('lang') ?? navigator.language;
    document.documentElement.lang = asked.startsWith('ru') ? 'ru' : 'en';
  }

  protected createModel(): Draft {
    return new Draft(starterFor(kinds()[0], this.t), () => localStorage);
  }

  protected override modelChanged(): void {
    if (this.model.hasRecovered) this.#tell(this.t('b-recovered'));
  }

  /** By now every subject's script has run, and has defined its editors. */
  protected override firstUpdated(): void {
    const own = [...editors.values()].map((editor) => editor.styles ?? []);
    const all = [
      theme,
      layoutStyles,
      formStyles,
      puzzleStyles,
      storingStyles,
      own,
      styles,
    ] as unknown[];
    adoptSheets(this, all.flat(Infinity) as CSSResultOrNative[]);
  }

  /** Waits for the page's other scripts, so that their order does not matter. */
  protected override shouldUpdate(): boolean {
    return document.readyState === 'complete' && super.shouldUpdate();
  }

  protected override updated(): void {
    super.updated();
    document.title = this.t('b-title');
  }

  protected renderContent(): unknown {
    const { t } = this;
    const draft = this.model;
    const editing = { item: draft.item, t, changed: this.#changed, tell: this.#tell };
    return html`${this.#renderHeader(t)} ${this.#renderOpener(t)}
      <div class="workbench">
        <div class="stack">${this.#renderEditors(editing)}</div>
        <div class="stack">
          ${section(t('b-preview'), this.#preview.render(draft, t))}
          ${section(t('b-publish'), this.#publisher.render(draft, this.localizer.lang, t, this.#changed))}
        </div>
      </div>`;
  }

  protected override renderChildren(): unknown {
    const close = () => (this.#notice = null);
    const own = renderNotice(this.#notice, { undo: this.#undo, close }, this.t);
    return html`<div class="notices">
      ${this.frame(own)}${this.#storing.renderNotice((notice) => this.frame(notice))}
    </div>`;
  }

  #changed = (topic?: unknown): void => {
    if (this.model.commit(topic)) this.#notice = null;
    this.requestUpdate();
  };

  #tell = (words: string, canUndo = false): void => {
    this.#notice = words ? { words, canUndo } : null;
    this.requestUpdate();
  };

  #undo = (): void => {
    this.model.undo();
    this.#notice = null;
  };

  #renderHeader(t: Translate) {
    const draft = this.model;
    const setLanguage = (lang: string) => {
      document.documentElement.lang = lang;
      history.replaceState(null, '', `?lang=${lang}`);
    };
    const redo = () => {
      draft.redo();
      this.#notice = null;
    };
    const startOver = () => {
      draft.replace(starterFor(kinds()[0], t));
      this.#notice = null;
    };
    const toggleOpener = () => (this.#pasted = this.#pasted === null ? '' : null);
    return html`<header>
      <h1>${text(t('b-title'))}</h1>
      ${toolbar(
        { label: t('undo'), icon: UNDO, enabled: draft.canUndo, action: this.#undo },
        { label: t('redo'), icon: REDO, enabled: draft.canRedo, action: redo },
        { label: t('b-open'), icon: OPEN, expanded: this.#pasted !== null, action: toggleOpener },
        { label: t('b-start-over'), icon: NEW, action: startOver },
      )}
      ${select(t('option-lang'), this.localizer.lang, LANGUAGES, setLanguage)}
    </header>`;
  }

  #renderOpener(t: Translate) {
    if (this.#pasted === null) return nothing;
    const open = () => {
      const found = attempt(() => importText(this.#pasted ?? ''));
      if (found instanceof BoardletsError)
        this.#tell(t('cannot-open', { cause: causeOf(found, t) }));
      else {
        this.model.replace(found.description, found.script);
        this.#pasted = null;
        this.#tell(describeLosses(found.losses, t), this.model.canUndo);
      }
    };
    return html`<div class="sheet">
      ${textArea(t('b-paste'), this.#pasted, (pasted) => (this.#pasted = pasted))}
      ${toolbar({ label: t('b-open-pasted'), primary: true, action: open })}
    </div>`;
  }

  #renderEditors(editing: Editing) {
    const { item, t, changed } = editing;
    const { set } = this.model;
    const setPrompt = (prompt: string) => {
      item.prompt = prompt;
      changed(item);
    };
    const { tag } = item;
    const editor = editorOf(tag);
    const promptLabel = isText(tag) ? 'b-text' : canGenerate(tag) ? 'b-prompt' : 'b-question';
    const words = textArea(t(promptLabel), item.prompt ?? '', setPrompt, t('b-one-paragraph'));
    const hasPosition = 'arranger' in editor || 'playedOn' in editor || canGenerate(tag);
    const hasParts = isPuzzle(tag) ? !isRecipe(item) || item.parts?.length : isBoard(tag);
    let parts: unknown = nothing;
    if (editor.renderAnswer) parts = section(t('b-answer'), editor.renderAnswer(editing));
    else if (hasParts)
      parts = section(t(isPuzzle(tag) ? 'choices' : 'b-notes'), this.#parts.render(editing));
    return [
      section(t('b-what'), [
        renderItems(this.model, editing),
        isText(tag) || isPuzzle(tag) ? words : nothing,
      ]),
      hasPosition ? section(t('b-position'), this.#position.render(editing)) : nothing,
      parts,
      isText(tag) ? nothing : section(t('b-options'), renderOptions(editing)),
      set
        ? section(t('b-set-options'), renderOptions({ ...editing, item: this.model.root }))
        : nothing,
    ];
  }
}
