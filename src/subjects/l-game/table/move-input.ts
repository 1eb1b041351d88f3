import { html, nothing, type ReactiveElement } from 'lit';
import { keyLegend, toolStrip } from '../../../kit/board/bars.js';
import { Gesture, type GridHandlers } from '../../../kit/grid/gesture.js';
import { consume } from '../../../kit/grid/keys.js';
import { letterOf } from '../../../kit/grid/letter-key.js';
import * as icons from '../../../kit/icons.js';
import type { Localizer } from '../../../kit/language/localizer.js';
import { revealSoon } from '../../../kit/reveal-soon.js';
import { status } from '../../../kit/status.js';
import { announcement, sentences, text, type ButtonOptions } from '../../../kit/views.js';
import { has, namesOf, setOf, SIDE, sizeOf, type Cells } from '../engine/board.js';
import type { LGame } from '../engine/game.js';
import { formatMove } from '../engine/notation.js';
import { DISC_LIMITS } from '../engine/rules.js';
import '../messages/en-play.js';
import { Drafting, EMPTY_DRAFT, type Draft, type Reaction } from './draft.js';
import { drawL, drawOutline, drawSpots } from './drawing.js';
import type { Hand } from './l-game-table.js';
import { drawTiles } from './overlays.js';
import { FLIP, flipped, ROTATE, rotated, slid } from './turning.js';

/** An arrow slides the L as a drag would from this cell to the one beside it. */
const SLIDE_START = 5;
const SLIDES: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -SIDE,
  ArrowDown: SIDE,
};

/** Making a move on the table, by taps, drags, keys and buttons. */
export class MoveInput implements GridHandlers {
  #host: ReactiveElement;
  #localizer: Localizer;
  #onMove: (move: string) => void;
  #gesture = new Gesture(this);
  #drafting: Drafting | null = null;
  #now: Reaction = { draft: EMPTY_DRAFT };
  #beforeDrag: Draft | null = null;

  constructor(host: ReactiveElement, localizer: Localizer, onMove: (move: string) => void) {
    this.#host = host;
    this.#localizer = localizer;
    this.#onMove = onMove;
  }

  /** Where the reader has put the L, if it is legally placed. */
  get placedPiece(): Cells | null {
    return this.#now.draft.step === 'discs' ? this.#now.draft.piece : null;
  }

  clear(): void {
    this.#now = { draft: EMPTY_DRAFT };
    this.#beforeDrag = null;
    this.#drafting = null;
  }

  /** Drops a refusal, and takes back an L that does not fit. */
  forgive(): void {
    const { draft } = this.#now;
    this.#now = { draft: draft.step === 'misplaced' ? EMPTY_DRAFT : draft };
  }

