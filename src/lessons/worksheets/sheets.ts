import { css, html, render } from 'lit';
import { SetProgress } from '../../kit/keeping/set-progress.js';
import type { Translate } from '../../kit/language/translator.js';
import { inherited } from '../../kit/language/language-of.js';
import { paragraph } from '../../kit/views.js';
import { entriesOf } from '../set/entries.js';
import type { PuzzleSet } from '../set/puzzle-set.js';
import { puzzlesOf } from '../set/steps.js';
import { titleOf } from '../set/title.js';
import { paper } from './paper.js';
import { isGenerated, letterOf } from './versions.js';

/** The sheets stand in the page itself, so that the author's prose keeps its styles. */
const styles = css`
  @media screen {
    boardlets-sheets {
      position: absolute;
      width: 700px;
      max-width: 100%;
      height: 0;
      overflow: hidden;
      visibility: hidden;
    }
  }
  @media print {
    body > :not(boardlets-sheets) {
      display: none !important;
    }
  }
  boardlets-sheets {
    display: block;
    color: #000;
  }
  boardlets-sheets > * + * {
    break-before: page;
  }
  /* A table's heading is printed again on each of its pages. */
  boardlets-sheets > table,
  boardlets-sheets > table > * > tr > td {
    width: 100% !important;
    margin: 0 !important;
    padding: 0 !important;
    border: 0 !important;
    table-layout: fixed;
    font: inherit;
    text-align: start;
  }
  boardlets-sheets > table > thead > tr > td > b {
    float: right;
    margin-inline-start: 1em;
  }
  boardlets-sheets[dir='rtl'] > table > thead > tr > td > b {
    float: left;
  }
  boardlets-sheets puzzle-set {
    max-width: none !important;
    margin: 0.6em 0 0 !important;
  }
  boardlets-sheets > section {
    font-size: 13px;
    line-height: 1.3;
  }
  boardlets-sheets > section :is(h2, h3, p) {
    margin: 0.2em 0 !important;
    padding: 0 !important;
    font-size: inherit !important;
  }
  boardlets-sheets > section h2 {
    font-size: 1.4em !important;
  }
  boardlets-sheets > section > div {
    margin-top: 0.9em;
    break-inside: avoid;
  }
`;

/** What the page prints in place of itself: versions of a lesson, and their key. */
export class Sheets {
  #lesson: PuzzleSet;
  #t: Translate;
  #box = document.createElement('boardlets-sheets');
  #sheet = new CSSStyleSheet();
  #versions: PuzzleSet[] = [];

  constructor(lesson: PuzzleSet) {
    this.#lesson = lesson;
    this.#t = lesson.localizer.translate;
    for (const name of ['lang', 'messages'] as const)
      this.#box.setAttribute(name, inherited(lesson, name));
    this.#box.dir = this.#t.dir;
    this.#sheet.replaceSync(styles.cssText);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#sheet];
    document.body.append(this.#box);
  }

  /** `isOnly` leaves its letter out. */
  add(version: PuzzleSet, isOnly: boolean): void {
    const letter = isOnly ? '' : this.#t('c-version', { letter: letterOf(this.#versions.length) });
    const table = this.#box.appendChild(document.createElement('table'));
    render(
      html`<thead>
          <tr>
            <td><b>${letter}</b>${titleOf(this.#lesson)}</td>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>${version}</td>
          </tr>
        </tbody>`,
      table,
    );
    this.#versions.push(version);
  }

  /** A question that is the same in every version is given once. */
  addKey(): void {
    const t = this.#t;
    const originals = puzzlesOf(this.#lesson);
    const isOnly = this.#versions.length === 1;
    const keys = this.#versions.map((version) => {
      const puzzles = puzzlesOf(version);
      const entries = entriesOf(puzzles, new SetProgress());
      return entries.map((entry, index) => ({
        entry,
        varies: !isOnly && isGenerated(originals[puzzles.indexOf(entry.element)]),
        words: () =>
          `${t('set-puzzle', { number: index + 1 })}: ${paper.keyTo(entry, t) || t('set-own-words')}`,
      }));
    });
    const block = (heading: string, lines: (typeof keys)[0]) =>
      lines.length > 0
        ? html`<div>
            ${heading && html`<h3>${heading}</h3>`}${lines.map(({ words }) => paragraph(words()))}
          </div>`
        : '';
    render(
      html`<h2>${t('set-key')}</h2>
        ${paragraph(
          paper.summary(
            this.#lesson,
            keys[0].map(({ entry }) => entry),
            t,
          ),
        )}
        ${block(
          isOnly ? '' : t('c-in-every-version'),
          keys[0].filter(({ varies }) => !varies),
        )}
        ${keys.map((lines, version) =>
          block(
            t('c-version', { letter: letterOf(version) }),
            lines.filter(({ varies }) => varies),
          ),
        )}`,
      this.#box.appendChild(document.createElement('section')),
    );
  }

  remove(): void {
    this.#box.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
      (each) => each !== this.#sheet,
    );
  }
}
