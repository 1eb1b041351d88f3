import { html, nothing } from 'lit';
import { BACK, FORWARD } from '../../../kit/board/icons.js';
import { CROSS, TICK } from '../../../kit/icons.js';
import type { Translate } from '../../../kit/language/translator.js';
import { onceDrawn } from '../../../kit/once-drawn.js';
import type { KeptPuzzle } from '../../../kit/puzzle/keeper.js';
import {
  button,
  icon,
  paragraph,
  redrawing,
  sentences,
  text,
  toolbar,
} from '../../../kit/views.js';
import type { HandedAttempt } from '../../hand-in/code.js';
import { moveInWords } from '../../set/answers.js';
import type { Entry } from '../../set/entries.js';
import type { Row } from '../markbook.js';
import { groupsOf } from '../register.js';
import { exhibitOf } from './exhibit.js';
import { describeMark } from './grid.js';
import { gistOf } from './lesson.js';
import { ruleInWords, type Place, type View } from './view.js';

/** An attempt in words, on the question that `entry` holds. */
export function attemptInWords(
  entry: Entry,
  { answer, correct }: HandedAttempt,
  t: Translate,
): string {
  const question = entry.progress?.question;
  if (!question || question.answerType === 'text') return answer.join(', ');
  const choice = question.answerType
    ? undefined
    : question.choices.find(({ label }) => label === answer[0]);
  if (choice) return `${choice.label} (${moveInWords(entry, choice.move, t)})`;
  const moves = answer.length === 0 && correct && question.solution ? [question.solution] : answer;
  return moves.length === 1 ? moveInWords(entry, moves[0], t) : moves.join(', ');
}

const show = (dialog: HTMLElement) => (dialog as HTMLDialogElement).showModal();

/** One pupil's answers to a question, on its own board; or the whole class's. */
export class Answers {
  #exhibit?: { key: string; puzzle: (HTMLElement & KeptPuzzle) | null };

  render(place: Place | undefined, view: View): unknown {
    const { t, lesson, rows, nameOf, open } = view;
    const asked = place && lesson.questions.at(place.column);
    const row = rows.find(({ handIn }) => handIn.code === place?.code);
    if (!place || !asked || (place.code && !row)) {
      this.#exhibit = undefined;
      return nothing;
    }
    const { column } = place;
    const mark = row?.marks[column];
    const attempt = place.attempt ?? 0;
    const key = [column, place.code, attempt].join();
    if (this.#exhibit?.key !== key)
      this.#exhibit = { key, puzzle: exhibitOf(asked, row?.handIn.seed ?? '', mark, attempt) };
    const { puzzle } = this.#exhibit;
    const entry = puzzle
      ? { element: puzzle, progress: puzzle.progress ?? undefined }
      : asked.entry;
    // The whole class has no one board for words, or for questions that were each pupil's own.
    const isDrawn =
      row !== undefined || (asked.turn === undefined && entry.progress?.maxScore !== 0);
    const title = t('set-puzzle', { number: column + 1 });
    const close = (event: Event) => (event.currentTarget as Element).closest('dialog')?.close();
    const turn = (by: number, label: 'c-previous' | 'forward') =>
      button({
        label: t(label),
        icon: by < 0 ? BACK : FORWARD,
        enabled: column + by >= 0 && column + by < lesson.questions.length,
        action: () => open({ column: column + by, code: place.code }),
      });
    return html`<dialog aria-labelledby="answer" @close=${() => open()} ${onceDrawn(show)}>
      <div class="heading">
        <h2 id="answer">
          ${row ? html`<bdi translate="no">${text(nameOf(row))}</bdi> · ` : nothing}${text(title)}
        </h2>
        ${turn(-1, 'c-previous')}${turn(1, 'forward')}
        <button class="button" autofocus @click=${close}>${icon(CROSS)}${text(t('close'))}</button>
      </div>
      ${row ? this.#renderAttempts(row, place, entry, view) : nothing}
      ${isDrawn ? (puzzle ?? paragraph(t('r-no-board'))) : paragraph(gistOf(asked, t))}
      ${row ? this.#renderFoot(row, column, view) : this.#renderClass(column, view)}
    </dialog>`;
  }

  #renderAttempts(row: Row, place: Place, entry: Entry, { t, open }: View): unknown {
    const mark = row.marks[place.column];
    const item = (made: HandedAttempt, attempt: number) => {
      const fits = made.misconceptions.map((rule) => t('r-fits', { rule: ruleInWords(rule, t) }));
      return html`<button
        class="attempt ${made.correct ? 'right' : 'wrong'}"
        aria-pressed=${attempt === (place.attempt ?? 0)}
        @click=${redrawing(() => open({ ...place, attempt }))}
      >
        ${icon(made.correct ? TICK : CROSS)}
        <span>
          <span class="unseen">${text(t(made.correct ? 'right' : 'wrong'))}</span>
          <strong>${text(t('r-attempt', { number: attempt + 1 }))}:</strong>
          ${text(attemptInWords(entry, made, t))}
          <small
            >${text(sentences(made.hints > 0 && `(${t('r-after-hints', { count: made.hints })})`, ...fits))}</small
          >
        </span>
      </button>`;
    };
    const hints = mark && mark.hints > 0 && t('set-hints', { count: mark.hints });
    return html`<p data-say=${[place.code, place.column].join()}>
        ${text(sentences(`${describeMark(mark, t).replace(/^./, (first) => first.toUpperCase())}.`, hints))}
      </p>
      <div class="attempts">
        ${mark?.maxScore === 0 && entry.progress ? nothing : mark?.attempts.map(item)}
      </div>`;
  }