  /** Lets the reader move in this game, or in none, and tells the table what to draw of the move. */
  offer(game: LGame | null): Hand | undefined {
    this.#drafting = game && new Drafting(game.position, game.setup.rules);
    if (!this.#drafting) return undefined;
    const { draft, trail = 0 } = this.#now;
    const { position } = this.#drafting;
    const hasPlaced = draft.step === 'discs';
    const discs = hasPlaced ? draft.discs : position.discs;
    const piece = this.#drafting.pieceOf(draft);
    const traced = draft.step === 'tracing' ? draft.cells : 0;
    const lifted = hasPlaced ? draft.lifted : 0;
    const targets = this.#drafting.targets(draft);
    const movable = piece | (traced && traced | targets) | (hasPlaced ? discs : 0);
    const step = this.#isStarted() ? draft.step : '';
    const mover = position.turn;
    return {
      gesture: this.#gesture,
      label: this.#localizer.translate('l-board'),
      position: { ...position, [mover]: piece, discs },
      step,
      lookOfDisc: (cell) => (has(lifted, cell) ? 'lifted' : ''),
      under: step && drawOutline(position[mover], mover),
      over: [
        // The L itself keeps its layer, since it could not glide from one to another.
        step === 'misplaced' ? drawL(mover, piece, 'raised') : nothing,
        drawTiles(draft.step === 'tracing' ? traced : trail, `traced ${mover}`),
        drawSpots(targets & ~discs, `target ${mover}`, 10),
        drawSpots((targets | lifted) & discs, 'halo', 39),
      ],
      cell: (cell, label) => ({
        label: has(targets, cell) ? `${label}, ${this.#localizer.translate('available')}` : label,
        selected: has(traced | lifted, cell),
        touch: has(movable, cell) ? 'grab' : has(targets, cell) ? 'trace' : undefined,
      }),
    };
  }

  tap(cell: number): void {
    this.#act((drafting, draft) => drafting.tap(draft, cell));
  }

  drag(path: readonly number[] | null, finished: boolean): void {
    this.#act((drafting, draft) => {
      const start = this.#beforeDrag ?? draft;
      this.#beforeDrag = finished ? null : start;
      if (!path) return { draft: start };
      return finished ? { ...drafting.drag(start, path), trail: 0 } : drafting.preview(start, path);
    });
  }

  canTrace(path: readonly number[]): boolean {
    return Boolean(this.#drafting?.reach(setOf(path)));
  }

  key(event: KeyboardEvent): boolean {
    const { key } = event;
    const [towards, letter] = [SLIDES[key], letterOf(event)];
    if (!this.#drafting) return false;
    if (key === 'Escape' && this.#isStarted()) this.#takeBack();
    else if (towards !== undefined)
      this.#turn((piece) => slid(piece, SLIDE_START, SLIDE_START + towards));
    else if (letter === 'R') this.#turn(rotated);
    else if (letter === 'F') this.#turn(flipped);
    else if (letter === 'S') this.#finish();
    else return false;
    return true;
  }

  /**
   * What to do next, or why the last action was refused. `opening` goes before the first
   * instruction, and `advice` takes its place.
   */
  renderGuidance(opening?: string | false, advice?: string): unknown {
    const t = this.#localizer.translate;
    const { draft, complaint } = this.#now;
    const isStarted = this.#isStarted();
    const usual = sentences(!isStarted && opening, this.#instruction());
    const message = complaint
      ? this.#refusal(complaint)
      : advice
        ? sentences(advice, isStarted && usual)
        : usual;
    const left = draft.step === 'tracing' && isStarted ? 4 - sizeOf(draft.cells) : 0;
    const targets = this.#drafting?.targets(draft) ?? 0;
    const hasDots = complaint ? complaint === 'l-no-fit' : left > 1 && !advice;
    const chosen = draft.step === 'tracing' ? draft.cells : draft.step === 'discs' && draft.lifted;
    // The eye gets the dots and the L itself; the ear gets their cells.
    const dots = html`<span aria-hidden="true">${text(hasDots ? t('l-dots') : '')}</span>`;
    const isListed = hasDots || chosen;
    return [
      announcement(draft.step === 'tracing' ? '' : t('l-at', { cells: namesOf(draft.piece) })),
      announcement(chosen ? t('chosen-cells', { cells: namesOf(chosen) }) : ''),
      status(html`<p>${text(message)} ${dots}</p>`, { complaint: Boolean(complaint) }),
      announcement(isListed ? t('l-fits', { cells: namesOf(targets) }) : ''),
    ];
  }

  /** The buttons for the move in hand, with the host's hint among them. */
  renderTools(hint: ButtonOptions | false = false): unknown {
    const t = this.#localizer.translate;
    const move = this.#drafting?.finished(this.#now.draft);
    const buttons = [
      { label: t('l-rotate'), icon: ROTATE, key: 'R', action: () => this.#turn(rotated) },
      { label: t('l-flip'), icon: FLIP, key: 'F', action: () => this.#turn(flipped) },
      hint,
      this.#isStarted() && {
        label: t('l-take-back'),
        icon: icons.CROSS,
        key: 'Escape',
        action: () => this.#takeBack(),
      },
      Boolean(move) && {
        label: t(move?.from ? 'done' : 'l-skip-disc'),
        key: 'S',
        primary: true,
        action: () => this.#finish(),
      },
    ];
    const onKey = (event: KeyboardEvent) => {
      const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.key in SLIDES);
      if (isPlain && this.key(event)) consume(event);
    };
    return html`<div class="screen-only" @keydown=${onKey}>
      ${toolStrip(...(this.#drafting ? buttons : []))}
    </div>`;
  }

  renderKeys(): unknown {
    return keyLegend(this.#localizer.translate('l-keys'));
  }

  #refusal(complaint: NonNullable<Reaction['complaint']>): string {
    const t = this.#localizer.translate;
    return sentences(
      typeof complaint === 'string'
        ? t(complaint)
        : t('not-allowed', { cause: this.#localizer.describe(complaint) }),
      this.#now.draft.step === 'misplaced' && t('l-keep-moving'),
    );
  }

  #isStarted(): boolean {
    return this.#now.draft.step !== 'tracing' || this.#now.draft.cells !== 0;
  }

  #instruction(): string {
    const t = this.#localizer.translate;
    const { draft } = this.#now;
    if (draft.step === 'misplaced') return t('l-keep-moving');
    if (draft.step === 'tracing') {
      return draft.cells ? t('l-cells-left', { count: 4 - sizeOf(draft.cells) }) : t('l-place');
    }
    if (draft.lifted) return t('l-drop-disc');
    if (draft.discs !== this.#drafting?.position.discs) return t('l-second-disc');
    return t(DISC_LIMITS[this.#drafting.ruleSet][0] > 0 ? 'l-must-move-disc' : 'l-move-disc');
  }

  #act(action: (drafting: Drafting, draft: Draft) => Reaction): void {
    if (!this.#drafting) return;
    this.#now = action(this.#drafting, this.#now.draft);
    this.#host.requestUpdate();
    const { move, complaint } = this.#now;
    if (complaint) revealSoon(this.#host, '[part=status]');
    if (!move) return;
    this.clear();
    this.#onMove(formatMove(move));
  }

  #turn(transform: typeof rotated): void {
    this.#act((drafting, draft) =>
      drafting.place(transform(drafting.pieceOf(draft), drafting.legal)),
    );
  }

  #takeBack(): void {
    this.#act((drafting, draft) => drafting.takeBack(draft));
  }

  #finish(): void {
    this.#act((drafting, draft) => ({ draft, move: drafting.finished(draft) ?? undefined }));
  }
}
