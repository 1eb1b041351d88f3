// The fields in which one message is reworded.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../../kit/forms.js';
import { findMessage } from '../../kit/language/format.js';
import { listIn } from '../../kit/language/intl.js';
import type { Message } from '../../kit/language/messages.js';
import type { Translate } from '../../kit/language/translator.js';
import { redrawing, text } from '../../kit/views.js';
import { warning } from '../notice.js';
import { gapsIn, gapsOf, messageFrom, pluralsIn, textsOf, type Form, type Texts } from './forms.js';

const LETTERS_IN_A_ROW = 50;

export const usualIn = (lang: string, key: string): Message =>
  findMessage(lang, key)?.message ?? key;

export interface Rewording {
  readonly key: string;
  readonly lang: string;
  /** The author's own message, if they have one. */
  readonly own?: Message;
  readonly change: (own?: Message) => void;
}

function renderGapWarnings(typed: string, usual: string, gaps: readonly string[], t: Translate) {
  const strays = gapsIn(typed).filter((gap) => !gaps.includes(gap));
  const lost = typed ? gapsIn(usual).filter((gap) => !typed.includes(gap)) : [];
  return [
    strays.length > 0 ? warning(t('b-stray-gaps', { gaps: listIn(strays, t) })) : nothing,
    lost.length > 0 ? warning(t('b-lost-gaps', { gaps: listIn(lost, t) })) : nothing,
  ];
}

export class MessageFields {
  /** The field last typed in. Any other looks blank while it holds the usual words. */
  #inUse?: string;

  render({ key, lang, own, change }: Rewording, t: Translate): unknown {
    const usual = usualIn(lang, key);
    const gaps = gapsOf(usualIn('en', key), usual);
    const plurals = gaps.includes('{count}')
      ? pluralsIn(lang)
      : new Map<Form, number[]>([['other', []]]);
    const [forms, usuals, texts] = [[...plurals.keys()], textsOf(usual), textsOf(own)];
    const usualFor = (form: Form) => usuals[form] ?? usuals.other ?? '';
    const typedIn = (form: Form) => {
      const words = texts[form] ?? texts.other ?? '';
      return words === usualFor(form) && this.#inUse !== `${key} ${form} ${words}` ? '' : words;
    };
    const typed: Texts = Object.fromEntries(forms.map((form) => [form, typedIn(form)]));
    const field = (form: Form) => {
      const type = (event: Event) => {
        this.#inUse = `${key} ${form} ${valueOf(event)}`;
        change(messageFrom({ ...typed, [form]: valueOf(event) }, usuals, forms));
      };
      const counts = plurals.get(form) ?? [];
      const when = t(counts.length > 1 ? 'b-for-counts' : 'b-for-count', {
        counts: counts.join(', '),
      });
      return html`<label class="field">
          <span>
            <span dir="auto" lang=${findMessage(lang, key)?.tag ?? lang}
              >${text(usualFor(form))}</span
            >
            ${forms.length > 1 ? html`<small>${text(when)}</small>` : nothing}
          </span>
          <textarea
            rows=${Math.ceil(usualFor(form).length / LETTERS_IN_A_ROW)}
            dir="auto"
            lang=${lang}
            .value=${live(typedIn(form))}
            @input=${redrawing(type)}
          ></textarea>
        </label>
        ${renderGapWarnings(typedIn(form), usualFor(form), gaps, t)}`;
    };
    return html`<li data-key=${key} class=${own ? 'reworded' : nothing}>${forms.map(field)}</li>`;
  }
}
