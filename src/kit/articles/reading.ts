import { html, nothing } from 'lit';
import { recordOf, type Game } from '../../core/game.js';
import { endOf, type Line, type Place } from '../../core/lines.js';
import { isSameList } from '../../core/options.js';
import { quietBar } from '../board/bars.js';
import type { Aside } from '../board/board.js';
import type { MoveListView } from '../board/move-list.js';
import { BACK, UNDO } from '../board/icons.js';
import { onceDrawn } from '../once-drawn.js';
import { reveal, spendPress } from '../repeat-guard.js';
import { revealSoon } from '../reveal-soon.js';
import { sentences, text, toolbar } from '../views.js';
import { inherited } from '../language/language-of.js';
import { fromBoard, type Activity, type Context } from './activity.js';
import { asideOf, canCopy, gameWith } from './asides.js';
import {
  entriesOf,
  meaningOf,
  nameOfVariation,
  renderLineList,
  type Entries,
} from './line-list.js';
import { alternativesTo, annotated, goToPlace, lineNamed, ownerOf, writtenLines } from './study.js';

const BRANCH = 'M6 3v18M6 14c0-5 12-2 12-8m-3 2 3-3 3 3';
const HAND = 'M9 12V5a1.5 1.5 0 0 1 3 0v6l6 1.5c1 3 0 6-2 8.5H10l-5-6 2-1 2 2z';

const KEYS = 'replay-keys';

/**
 * A screen reader's user expects the arrows to move within a grid, so the grid says what they do here.
 * It does so in its name, since Orca does not read a grid's description.
 */
function describeGrid(words: Element): void {
  const grid = (words.getRootNode() as ParentNode).querySelector('[role=grid]');
  grid?.setAttribute('aria-labelledby', `${(grid.id ||= 'grid')} ${KEYS}`);
}

const renderRemark = (words: string, look = '') =>
  html`<p class="remark ${look}" part="remark"><span>${text(words)}</span></p>`;

/** A replay or a diagram: its variations, the engine's remarks, and moves that the reader tries. */
export class Reading implements Activity {
  #context: Context;
  #lines: readonly Line[] = [];
  /** What the lines were last worked out from. */
  #source: unknown[] = [];
  #listed?: { wording: string; shown: Entries };
  /** Moves that are in none of the lines, and the place to go back to. */
  #detour?: { aside: Aside<Game>; from: Place; words?: HTMLElement | null };

  constructor(context: Context) {
    this.#context = context;
  }

