import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { attempt, BoardletsError } from '../../core/errors.js';
import { focusOn } from '../../kit/focus-on.js';
import { valueOf } from '../../kit/forms.js';
import { onEnter } from '../../kit/on-enter.js';
import { text, toolbar } from '../../kit/views.js';
import type { Widget } from '../../kit/widget.js';
import { readName } from './names.js';
import type { Roster } from './roster.js';

export interface SignInHooks {
  accept(name: string): void;
  /** Given where the pupil is only changing their name. */
  readonly renaming?: { readonly cancel: () => void; readonly leave: () => void };
}

/** Asks for a name, and makes sure that nobody walks into a namesake's work. */
export class SignIn {
  #host: Widget;
  #hooks: SignInHooks;
  #typed: string;
  /** The name that someone here already has, while the pupil is asked about it. */
  #known?: string;
  #complaint?: () => string;

  constructor(host: Widget, hooks: SignInHooks, typed = '') {
    this.#host = host;
    this.#hooks = hooks;
    this.#typed = typed;
  }

  focus(): void {
    focusOn(this.#host, '[part=sign-in] :is(input,[role=alertdialog] button)', '[part=sign-in]');
  }

  /** `news` is said in place of the usual note. */
  render(roster: Roster, news?: string): unknown {
    const t = this.#host.localizer.translate;
    const { renaming } = this.#hooks;
    const name = roster.current?.name ?? '';
    const submit = () => this.#submit(roster);
    const complaint = this.#complaint?.();
    const form = html`<label class="field">
        <span>${text(t('c-name'))}</span>
        <input
          autocomplete="off"
          autocapitalize="words"
          spellcheck="false"
          enterkeyhint="go"
          dir="auto"
          aria-invalid=${Boolean(complaint)}
          aria-describedby="name-note"
          .value=${live(this.#typed)}
          @input=${(event: Event) => (this.#typed = valueOf(event))}
          @keydown=${onEnter(submit)}
        />
      </label>
      ${complaint ? html`<p class="notice complaint" id="name-note" role="alert">${text(complaint)}</p>` : nothing}
      ${toolbar(
        { label: t(renaming ? 'c-save-name' : 'c-start'), primary: true, action: submit },
        renaming ? { label: t('c-someone-else', { name }), action: renaming.leave } : false,
        renaming ? { label: t('cancel'), action: renaming.cancel } : false,
      )}
      <p class="caption" id=${complaint ? nothing : 'name-note'}>
        ${text(news ?? t(renaming ? 'c-renaming' : 'c-private', { name }))}
      </p>`;
    return html`<div class="booth narrow" part="sign-in" role="group" aria-labelledby="who">
      <p class="headline" id="who">${text(t(renaming ? 'c-rename' : 'c-who'))}</p>
      ${this.#known ? this.#renderQuestion(this.#known) : form}
    </div>`;
  }

  #renderQuestion(name: string): unknown {
    const t = this.#host.localizer.translate;
    const question = t('c-known', { name });
    return html`<div class="notice" role="alertdialog" aria-label=${question}>
      <p>${text(question)}</p>
      ${toolbar(
        { label: t('c-its-me'), primary: true, action: () => this.#hooks.accept(name) },
        { label: t('c-not-me'), action: () => this.#refuse(() => t('c-name-taken', { name })) },
      )}
    </div>`;
  }

  #submit(roster: Roster): void {
    const t = this.#host.localizer.translate;
    const name = attempt(() => readName(this.#typed));
    if (name instanceof BoardletsError) {
      this.#refuse(() =>
        t(name.code === 'no-name' ? 'c-type-name' : 'c-shorter-name', name.params),
      );
      return;
    }
    const namesake = roster.named(name);
    if (!namesake || namesake === roster.current) this.#hooks.accept(name);
    else {
      this.#known = namesake.name;
      this.focus();
    }
  }

  #refuse(complaint: () => string): void {
    [this.#known, this.#complaint] = [undefined, complaint];
    this.focus();
  }
}
