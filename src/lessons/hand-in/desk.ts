import { html, nothing } from 'lit';
import { attempt, BoardletsError, within } from '../../core/errors.js';
import { Copier, COPY, selectAll } from '../../kit/copier.js';
import { focusOn } from '../../kit/focus-on.js';
import type { SetProgress } from '../../kit/keeping/set-progress.js';
import { saveFile } from '../../kit/save-file.js';
import { button, icon, paragraph, redrawing, sentences, text, toolbar } from '../../kit/views.js';
import { framed } from '../classroom/framed.js';
import { PERSON, SAVE, SEND } from '../classroom/icons.js';
import type { Shelves } from '../classroom/shelves.js';
import { totalsOf, type Entry } from '../set/entries.js';
import type { PuzzleSet } from '../set/puzzle-set.js';
import { puzzlesOf } from '../set/steps.js';
import { titleOf } from '../set/title.js';
import { hashOf, PUPIL_BITS } from './code.js';
import { nameKey, readName } from './names.js';
import { LONGEST_IN_QR, renderQr } from './qr.js';
import type { Pupil, Roster } from './roster.js';
import { SignIn } from './sign-in.js';
import { attemptsAt, codeFor } from './work.js';

type Place = 'bar' | 'results';

/** What a pupil meets in a lesson that is handed in: their name, their code, and Next pupil. */
export class Desk {
  #set: PuzzleSet;
  #shelves: Shelves;
  #model: () => SetProgress | null;
  #entries: () => Entry[];
  #copier: Copier;
  #signIn?: SignIn;
  #isRenaming = false;
  /** Where the code is on show, and whose it is. */
  #shown?: { place: Place; pupil: string };
  /** The code stays the same until the work changes, so that one copy is not taken for two. */
  #last?: { timeless: string; code: string };
  /** Who has just left. */
  #left?: string;

  constructor(
    set: PuzzleSet,
    shelves: Shelves,
    model: () => SetProgress | null,
    entries: () => Entry[],
  ) {
    this.#set = set;
    this.#shelves = shelves;
    this.#model = model;
    this.#entries = entries;
    this.#copier = new Copier(set);
  }

  get awaitsName(): boolean {
    const { roster } = this.#shelves;
    return roster !== undefined && !roster.current;
  }