  follow(): void {
    const { board, critic } = this.#context;
    const { game } = board.session;
    const source = [game, game.length, this.#isAnnotated];
    if (!isSameList(source, this.#source)) {
      const isNewGame = game !== this.#source[0];
      const written = writtenLines(board);
      this.#source = source;
      this.#lines = this.#isAnnotated ? annotated(written, board, critic) : written;
      this.#listed = undefined;
      const { opening } = board;
      if (isNewGame && opening?.line && written === board.lines) this.#open(opening);
      else if (!this.#lines.some(({ name }) => name === board.aside?.line)) board.aside = undefined;
    }
    // Stepping back past a variation's first move leads out of it.
    const { here } = this;
    const line = lineNamed(this.#lines, here?.line);
    if (here && ownerOf(line, here.index) !== line) goToPlace(board, this.#lines, here);
    if (board.aside?.session.mode === 'play') spendPress();
  }

  /** Null while the reader is in none of the lines. */
  get here(): Place | null {
    const { aside, shown } = this.#context.board;
    const line = aside ? aside.line : '';
    return line === undefined ? null : { line, index: shown.game.index };
  }

  go(place: Place): void {
    goToPlace(this.#context.board, this.#lines, place);
    this.#context.host.commit();
  }

  /** Shows moves that are in none of the lines, with a way back to the text. */
  stray(aside: Aside<Game>, words?: HTMLElement | null): void {
    const { board, host } = this.#context;
    this.#detour = { aside, from: this.here ?? this.#way, words };
    board.aside = aside;
    host.commit();
  }

  /** It shows nothing, but tells the notes how much room to keep for a remark. */
  renderBanner(): unknown {
    const look = this.#isAnnotated ? 'annotated' : this.here?.line && 'in-variation';
    return look ? html`<i hidden class=${look}></i>` : nothing;
  }

  renderRemarks(): unknown {
    const { board, critic, t } = this.#context;
    const { game, mode } = board.shown;
    if (mode === 'play') {
      return renderRemark(sentences(t('a-trying'), critic.assess?.(game, t)));
    }
    const { here } = this;
    const line = lineNamed(this.#lines, here?.line);
    const mark = here && line.marks[here.index - line.start - 1];
    const variation = here?.line && nameOfVariation(line, t);
    const isAnnotated = this.#isAnnotated;
    const verdict = isAnnotated && game.index > 0 && critic.remark(game, t);
    const words = sentences(
      variation && `${variation}.`,
      isAnnotated && (verdict || critic.assess?.(game, t)),
    );
    const hasRemark = words || (isAnnotated && !game.result);
    if (mode === 'diagram' || !(hasRemark || mark)) return undefined;
    return [
      // The eye gets the mark from the list of moves.
      mark ? html`<p class="unseen">${text(`${meaningOf(mark, t)}.`)}</p>` : nothing,
      hasRemark ? renderRemark(words, isAnnotated ? 'engine' : '') : nothing,
    ];
  }

  renderControls(usual: unknown): unknown {
    const { board, host, isOn, t } = this.#context;
    const { game, mode } = board.shown;
    const isAstray = this.#isAstray;
    const goBack = () => {
      this.go(this.#way);
      reveal(this.#detour?.words, 'center');
      this.#detour?.words?.focus({ preventScroll: true });
    };
    const back = { label: t('a-back-to-text'), icon: BACK, action: goBack };
    if (mode === 'play') {
      const enabled = game.index > this.#way.index;
      const undo = { label: t('undo'), icon: UNDO, enabled, action: () => host.undo() };
      return toolbar(back, undo);
    }
    const keys = html`<p hidden id=${KEYS} ${onceDrawn(describeGrid)}>${text(t('a-keys'))}</p>`;
    if (!isOn('controls')) return [keys, usual, isAstray ? toolbar(back) : nothing];
    const begin = () => {
      this.stray(asideOf(gameWith(board, recordOf(game, game.index)), 'play'));
      revealSoon(host, '[part=board]');
    };
    const enabled = !game.result;
    const tryMove = canCopy(game) && {
      label: t('a-try'),
      icon: HAND,
      enabled,
      apart: true,
      action: () => fromBoard(host, begin),
    };
    return [keys, usual, quietBar(...(isAstray ? [back] : this.#turnings()), tryMove)];
  }

  renderMoves(view: MoveListView, usual: unknown): unknown {
    const { board, critic, host, t } = this.#context;
    const lines = this.#lines;
    if (board.shown.mode === 'play') return nothing;
    const isPlain = lines.length === 1 && !lines[0].marks.some(Boolean);
    if (isPlain || this.#isAstray) return usual;
    const wording = t.lang + inherited(host, 'messages');
    if (this.#listed?.wording !== wording) {
      const isMistake = (game: Game) => this.#isAnnotated && Boolean(critic.betterLine?.(game));
      this.#listed = { wording, shown: entriesOf(lines, gameWith(board, []), view, isMistake) };
    }
    const list = {
      ...view,
      shown: this.#listed.shown,
      here: this.here,
      around: board.session.game.index,
      go: (place: Place) => this.go(place),
    };
    return renderLineList(list, t);
  }

  get #isAnnotated(): boolean {
    const { board, isOn } = this.#context;
    return isOn('annotate') && board.session.mode === 'replay';
  }

  get #isAstray(): boolean {
    const { aside } = this.#context.board;
    return aside !== undefined && aside === this.#detour?.aside;
  }

  get #way(): Place {
    return this.#detour?.from ?? { line: '', index: this.#context.board.session.game.index };
  }

  #open(place: Place): void {
    const { board } = this.#context;
    goToPlace(board, this.#lines, place);
    if (board.aside && board.session.mode === 'diagram')
      board.aside = asideOf(board.aside.session.game, 'diagram', place.index, place.line);
  }

  /** The way out of a variation, and the ways into those that replace the last move. */
  #turnings() {
    const { t } = this.#context;
    const { line: name, index } = this.here ?? this.#way;
    const line = lineNamed(this.#lines, name);
    const { parent } = line;
    const others = index > 0 ? alternativesTo(this.#lines, line, index) : [];
    return [
      parent !== undefined && {
        label: parent.name ? t('a-back-to', { name: parent.name }) : t('a-main-line'),
        icon: BACK,
        once: true,
        action: () =>
          this.go({ line: parent.name, index: Math.min(line.start + 1, endOf(parent)) }),
      },
      ...others
        .filter((other) => other !== parent && other.name)
        .map((other) => ({
          label: t('a-instead', { move: `${index}${other.name}` }),
          icon: BRANCH,
          once: true,
          action: () => this.go({ line: other.name, index }),
        })),
    ];
  }
}
