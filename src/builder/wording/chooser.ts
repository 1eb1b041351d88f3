// The choice of a piece's language: one of ours, or any other by its tag.
import { html, nothing } from 'lit';
import { select, textField } from '../../kit/forms.js';
import { isLanguage, nameOfLanguage } from '../../kit/language/about.js';
import { isWithin, tagOf } from '../../kit/language/language-of.js';
import { focusOn } from '../../kit/focus-on.js';
import { shippedFor, shippedTags } from '../description/languages.js';
import { caption, type Desk } from '../editors/desk.js';
import { complaint } from '../notice.js';

const ANOTHER = '+';

/** True for a language in which we have messages. */
const isShipped = (lang: string): boolean =>
  isWithin(tagOf(lang), 'en') || shippedFor(lang) !== undefined;

const menuOf = (tags: readonly string[]) => tags.map((tag) => [tag, nameOfLanguage(tag)] as const);

/** One part of a lesson may be in another language than the rest. */
export function renderLanguageOfPart({ item: { attributes }, t, changed }: Desk): unknown {
  const { lang = '' } = attributes;
  const tags = [...new Set([...shippedTags(), lang])].filter(Boolean);
  return select(t('option-lang'), lang, [['', t('b-default')], ...menuOf(tags)], (next) => {
    attributes.lang = next || undefined;
    changed();
  });
}

export class Chooser {
  /** The tag that is being typed, which may not be a whole one yet. */
  #typed?: string;

  /** To be called when another piece comes into hand. */
  reset(): void {
    this.#typed = undefined;
  }

  render({ item, host, t, changed, tell }: Desk): unknown {
    const { attributes } = item;
    const lang = attributes.lang ?? t.lang;
    const tags = shippedTags();
    if (this.#typed !== undefined && isLanguage(this.#typed) && this.#typed.trim() !== lang)
      this.reset();
    const typed = this.#typed ?? (tags.includes(lang) ? undefined : lang);
    const setLanguage = (next: string, topic?: string) => {
      attributes.lang = next;
      changed(topic);
      if (attributes.messages && !topic) tell(t('b-wording-kept'), true);
    };
    const choose = (next: string) => {
      this.#typed = next === ANOTHER ? '' : undefined;
      if (next === ANOTHER) focusOn(host, '.language input');
      else setLanguage(next);
    };
    const type = (text: string) => {
      this.#typed = text;
      if (isLanguage(text)) setLanguage(text.trim(), 'lang');
    };
    const offered = [...menuOf(tags), [ANOTHER, t('b-another-language')] as const];
    const remark = !typed
      ? nothing
      : isLanguage(typed)
        ? caption(
            t(isShipped(typed) ? 'b-language-shipped' : 'b-language-new', {
              name: nameOfLanguage(typed, t.lang),
            }),
          )
        : complaint(t('b-not-a-language', { text: typed }));
    return html`<div class="fields language">
        ${select(t('option-lang'), typed === undefined ? lang : ANOTHER, offered, choose)}
        ${typed === undefined ? nothing : textField(t('b-language-code'), typed, type, t('b-language-examples'))}
      </div>
      ${remark}${lang === t.lang ? nothing : caption(t('b-about-language'))}`;
  }
}
