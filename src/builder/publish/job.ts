import { html, nothing } from 'lit';
import { COPY, selectAll, type Copier } from '../../kit/copier.js';
import type { Translate } from '../../kit/language/translator.js';
import { saveFile } from '../../kit/save-file.js';
import { button, text, type ButtonOptions } from '../../kit/views.js';
import type { Description } from '../description/description.js';
import type { Draft } from '../drafts/draft.js';
import type { Files } from '../exports/files.js';
import type { Measures } from '../exports/findings.js';
import type { Addresses } from '../hosting.js';
import { DOWNLOAD } from '../icons.js';

/** What the author has chosen about an export, which is no part of their draft. */
export interface Choices {
  reserves: boolean;
  scheme: string;
  /** The index of the item whose picture is wanted. */
  pictured?: number;
}

/** All that the steps for one destination are made from. */
export interface Job extends Measures {
  readonly root: Description;
  readonly draft: Draft;
  readonly addresses: Addresses;
  /** Those of the author's other drafts, as they were typed. */
  readonly hosts: readonly Addresses[];
  /** The address of the builder's own script. */
  readonly home: string;
  /** For the names of files. */
  readonly stem: string;
  readonly choices: Choices;
  readonly copier: Copier;
  readonly t: Translate;
  /** Gives our own files to `use`, once they are here. */
  readonly withFiles: (use: (files: Files) => void) => void;
  readonly changed: (topic: string) => void;
}

/** One numbered step: what to do, and the controls for it. */
export const step = (words: string, ...controls: unknown[]): unknown =>
  html`<li>
    <p>${text(words)}</p>
    ${controls}
  </li>`;

export const download = (label: string, action: () => void, primary = true): ButtonOptions => ({
  label,
  icon: DOWNLOAD,
  primary,
  once: true,
  action,
});

const TYPES: Partial<Record<string, string>> = {
  html: 'text/html',
  js: 'text/javascript',
  svg: 'image/svg+xml',
  png: 'image/png',
  zip: 'application/zip',
};

export const save = (name: string, content: BlobPart): void =>
  saveFile(name, content, TYPES[name.split('.').at(-1) ?? ''] ?? '');

/** The action that saves a file which is made from our own. */
export const saving =
  ({ withFiles }: Job, name: string, make: (files: Files) => BlobPart) =>
  (): void =>
    withFiles((files) => save(name, make(files)));

/** Text to copy, with any other buttons beside Copy. */
export function renderOutput(
  label: string,
  content: string,
  { copier, t }: Job,
  ...others: unknown[]
) {
  const isCopied = copier.hasCopied(content);
  const copy = () => void copier.copy(content);
  return html`<div class="copyable" role="group" aria-label=${label}>
    <textarea
      class="output"
      aria-label=${label}
      rows=${content.includes('\n') ? 7 : 3}
      readonly
      .value=${content}
      @focus=${selectAll}
    ></textarea>
    <div class="toolbar">
      ${button({ label: t(isCopied ? 'b-copied' : 'b-copy'), icon: COPY, primary: true, action: copy })}${others}
    </div>
    <div class=${isCopied ? 'unseen' : nothing}>
      ${copier.renderOutcome(content, t('b-copied'), t('b-copy-failed'))}
    </div>
  </div>`;
}
