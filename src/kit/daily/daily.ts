import { css, html, nothing, type ReactiveController } from 'lit';
import { comparable, isGiven, scalarText } from '../../core/options.js';
import { digestOf } from '../../core/random.js';
import { Copier, COPY, selectAll } from '../copier.js';
import { extras } from '../extras.js';
import { hasRightAnswer } from '../keeping/merge.js';
import type { SetProgress } from '../keeping/set-progress.js';
import { addStyles } from '../late-styles.js';
import type { Daily, Generate, LonePuzzle } from '../puzzle/keeper.js';
import type { ProgressRecord } from '../puzzle/progress.js';
import type { Question } from '../puzzle/question.js';
import { lastingQuery } from '../storage.js';
import { paragraph, sentences, text, toolbar } from '../views.js';
import { dateOf, difficultyOn, localDay, nameOfDay, streakOn } from './calendar.js';
import { byChance, puzzleOn, type Deal } from './deal.js';
import './en.js';

/** Today's puzzle, with its date above it, and the reader's result and streak below. */
class DailyPuzzle implements Daily, ReactiveController {
  #puzzle: LonePuzzle;
  #deal: Deal;
  #day = localDay();
  #copier: Copier;

  constructor(puzzle: LonePuzzle, deal: Deal) {
    this.#puzzle = puzzle;
    this.#deal = deal;
    this.#copier = new Copier(puzzle);
    puzzle.addController(this);
    addStyles(puzzle, styles);
  }

  get date(): string {
    return dateOf(this.#day);
  }

  /** By default, the same daily puzzle has one streak on every page of a site. */
  storageKey({ persist, ...options }: Readonly<Record<string, unknown>>): string {
    if (isGiven(persist)) return scalarText(persist);
    const given = Object.entries(options).filter(([, value]) => isGiven(value));
    const kind = comparable(given.sort(([a], [b]) => (a < b ? -1 : 1)).flat()).join();
    return `boardlets:daily:${this.#puzzle.localName}${kind && `:${digestOf(kind)}`}`;
  }

  draw<Q extends Question>(generate: Generate<Q>): Q {
    return puzzleOn(this.#day, this.#deal, generate);
  }

  render(content: unknown, kept?: SetProgress): unknown {
    const t = this.#puzzle.localizer.translate;
    const day = this.#day;
    const solved = [...(kept?.records ?? [])].filter(([, record]) => hasRightAnswer(record));
    const dates = new Set(solved.map(([key]) => key.split('/')[1]));
    const count = streakOn(day, (each) => dates.has(dateOf(each)));
    const streak = count > 0 && t('d-streak', { count });
    // A streak that begins today is told only below, where it does not push the board down.
    const isUnderWay = dates.has(dateOf(day - 1));
    const { progress } = this.#puzzle;
    const date = nameOfDay(day, t.lang, { weekday: 'long', day: 'numeric', month: 'long' });
    const next = { label: t('d-today'), primary: true, action: () => this.#turnPage() };
    return html`<p class="daily" part="daily">
        <strong>${text(date)}</strong><span>${text(t(`d-${difficultyOn(day)}`))}</span>
        ${isUnderWay && streak ? html`<span class="streak screen-only">${text(streak)}</span>` : nothing}
      </p>
      ${content}${progress?.solved ? this.#renderResult(progress.record, streak) : nothing}
      ${day === localDay() ? nothing : toolbar(next)}`;
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#onReturn);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#onReturn);
  }

  /** It tells how many tries and hints it took, and nothing of the choices. */
  #renderResult({ attempts, hints }: ProgressRecord, streak: string | false): unknown {
    const t = this.#puzzle.localizer.translate;
    const day = this.#day;
    const tries = t('d-tries', { count: attempts.length });
    const help = hints > 0 && t('d-hints', { count: hints });
    const { origin, pathname, search, hash, protocol } = this.#puzzle.ownerDocument.location;
    const query = lastingQuery(search);
    const result = [
      t('d-title', { date: nameOfDay(day, t.lang, { dateStyle: 'long' }) }),
      attempts.map(({ correct }) => (correct ? '✅' : '❌')).join('') + '💡'.repeat(hints),
      sentences(tries, help),
      streak,
      // A path on the reader's own disk is no use to a friend.
      protocol.startsWith('http') && origin + pathname + (query && `?${query}`) + hash,
    ]
      .filter(Boolean)
      .join('\n');
    const copy = { label: t('d-copy'), icon: COPY, action: () => void this.#copier.copy(result) };
    return html`<div class="notice result screen-only" part="result">
      <div data-say>
        ${streak ? html`<strong>${text(streak)}</strong>` : nothing}${paragraph(sentences(tries, help, t(`d-next-${difficultyOn(day + 1)}`)))}
      </div>
      ${toolbar(copy)}${this.#copier.renderOutcome(result, t('d-copied'), t('d-copy-by-hand'))}
      ${
        this.#copier.hasCopied(result) === false
          ? html`<textarea
              readonly
              rows="5"
              aria-label=${t('d-result')}
              .value=${result}
              @focus=${selectAll}
            ></textarea>`
          : nothing
      }
    </div>`;
  }

  #turnPage(): void {
    this.#day = localDay();
    this.#puzzle.reconsider();
  }

  /** A tab left open overnight moves on, unless the reader is in the middle of yesterday's puzzle. */
  #onReturn = () => {
    if (document.hidden || this.#day === localDay()) return;
    const { solved, record } = this.#puzzle.progress ?? {};
    if (solved || !record || record.attempts.length + record.hints === 0) this.#turnPage();
    else this.#puzzle.requestUpdate();
  };
}

const styles = css`
  .daily {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8em;
    padding-bottom: 0.4em;
    border-bottom: 1px solid var(--line);
    font-size: 0.9em;
  }
  .daily strong::first-letter {
    text-transform: uppercase;
  }
  .caption {
    font-size: 0.875em;
  }
  .streak {
    margin-inline-start: auto;
  }
  .result {
    order: 2;
  }
  .result textarea {
    width: 100%;
    background: none;
    color: inherit;
    font: inherit;
  }
`;

/** Gives the `daily` option to every puzzle with this tag; `daily` itself stands for all other tags. */
export function offerDaily(tag: `${string}-puzzle` | 'daily', deal = byChance): void {
  extras[tag] = (puzzle) => new DailyPuzzle(puzzle, deal);
}
