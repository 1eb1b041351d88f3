import { html, nothing, type CSSResultOrNative } from 'lit';
import { adoptSheets } from '../kit/adoption.js';
import { causeOf, editors } from '../kit/editor/editor.js';
import { formStyles } from '../kit/forms.js';
import { firstWith } from '../kit/language/about.js';
import { layoutStyles } from '../kit/layout.js';
import { puzzleStyles } from '../kit/puzzle/views.js';
import { theme } from '../kit/theme.js';
import { paragraph, toolbar } from '../kit/views.js';
import { Widget } from '../kit/widget.js';
import { nameOfDraft, saveDraft } from './drafts/files.js';
import { Shelf } from './drafts/shelf.js';
import { Workbench } from './editors/workbench.js';
import { isWithinEditor, tellEditor } from './embed/editor-protocol.js';
import type { Measures } from './exports/findings.js';
import { renderHeader } from './header.js';
import { Home } from './home/home.js';
import { DOWNLOAD } from './icons.js';
import { sayFor } from './language.js';
import { Navigation } from './navigation.js';
import { renderNotice, type Notice } from './notice.js';
import { published } from './publish/published.js';
import { Publisher } from './publish/publisher.js';
import { styles } from './styles/index.js';

/** Our other files are beside this script, wherever the page that loads it is. */
export const HOME = (document.currentScript as HTMLScriptElement | null)?.src ?? location.href;

/** The authoring page: a gallery, a workbench for the draft in hand, and the ways to publish it. */
export class Builder extends Widget<Shelf> {
  /** It is a page of its own, which no lesson or link may hold. */
  static override readonly widgetRole = undefined;

  #notice: Notice | null = null;
  #listening?: AbortController;
  #workbench = new Workbench(this);
  #publisher = new Publisher(this);
  #navigation = new Navigation(this, {
    shelf: () => this.model,
    t: this.t,
    tell: (words) => this.#tell(words),
  });
  #home = new Home(this, this.#navigation);

  override connectedCallback(): void {
    super.connectedCallback();
    const asked = new URLSearchParams(location.search).get('lang') ?? navigator.language;
    document.documentElement.lang = firstWith('b-title', asked).split('-')[0];
    const { signal } = (this.#listening = new AbortController());
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ) => addEventListener(type, listener, { signal });
    on('load', () => this.requestUpdate());
    for (const type of ['storage', 'pageshow', 'focus'] as const) on(type, this.#catchUp);
    on('beforeunload', (event) => this.described?.hasUnsaved && event.preventDefault());
    on(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    );
    on('drop', (event) => {
      const file = event.dataTransfer?.files.item(0);
      if (!file) return;
      event.preventDefault();
      void this.#navigation.openFile(file);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  protected createModel(): Shelf {
    return new Shelf(() => localStorage);
  }

  protected override modelChanged(): void {
    this.#navigation.followAddress();
  }

  /** By now every subject's script has run, and has defined its editors. */
  protected override firstUpdated(): void {
    const own = [...editors.values()].map((editor) => editor.styles ?? []);
    const all = [theme, layoutStyles, formStyles, puzzleStyles, own, styles] as unknown[];
    adoptSheets(this, [...new Set(all.flat(Infinity) as CSSResultOrNative[])]);
  }

  /** Waits for the page's other scripts, so that their order does not matter. */
  protected override shouldUpdate(): boolean {
    return document.readyState === 'complete' && super.shouldUpdate();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const { draft } = this.#navigation;
    if (draft?.hasForked) this.#notice = { words: this.t('b-forked'), canUndo: false };
    if (draft) draft.hasForked = false;
    this.#navigation.followDraft();
  }

  protected override updated(): void {
    super.updated();
    const { draft } = this.#navigation;
    const name = draft && nameOfDraft(draft.state, this.t);
    document.title = [name, this.t('b-title')].filter(Boolean).join(' · ');
  }

  protected renderContent(): unknown {
    const { t } = this;
    const navigation = this.#navigation;
    const { draft, isPublishing } = navigation;
    const travelled = () => (this.#notice = null);
    const header = renderHeader({ t, navigation, changed: this.#changed, travelled });
    if (!draft) return [header, this.#home.render(this.model, t)];
    const desk = {
      draft,
      item: draft.item,
      host: this,
      t,
      forReaders: sayFor(published(draft.item, draft, t.lang)),
      changed: this.#changed,
      tell: this.#tell,
    };
    if (!isPublishing) return [header, this.#workbench.render(desk)];
    const mend = (index: number) => {
      draft.select(index);
      this.#workbench.seekFault();
      navigation.publish(false);
    };
    const deliver = isWithinEditor() ? this.#deliver : undefined;
    return [
      header,
      this.#publisher.render({ ...desk, home: HOME, shelf: this.model, mend, deliver }),
    ];
  }

  protected override renderChildren(): unknown {
    const { t } = this;
    const { draft } = this.#navigation;
    const close = () => (this.#notice = null);
    const undo = () => {
      draft?.undo();
      close();
    };
    const unsaved = draft?.trouble
      ? html`<div class="latest">
          <div class="notice complaint" role="alert">
            ${paragraph(t('b-not-saving', { cause: causeOf(draft.trouble, t) }))}
            ${toolbar({ label: t('b-save-file'), icon: DOWNLOAD, action: () => saveDraft(draft.state, t) })}
          </div>
        </div>`
      : nothing;
    return html`<div class="notices ${draft && !this.#navigation.isPublishing ? 'above-dock' : ''}">
      ${this.frame([renderNotice(this.#notice, { undo, close }, t), unsaved])}
    </div>`;
  }

  #changed = (topic?: unknown): void => {
    if (this.#navigation.draft?.commit(topic)) this.#notice = null;
    this.requestUpdate();
  };

  #tell = (words: string, canUndo = false): void => {
    this.#notice = words ? { words, canUndo } : null;
    this.requestUpdate();
  };

  #catchUp = (): void => {
    this.#navigation.draft?.catchUp();
    this.requestUpdate();
  };

  /** It is called while the page is being drawn, and must wait until that is done. */
  #deliver = (link: string, { room }: Measures): void =>
    queueMicrotask(() => {
      if (!this.#navigation.isPublishing) return;
      this.#navigation.publish(false);
      tellEditor({ type: 'made', detail: { link, room } });
    });
}