  /** Where each pupil had a question of their own, answers can only be right or wrong. */
  #renderClass(column: number, { t, lesson, rows, nameOf, open }: View): unknown {
    const { entry, turn } = lesson.questions[column];
    const firsts = rows.flatMap((row) => {
      const made = row.marks[column]?.attempts.at(0);
      if (!made) return [];
      const words =
        turn === undefined ? attemptInWords(entry, made, t) : t(made.correct ? 'right' : 'wrong');
      return {
        row,
        words,
        look: row.marks[column]?.maxScore ? (made.correct ? 'right' : 'wrong') : '',
      };
    });
    const chip = ({ row }: (typeof firsts)[0]) =>
      html`<button class="chip" @click=${redrawing(() => open({ column, code: row.handIn.code }))}>
        <bdi translate="no">${text(nameOf(row))}</bdi>
      </button>`;
    const group = (same: typeof firsts) => {
      const [{ look, words }] = same;
      return html`<div class="notice ${look}">
        <p class="said">
          ${look ? html`${icon(look === 'right' ? TICK : CROSS)}<span class="unseen">${text(t(look as 'right'))}</span>` : nothing}
          <span dir="auto">${text(words)}</span>
          ${look ? html`<small>${text(t('r-holders', { count: same.length }))}</small>` : nothing}
        </p>
        <div class="chips">${same.map(chip)}</div>
      </div>`;
    };
    return html`<h3>${text(t('r-first-answers'))}</h3>
      ${turn === undefined ? nothing : paragraph(t('r-choose-pupil'))}
      ${groupsOf(firsts, ({ words }) => words)
        .sort((a, b) => b.length - a.length)
        .map(group)}`;
  }

  #renderFoot(row: Row, column: number, { t, lang, store, rows, open }: View): unknown {
    const codes = [row.handIn, ...row.earlier].map(({ code }) => code);
    const time = new Date(row.handIn.time * 1000).toLocaleString(lang, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const turn = (by: number, label: 'r-previous-pupil' | 'r-next-pupil') => {
      const other = rows[rows.indexOf(row) + by] as Row | undefined;
      return {
        label: t(label),
        enabled: other !== undefined,
        action: () => open({ column, code: other?.handIn.code }),
      };
    };
    const putAside = () => {
      store.change(({ setAside }) => ({ setAside: [...setAside, ...codes] }));
      open();
    };
    return html`<p class="caption">
        ${text(sentences(`${t('set-score', { score: row.score, max: row.maxScore })}.`, t('r-handed-in', { time })))}
      </p>
      ${toolbar(turn(-1, 'r-previous-pupil'), turn(1, 'r-next-pupil'), { label: t('r-put-aside'), apart: true, action: putAside })}`;
  }
}