  /** Throws if there is no name, or nothing to hand in. */
  codeFor(given?: string): string {
    const current = this.#shelves.roster?.current;
    const name = within('handIn', () => readName(given ?? current?.name));
    const seed = this.#model()?.seed ?? '';
    // Under another name it is another pupil, so that a code can never take the place of someone else's.
    const pupil = hashOf(`${current?.id ?? seed}/${nameKey(name)}`, PUPIL_BITS);
    const [entries, puzzles] = [this.#entries(), puzzlesOf(this.#set)];
    const at = (time: number) => codeFor({ pupil, time, name }, seed, entries, puzzles);
    const timeless = at(0);
    if (this.#last?.timeless !== timeless)
      this.#last = { timeless, code: at(Math.floor(Date.now() / 1000)) };
    return this.#last.code;
  }

  renderSignIn(): unknown {
    const { roster } = this.#shelves;
    if (!roster || roster.current) return nothing;
    // Another tab may have pressed Next pupil.
    if (this.#isRenaming) [this.#signIn, this.#isRenaming] = [undefined, false];
    this.#shown = undefined;
    this.#signIn ??= new SignIn(this.#set, {
      accept: (name) => this.#begin(() => roster.signIn(name)),
    });
    const left = roster.named(this.#left ?? '');
    const news = left && this.#set.localizer.translate('c-kept', { name: left.name });
    return framed(this.#set, this.#signIn.render(roster, news));
  }

  renderPupil(): unknown {
    const { roster } = this.#shelves;
    const pupil = roster?.current;
    if (!roster || !pupil) return nothing;
    const t = this.#set.localizer.translate;
    // Another tab may have given a name.
    if (!this.#isRenaming) this.#signIn = undefined;
    if (pupil.id !== this.#shown?.pupil) this.#shown = undefined;
    const bar = html`<div class="desk own" part="tools">
      <button
        class="pupil"
        title=${t('c-rename')}
        aria-label=${sentences(`${t('c-working', { name: pupil.name })}.`, t('c-rename'))}
        @click=${redrawing(() => this.#rename(roster, pupil))}
      >
        ${icon(PERSON)}<bdi translate="no">${text(pupil.name)}</bdi>
      </button>
      ${this.#renderOpener('bar', pupil)}${button(this.#nextPupil(roster))}
    </div>`;
    const panels = [this.#signIn?.render(roster), this.#renderCode('bar', roster)];
    return [
      bar,
      panels.map((panel) => (panel ? html`<div class="below">${panel}</div>` : nothing)),
    ];
  }

  renderInResults(): unknown {
    const { roster } = this.#shelves;
    if (!roster?.current) return undefined;
    return this.#shown?.place === 'results'
      ? this.#renderCode('results', roster)
      : this.#renderOpener('results', roster.current);
  }

  #begin(change: () => void): void {
    this.#shelves.change(change);
    [this.#signIn, this.#left, this.#isRenaming] = [undefined, undefined, false];
    focusOn(this.#set, '.step:not(.away)', '.own');
  }

  #rename(roster: Roster, { name }: Pupil): void {
    const hooks = {
      accept: (next: string) =>
        this.#begin(() =>
          (roster.named(next) ?? roster.current) === roster.current
            ? roster.rename(next)
            : roster.signIn(next),
        ),
      renaming: {
        cancel: () => this.#begin(() => undefined),
        leave: this.#nextPupil(roster).action,
      },
    };
    [this.#signIn, this.#isRenaming] = [new SignIn(this.#set, hooks, name), true];
    this.#signIn.focus();
  }

  #nextPupil(roster: Roster) {
    const action = () => {
      this.#left = roster.current?.name;
      this.#shelves.change(() => roster.signOut());
      focusOn(this.#set, '[part=sign-in] input', '[part=sign-in]');
    };
    return { label: this.#set.localizer.translate('c-next-pupil'), action };
  }

  #renderOpener(place: Place, pupil: Pupil): unknown {
    const { solved, count } = totalsOf(this.#entries());
    const action = () => {
      this.#shown = { place, pupil: pupil.id };
      focusOn(this.#set, '[part=hand-in]');
    };
    const label = this.#set.localizer.translate('c-hand-in');
    return button({ label, icon: SEND, primary: place === 'results' && solved === count, action });
  }

  #renderCode(place: Place, roster: Roster): unknown {
    if (this.#shown?.place !== place) return undefined;
    const { localizer } = this.#set;
    const t = localizer.translate;
    const name = roster.current?.name ?? '';
    const code = attempt(() => this.codeFor());
    const close = () => {
      this.#shown = undefined;
      focusOn(this.#set, place === 'bar' ? '.pupil + .button' : '.offers > .button');
    };
    return html`<div
      class="booth"
      part="hand-in"
      role="group"
      aria-labelledby="whose"
      aria-describedby="how"
      tabindex="-1"
    >
      <p class="headline" id="whose">${text(t('c-code-of', { name }))}</p>
      ${
        code instanceof BoardletsError
          ? html`<p class="notice complaint" id="how">
              ${text(t('c-cannot-hand-in', { cause: localizer.describe(code) }))}
            </p>`
          : this.#renderWays(code, name)
      }
      ${toolbar({ label: t('close'), action: close }, place === 'results' && { ...this.#nextPupil(roster), apart: true })}
    </div>`;
  }

  #renderWays(code: string, name: string): unknown {
    const t = this.#set.localizer.translate;
    // Words that are still being written are handed in too.
    const count = this.#entries().filter(
      (entry) => !attemptsAt(entry).some(({ correct }) => correct),
    ).length;
    const hasQr = code.length <= LONGEST_IN_QR;
    const title = titleOf(this.#set);
    const save = () =>
      saveFile(
        `${sentences(name, title && `- ${title.slice(0, 80)}`)}.txt`,
        `\ufeff${name}\r\n${title}\r\n${code}\r\n`,
        'text/plain',
      );
    return html`<div class="handing">
      ${hasQr ? renderQr(code, t('c-qr')) : nothing}
      <div class="panel">
        <p id="how">${text(t(hasQr ? 'c-how' : 'c-too-long'))}</p>
        ${count > 0 ? html`<div class="notice">${paragraph(t('c-unfinished', { count }))}</div>` : nothing}
        <label class="field">
          <span>${text(t('c-code'))}</span>
          <textarea readonly rows="4" translate="no" .value=${code} @focus=${selectAll}></textarea>
        </label>
        ${toolbar(
          {
            label: t('c-copy'),
            icon: COPY,
            primary: true,
            action: () => void this.#copier.copy(code),
          },
          { label: t('c-save-file'), icon: SAVE, once: true, action: save },
        )}
        ${this.#copier.renderOutcome(code, t('c-copied'), t('c-not-copied'))}
      </div>
    </div>`;
  }
}
