import { html, nothing, type LitElement } from 'lit';
import { Slice, type Mark } from 'prosemirror-model';
import { EditorState, type Command } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import type { Attributes } from '../../kit/editor/editor.js';
import type { Words } from '../../kit/editor/words.js';
import { focusOn } from '../../kit/focus-on.js';
import { select, textField } from '../../kit/forms.js';
import { onEnter } from '../../kit/on-enter.js';
import { text, toolbar } from '../../kit/views.js';
import { iconButton } from '../controls.js';
import { contentOf } from '../description/prose.js';
import { MarkupReader } from '../description/reader.js';
import { isSafeHref } from '../description/words.js';
import type { Desk } from '../editors/desk.js';
import * as icons from '../icons.js';
import { complaint, describeLosses } from '../notice.js';
import {
  hasMark,
  listIn,
  plugins,
  targetIn,
  toggleList,
  toggleStyle,
  type Target,
} from './commands.js';
import { documentOf, schema, wordsOf } from './schema.js';

/** A position that words can refer to. */
export interface Place {
  readonly label: string;
  /** True if a reference points here. */
  is(ref: Attributes): boolean;
  /** The attributes of a reference to it. */
  refer(): Attributes;
}

export interface ProseView {
  readonly label: string;
  readonly words?: Words;
  readonly placeholder?: string;
  /** What the words belong to. When it changes, so does what the keys would undo. */
  readonly owner: unknown;
  readonly change: (words: Words) => void;
  /** Given where there is a board to refer to. */
  readonly places?: () => Place[];
}

