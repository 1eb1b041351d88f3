// Where an author chooses a piece's language, and puts any of its messages in their own words.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { textField } from '../../kit/forms.js';
import { tagOf } from '../../kit/language/language-of.js';
import type { Message, Messages } from '../../kit/language/messages.js';
import { messagesIn } from '../../kit/language/own-messages.js';
import { redrawing, text, toolbar } from '../../kit/views.js';
import { saveFile } from '../../kit/save-file.js';
import { loadWholeLanguage } from '../description/languages.js';
import { textIn } from '../drafts/files.js';
import { caption, section, type Desk } from '../editors/desk.js';
import { DOWNLOAD, FOLDER } from '../icons.js';
import { Chooser } from './chooser.js';
import { MessageFields, usualIn } from './fields.js';
import { textsOf } from './forms.js';
import { keysUsedBy } from './used.js';

let ours: readonly string[] = [];

/** The page says which messages we have for readers, in the order in which they are listed. */
export const offerMessages = (keys: readonly string[]): void => void (ours = keys);

function keep(own: Messages, { item, changed }: Desk, topic?: string): void {
  const json = JSON.stringify(own);
  item.attributes.messages = json === '{}' ? undefined : json;
  changed(topic);
}

const languageIn = ({ item, t }: Desk) => tagOf(item.attributes.lang ?? t.lang);

async function openFile(input: HTMLInputElement, own: Messages, desk: Desk): Promise<void> {
  const { t, tell } = desk;
  const file = input.files?.item(0);
  if (!file) return;
  const json = await textIn(file).catch(() => '');
  input.value = '';
  const [used, lang] = [keysUsedBy(desk.item, ours), languageIn(desk)];
  // Only what changes this piece is taken, so that a whole language does not swell its link.
  const taken = Object.entries(messagesIn(json)).filter(
    ([key, message]) =>
      used.includes(key) && JSON.stringify(message) !== JSON.stringify(usualIn(lang, key)),
  );
  if (taken.length > 0) keep({ ...own, ...Object.fromEntries(taken) }, desk);
  tell(
    t(taken.length > 0 ? 'b-wording-opened' : 'b-no-wording', {
      count: taken.length,
      file: file.name,
    }),
    taken.length > 0,
  );
}

export class Wording {
  #chooser = new Chooser();
  #fields = new MessageFields();
  #isOpen = false;
  #sought = '';
  /** The keys on show. They are found again only for a new search, so that a field stays while it is typed in. */
  #found?: readonly string[];

  /** To be called when another piece comes into hand. */
  reset(): void {
    this.#chooser.reset();
    [this.#isOpen, this.#sought, this.#found] = [false, '', undefined];
  }

  /** The desk's item is the whole piece. */
  render(desk: Desk): unknown {
    const { item, t } = desk;
    const own = messagesIn(item.attributes.messages);
    const count = Object.keys(own).length;
    const toggle = (event: Event) => (this.#isOpen = (event.target as HTMLDetailsElement).open);
    return section(t('b-language-and-wording'), [
      this.#chooser.render(desk),
      html`<details class="wording" .open=${this.#isOpen} @toggle=${redrawing(toggle)}>
        <summary>
          ${text(t(count > 0 ? 'b-wording-changed' : 'b-change-wording', { count }))}
        </summary>
        ${this.#isOpen ? this.#renderList(own, desk) : nothing}
      </details>`,
    ]);
  }

  #renderList(own: Messages, desk: Desk): unknown {
    const { item, host, t, tell } = desk;
    const lang = languageIn(desk);
    void loadWholeLanguage(lang);
    // What the author has written stays in reach, even if the piece no longer says it.
    const all = [...new Set([...keysUsedBy(item, ours), ...Object.keys(own)])];
    const seek = (words: string) => {
      const sought = (this.#sought = words).trim().toLocaleLowerCase();
      const wordsOf = (key: string) => [
        key,
        ...[own[key], usualIn(lang, key), usualIn('en', key)].flatMap((each) =>
          Object.values(textsOf(each)),
        ),
      ];
      this.#found = sought
        ? all.filter((key) => wordsOf(key).join().toLocaleLowerCase().includes(sought))
        : undefined;
    };
    const keys = this.#found ?? all;
    const message = (key: string) => {
      const change = (next?: Message) => keep({ ...own, [key]: next }, desk, `message ${key}`);
      return this.#fields.render({ key, lang, own: own[key], change }, t);
    };
    const save = () => {
      const whole = Object.fromEntries(all.map((key) => [key, own[key] ?? usualIn(lang, key)]));
      saveFile(`${lang}.json`, `${JSON.stringify(whole, null, 2)}\n`, 'application/json');
    };
    const pick = () => host.renderRoot.querySelector<HTMLElement>('.wording [type=file]')?.click();
    const clear = () => {
      keep({}, desk);
      tell(t('b-wording-cleared'), true);
    };
    return html`${caption(t('b-about-wording'))}
      ${textField(t('b-find-message'), this.#sought, seek)}
      <p class="caption" role="status">
        ${text(t('b-messages-listed', { count: keys.length, all: all.length }))}
      </p>
      <ul class="messages">
        ${repeat(keys, String, message)}
      </ul>
      <input
        type="file"
        accept=".json"
        hidden
        @change=${(event: Event) => openFile(event.target as HTMLInputElement, own, desk)}
      />
      ${toolbar(
        { label: t('b-save-wording'), icon: DOWNLOAD, once: true, action: save },
        { label: t('b-open-wording'), icon: FOLDER, once: true, action: pick },
        Object.keys(own).length > 0 && { label: t('b-clear-wording'), action: clear },
      )}`;
  }
}
