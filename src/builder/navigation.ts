import type { LitElement, ReactiveController } from 'lit';
import { attempt, BoardletsError } from '../core/errors.js';
import { causeOf } from '../kit/editor/editor.js';
import type { Translate } from '../kit/language/translator.js';
import { Draft } from './drafts/draft.js';
import { openText, textIn } from './drafts/files.js';
import type { Shelf } from './drafts/shelf.js';
import { isWithinEditor, tellEditor } from './embed/editor-protocol.js';
import { galleryOf, type Template } from './home/templates.js';
import { describeLosses } from './notice.js';

const PUBLISH = '&publish';

const workOf = ({ id }: Draft) => `draft=${id ?? ''}`;

interface Surroundings {
  readonly shelf: () => Shelf;
  readonly t: Translate;
  /** Shows a notice, or with no words clears it. */
  readonly tell: (words: string) => void;
}

/** Which work is in hand. It is kept in the address, after `#`, so that Back and a reload both work. */
export class Navigation implements ReactiveController {
  /** Undefined in the gallery. */
  draft?: Draft;
  isPublishing = false;

  #host: LitElement;
  #around: Surroundings;
  /**
   * `draft=` and an id; `new=` and the key of a template; or a published link's fragment. The last
   * two become drafts once they are changed. Blank for the gallery.
   */
  #work = '';

  constructor(host: LitElement, around: Surroundings) {
    this.#host = host;
    this.#around = around;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#onHashChange);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#onHashChange);
  }

  /** Goes where the address says. */
  followAddress(): void {
    const { hash } = location;
    this.#turnTo(hash.slice(1).replace(PUBLISH, ''), hash.endsWith(PUBLISH));
  }

  /** A draft gets its id when it is first stored, and another if it has to become a copy. */
  followDraft(): void {
    const { draft } = this;
    if (!draft?.id || workOf(draft) === this.#work) return;
    this.#work = workOf(draft);
    this.#showAddress('replaceState');
  }

  goHome(): void {
    this.#go('');
  }

  begin({ key }: Template): void {
    this.#go(`new=${key}`);
  }

  edit(draft: Draft): void {
    this.#go(workOf(draft));
  }

  publish(isPublishing: boolean): void {
    // What has been published is worth keeping, even if it was never changed.
    if (!this.draft?.id) this.draft?.keep();
    this.followDraft();
    this.#go(this.#work, isPublishing);
  }

  /** Opens earlier work as a new draft. If it cannot, it says why and returns false. */
  openText(text: string): boolean {
    const opened = this.#read(text);
    if (!opened) return false;
    opened.draft.keep();
    this.edit(opened.draft);
    this.#around.tell(describeLosses(opened.losses, this.#around.t));
    return true;
  }

  async openFile(file: File): Promise<void> {
    const text = await textIn(file).catch((error: unknown) => this.#refuse(error));
    if (typeof text === 'string') this.openText(text);
  }

  #onHashChange = (): void => {
    if (!this.#host.hasUpdated) return;
    this.followAddress();
    this.#arrive();
  };

  #go(work: string, isPublishing = false): void {
    this.#turnTo(work, isPublishing);
    this.#showAddress('pushState');
    this.#arrive();
  }

  #turnTo(work: string, isPublishing: boolean): void {
    this.#around.tell('');
    if (work !== this.#work) this.draft = work ? this.#find(work) : undefined;
    [this.#work, this.isPublishing] = [work, isPublishing];
  }

  #showAddress(how: 'pushState' | 'replaceState'): void {
    const hash = this.#work && `#${this.#work}${this.isPublishing ? PUBLISH : ''}`;
    // Within an editor, Back belongs to the page around us.
    history[isWithinEditor() ? 'replaceState' : how](
      null,
      '',
      location.pathname + location.search + hash,
    );
    if (this.draft?.id) tellEditor({ type: 'draft', detail: { id: this.draft.id } });
  }

  #arrive(): void {
    const host = this.#host;
    host.requestUpdate();
    void host.updateComplete.then(() => {
      scrollTo(0, 0);
      host.renderRoot.querySelector<HTMLElement>('.heading')?.focus({ preventScroll: true });
    });
  }

  #find(work: string): Draft | undefined {
    const { shelf, t, tell } = this.#around;
    const [kind, name] = work.split('=');
    if (kind === 'new') {
      const groups = galleryOf(t, document.documentElement.lang);
      const template = groups
        .flatMap(({ templates }) => templates())
        .find(({ key }) => key === name);
      return template && shelf().begin(template.make());
    }
    if (kind !== 'draft') return this.#read(`#${work}`)?.draft;
    const found = shelf().open(name);
    if (found instanceof Draft) return found;
    if (found) this.#refuse(found.error);
    else tell(t('b-no-such-draft'));
    return undefined;
  }

  #read(text: string) {
    const opened = attempt(() => openText(text));
    if (!(opened instanceof BoardletsError))
      return { draft: this.#around.shelf().begin(opened.root, opened), losses: opened.losses };
    this.#refuse(opened);
    return undefined;
  }

  #refuse(error: unknown): void {
    const { t, tell } = this.#around;
    const cause = error instanceof BoardletsError ? causeOf(error, t) : t('b-unreadable-file');
    tell(t('cannot-open', { cause }));
  }
}