/** An author may leave out `https://` and `mailto:`. */
function hrefOf(typed: string): string {
  const address = typed.trim().replaceAll(' ', '%20');
  if (/^[^/:@]+@[^/:@]+$/.test(address)) return `mailto:${address}`;
  return /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?([/?#]|$)/u.test(address)
    ? `https://${address}`
    : address;
}

interface Panel extends Target {
  readonly name: 'link' | 'ref';
  readonly places: Place[];
  /** The address, or the index of the place. */
  value: string;
  isRefused?: boolean;
}

/** A box for prose with emphasis, links, lists and paragraphs. */
export class ProseField {
  #host: LitElement;
  #editor: EditorView;
  #view!: ProseView;
  #desk!: Desk;
  /** The words as they were last given or passed on. */
  #held?: string;
  #panel?: Panel;
  #pasted?: Slice;

  constructor(host: LitElement) {
    this.#host = host;
    this.#editor = new EditorView(null, {
      state: EditorState.create({ schema }),
      dispatchTransaction: (change) => {
        this.#editor.updateState(this.#editor.state.apply(change));
        if (change.docChanged) this.#passOn();
        host.requestUpdate();
      },
      transformPastedHTML: (markup) => this.#readPasted(markup),
      transformPasted: (slice) => {
        const own = this.#pasted;
        this.#pasted = undefined;
        return own ?? slice;
      },
    });
  }

  render(view: ProseView, desk: Desk): unknown {
    const editor = this.#editor;
    const words = JSON.stringify(view.words ?? '');
    if (words !== this.#held || view.owner !== this.#view.owner) {
      editor.updateState(EditorState.create({ doc: documentOf(view.words), plugins }));
      this.#panel = undefined;
    }
    [this.#view, this.#desk, this.#held] = [view, desk, words];
    const isEmpty = editor.state.doc.content.size <= 2;
    const attributes = {
      class: 'writing',
      role: 'textbox',
      'aria-multiline': 'true',
      'aria-label': view.label,
      'aria-placeholder': (isEmpty && view.placeholder) || '',
    };
    editor.setProps({ attributes });
    editor.updateRoot();
    return html`<div class="field">
      <span aria-hidden="true">${text(view.label)}</span>
      <div class="rich">${editor.dom}${this.#renderTools()}${this.#renderPanel()}</div>
    </div>`;
  }

  #passOn(): void {
    const words = wordsOf(this.#editor.state.doc);
    this.#held = JSON.stringify(words);
    this.#panel = undefined;
    this.#view.change(words);
  }

  /** What comes from elsewhere is read as an opened file is, so that 10² does not become 102. */
  #readPasted(markup: string): string {
    if (markup.includes('data-pm-slice')) return markup;
    const reader = new MarkupReader();
    const { body } = new DOMParser().parseFromString(markup, 'text/html');
    this.#pasted = Slice.maxOpen(documentOf(reader.words(contentOf(body))).content);
    const { tell, t } = this.#desk;
    const losses = describeLosses(reader.losses, t);
    // The change itself comes next, and would clear the notice.
    if (losses) queueMicrotask(() => tell(losses));
    return '';
  }

  #run(command: Command): void {
    command(this.#editor.state, this.#editor.dispatch);
    this.#editor.focus();
  }

  #renderTools() {
    const { t } = this.#desk;
    const { state } = this.#editor;
    const style = (name: 'em' | 'strong', icon: string) =>
      iconButton({
        label: t(`b-${name}`),
        icon,
        pressed: hasMark(state, name),
        action: () => this.#run(toggleStyle(name)),
      });
    const list = (name: 'ul' | 'ol', icon: string) =>
      iconButton({
        label: t(`b-${name}`),
        icon,
        pressed: listIn(state) === name,
        action: () => this.#run(toggleList(name)),
      });
    const opener = (name: Panel['name'], icon: string) =>
      iconButton({
        label: t(`b-${name}`),
        icon,
        expanded: this.#panel?.name === name,
        action: () => (this.#panel?.name === name ? this.#close() : this.#open(name)),
      });
    // A press must leave the selection, and a phone's keyboard, where they are.
    const keepFocus = (event: Event) => event.preventDefault();
    return html`<div
      class="formats"
      role="group"
      aria-label=${t('b-formats')}
      @mousedown=${keepFocus}
    >
      ${style('strong', icons.BOLD)}${style('em', icons.ITALIC)}${list('ul', icons.BULLETS)}
      ${list('ol', icons.NUMBERS)}${opener('link', icons.LINK)}
      ${this.#view.places ? opener('ref', icons.BOARD) : nothing}
    </div>`;
  }

  #open(name: Panel['name']): void {
    const target = targetIn(this.#editor.state, name);
    const places = name === 'ref' ? (this.#view.places?.() ?? []) : [];
    const { href = '', ref } = (target.mark?.attrs ?? {}) as { href?: string; ref?: Attributes };
    const index = ref ? places.findIndex((place) => place.is(ref)) : 0;
    const value = name === 'link' ? href : String(Math.max(0, index));
    this.#panel = { ...target, name, places, value };
    focusOn(this.#host, '.aim :is(input,select)', '.aim');
  }

  #close(): void {
    this.#panel = undefined;
    this.#editor.focus();
  }

  /** With no words selected, `words` are put in to carry the mark. */
  #apply({ from, to }: Target, mark: Mark, words: string): void {
    const { tr } = this.#editor.state;
    this.#editor.dispatch(
      from === to ? tr.insert(from, schema.text(words, [mark])) : tr.addMark(from, to, mark),
    );
    this.#close();
  }

  #confirm(panel: Panel): void {
    const place = panel.places.at(Number(panel.value));
    const href = hrefOf(panel.value);
    if (place) {
      const before = panel.mark?.attrs.ref as Attributes | undefined;
      const ref = before && place.is(before) ? before : place.refer();
      this.#apply(panel, schema.mark('ref', { ref }), this.#desk.t('b-this-position'));
    } else if (isSafeHref(href))
      this.#apply(panel, schema.mark('link', { href }), panel.value.trim());
    else panel.isRefused = true;
    this.#host.requestUpdate();
  }

  #renderPanel() {
    const panel = this.#panel;
    if (!panel) return nothing;
    const { t } = this.#desk;
    const { name, from, to, mark, places, value } = panel;
    const change = (next: string) => Object.assign(panel, { value: next, isRefused: false });
    const remove = () => {
      this.#editor.dispatch(this.#editor.state.tr.removeMark(from, to, schema.marks[name]));
      this.#close();
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key === 'Escape') this.#close();
      else if (event.target instanceof HTMLInputElement) onEnter(() => this.#confirm(panel))(event);
      this.#host.requestUpdate();
    };
    const listed = places.map(({ label }, index) => [String(index), label] as const);
    return html`<div class="aim" @keydown=${onKey}>
      ${name === 'link' ? textField(t('b-address'), value, change) : select(t('b-ref-to'), value, listed, change)}
      ${panel.isRefused ? complaint(t('b-bad-link')) : nothing}
      ${toolbar(
        { label: t('done'), primary: true, action: () => this.#confirm(panel) },
        mark !== undefined && { label: t('b-remove'), action: remove },
        { label: t('cancel'), action: () => this.#close() },
      )}
    </div>`;
  }
}
