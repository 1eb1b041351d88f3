import { html, nothing, type LitElement } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { Confirmation } from '../../kit/confirmation.js';
import { COPY } from '../../kit/copier.js';
import { causeOf } from '../../kit/editor/editor.js';
import { focusOn } from '../../kit/focus-on.js';
import { textArea } from '../../kit/forms.js';
import type { Translate } from '../../kit/language/translator.js';
import { saveFile } from '../../kit/save-file.js';
import { redrawing, text, toolbar } from '../../kit/views.js';
import { iconButton } from '../controls.js';
import { newSetOptions } from '../description/description.js';
import { Draft } from '../drafts/draft.js';
import { nameOfDraft, saveDraft } from '../drafts/files.js';
import type { Shelf, Unreadable } from '../drafts/shelf.js';
import { caption } from '../editors/desk.js';
import { BIN, DOWNLOAD, FOLDER } from '../icons.js';
import { kindOf } from '../language.js';
import type { Navigation } from '../navigation.js';
import { galleryOf, renderTemplate, type Group } from './templates.js';

/** Beyond these, the drafts would push the gallery off the first screen. */
const FEW_DRAFTS = 3;

/** The first page: the author's drafts, and a gallery of things to make. */
export class Home {
  #host: LitElement;
  #navigation: Navigation;
  #confirmation: Confirmation;
  /** The id of the draft that the confirmation is about. */
  #doomed?: string | null;
  #showsAll = false;
  #groupsDrawn = 1;
  /** The text in the box for pasting; null while that is closed. */
  #pasted: string | null = null;

  constructor(host: LitElement, navigation: Navigation) {
    this.#host = host;
    this.#navigation = navigation;
    this.#confirmation = new Confirmation(host);
  }

  render(shelf: Shelf, t: Translate): unknown {
    const groups = galleryOf(t, t.lang);
    const isWhole = this.#groupsDrawn >= groups.length;
    if (!isWhole) this.#drawNextGroup();
    const group = ({ title, templates }: Group) =>
      html`<section class="shelf" aria-label=${title} aria-busy=${!isWhole}>
        <h3>${text(title)}</h3>
        <div class="offers">
          ${guard([t.lang], () => templates().map((each) => renderTemplate(each, () => this.#navigation.begin(each))))}
        </div>
      </section>`;
    return html`${this.#renderDrafts(shelf, t)}
      <div class="bar">
        <h2 class="heading large" tabindex="-1">${text(t('b-what'))}</h2>
        ${this.#renderOpeners(t)}
      </div>
      ${this.#renderPasting(t)}${groups.slice(0, this.#groupsDrawn).map(group)}`;
  }

  /** All the pictures at once would hold up the first screen. */
  #drawNextGroup(): void {
    const drawn = this.#groupsDrawn;
    setTimeout(() => {
      this.#groupsDrawn = Math.max(this.#groupsDrawn, drawn + 1);
      this.#host.requestUpdate();
    });
  }

  #renderOpeners(t: Translate) {
    const pick = () => this.#host.renderRoot.querySelector<HTMLElement>('[type=file]')?.click();
    const onPicked = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.files?.[0]) void this.#navigation.openFile(input.files[0]);
      input.value = '';
    };
    const togglePasting = () => {
      this.#pasted = this.#pasted === null ? '' : null;
      if (this.#pasted !== null) focusOn(this.#host, '.pasting textarea', '.pasting');
    };
    return html`${toolbar(
        { label: t('b-open-file'), icon: FOLDER, action: pick },
        {
          label: t('b-open-pasted'),
          icon: COPY,
          expanded: this.#pasted !== null,
          action: togglePasting,
        },
      )} <input type="file" hidden @change=${onPicked} />`;
  }

  #renderPasting(t: Translate) {
    if (this.#pasted === null) return nothing;
    const open = () => {
      if (this.#navigation.openText(this.#pasted ?? '')) this.#pasted = null;
    };
    return html`<div class="sheet pasting">
      ${textArea(t('b-paste'), this.#pasted, (pasted) => (this.#pasted = pasted))}
      ${toolbar({ label: t('b-open-for-editing'), primary: true, action: open })}
    </div>`;
  }

  #renderDrafts(shelf: Shelf, t: Translate) {
    const all = shelf.list();
    if (all.length === 0) return nothing;
    const listed = this.#showsAll ? all : all.slice(0, FEW_DRAFTS);
    const more = {
      label: t('b-all-drafts', { count: all.length }),
      action: () => (this.#showsAll = true),
    };
    return html`<section class="shelf" aria-label=${t('b-drafts')}>
      <h2 class="large">${text(t('b-drafts'))}</h2>
      <ul class="drafts">
        ${listed.map((each) => this.#renderDraft(each, shelf, t))}
      </ul>
      ${toolbar(listed.length < all.length && more)} ${caption(t('b-about-drafts'))}
    </section>`;
  }

  #renderDraft(draft: Draft | Unreadable, shelf: Shelf, t: Translate) {
    const isSound = draft instanceof Draft;
    const name = isSound ? nameOfDraft(draft.state, t) : t('b-unreadable');
    const save = () =>
      isSound
        ? saveDraft(draft.state, t)
        : saveFile('boardlets.json', draft.text, 'application/json');
    const ask = () => {
      this.#doomed = draft.id;
      this.#confirmation.ask();
    };
    const duplicate = ({ state }: Draft) => {
      const root = structuredClone(state.root);
      // Two lessons on one site must not share what their pupils save.
      if (root.items) root.attributes.persist &&= newSetOptions().persist;
      shelf.begin(root, { ...state, name: t('b-copy-of', { name }) }).keep();
    };
    const when = (time: number) =>
      new Date(time).toLocaleString(t.lang, { dateStyle: 'medium', timeStyle: 'short' });
    const face = isSound
      ? html`<button class="entry" @click=${redrawing(() => this.#navigation.edit(draft))}>
          <strong>${text(name)}</strong>
          <small
            >${text([kindOf(draft.root, t), draft.changed > 0 && when(draft.changed)].filter(Boolean).join(' · '))}</small
          >
        </button>`
      : html`<p class="entry">
          <strong>${text(name)}</strong>
          <small>${text(t('cannot-open', { cause: causeOf(draft.error, t) }))}</small>
        </p>`;
    const erase = () => shelf.remove(draft.id ?? '');
    return html`<li aria-label=${name}>
      ${face}
      <div class="toolbar">
        ${isSound ? iconButton({ label: t('b-duplicate'), icon: COPY, once: true, action: () => duplicate(draft) }) : nothing}
        ${iconButton({ label: t('b-save-file'), icon: DOWNLOAD, once: true, action: save })}
        ${iconButton({ label: t('b-delete'), icon: BIN, action: ask })}
      </div>
      ${this.#doomed === draft.id ? this.#confirmation.render(t('b-confirm-delete', { name }), t('b-delete-draft'), erase, t) : nothing}
    </li>`;
  }
}
