import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../kit/language/translator.js';
import { paragraph, sentences, toolbar } from '../kit/views.js';
import type { Losses } from './description/reader.js';
import { shortened } from './description/words.js';

/** What the author must be told about their last action. */
export interface Notice {
  readonly words: string;
  /** True if the action changed the draft, so that Undo would reverse it. */
  readonly canUndo: boolean;
}

export const complaint = (words: string): TemplateResult =>
  html`<div class="notice complaint" data-say>${paragraph(words)}</div>`;

export const warning = (words: string): TemplateResult =>
  html`<div class="notice note" data-say>${paragraph(words)}</div>`;

export const renderNotice = (
  notice: Notice | null,
  { undo, close }: Record<'undo' | 'close', () => void>,
  t: Translate,
): TemplateResult =>
  html`<div class="latest" data-say>
    ${
      notice
        ? html`<div class="notice note">
            ${paragraph(notice.words)}
            ${toolbar(notice.canUndo && { label: t('b-undo-this'), action: undo }, { label: t('close'), action: close })}
          </div>`
        : nothing
    }
  </div>`;

const MOST_QUOTED = 3;
const MOST_NAMED = 20;
const LONGEST_QUOTE = 60;

/** What Open could not keep; blank if it kept everything. */
export function describeLosses({ markup, texts, doubtful }: Losses, t: Translate): string {
  const short = (words: string) => shortened(words, LONGEST_QUOTE);
  const quoted = (words: string) => t('b-quoted', { text: short(words) });
  const listed = (all: Set<string>, most: number, name: (words: string) => string) => {
    const list = [...all].slice(0, most).map(name).join(', ');
    return { list: all.size > most ? t('b-and-more', { list, count: all.size - most }) : list };
  };
  return sentences(
    markup.size > 0 && t('b-dropped', listed(markup, MOST_NAMED, short)),
    texts.size > 0 && t('b-dropped-text', listed(texts, MOST_QUOTED, quoted)),
    doubtful.size > 0 && t('b-check-text', listed(doubtful, MOST_QUOTED, quoted)),
  );
}
