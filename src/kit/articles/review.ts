import { html, nothing } from 'lit';
import { recordOf, type Game } from '../../core/game.js';
import type { Work } from '../../core/work.js';
import type { Aside } from '../board/board.js';
import { FORWARD } from '../board/icons.js';
import { CROSS, HINT, RETRY } from '../icons.js';
import { spendPress } from '../repeat-guard.js';
import { revealSoon } from '../reveal-soon.js';
import { paragraph, text, toolbar } from '../views.js';
import { fromBoard, type Activity, type Context } from './activity.js';
import { asideOf, canCopy, gameWith } from './asides.js';
import type { Moment } from './critic.js';
import type { Sketch } from './drawing.js';

const LENS = 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6';

interface Visit {
  readonly moments: readonly Moment<Game>[];
  readonly number: number;
  readonly aside: Aside<Game>;
  /** True if the move on show is the engine's, and not the reader's. */
  readonly isGivenAway?: boolean;
}

/** After a game against the computer, goes to the moves that mattered and asks for better ones. */
export class Review implements Activity {
  #context: Context;
  #visit?: Visit;
  /** True once a search of the game as it stands has found nothing. */
  #isFlawless = false;

  constructor(context: Context) {
    this.#context = context;
  }

  get sketch(): Sketch | undefined {
    return this.#hasTried ? undefined : this.#moment?.sketch;
  }

  follow(): void {
    const { board } = this.#context;
    const visit = this.#visit;
    this.#isFlawless = false;
    if (visit?.aside !== board.aside) this.#visit = undefined;
    else if (visit && this.#hasTried && visit.aside.session.mode === 'play') {
      // One move is the whole answer, so the board stops taking more.
      spendPress();
      this.#show({ ...visit, aside: asideOf(visit.aside.session.game, 'replay') });
      this.#reveal();
    } else if (visit && !this.#hasTried && visit.aside.session.mode === 'replay')
      this.#ask(visit.moments, visit.number);
  }

  renderRemarks(): unknown {
    const { t } = this.#context;
    const [visit, moment] = [this.#visit, this.#moment];
    if (this.#isFlawless)
      return html`<div class="notice" part="review">${paragraph(t('a-flawless'))}</div>`;
    if (!visit || !moment) return undefined;
    const place = { number: visit.number + 1, count: visit.moments.length, move: moment.index + 1 };
    const verdict = this.#verdict;
    const heading = !verdict
      ? t('a-moment', place)
      : t(visit.isGivenAway ? 'a-better' : verdict.isBetter ? 'right' : 'a-no-better');
    const look = verdict ? (verdict.isBetter ? 'right' : 'wrong') : '';
    return html`<div class="notice review ${look}" part="review">
      <strong>${text(heading)}</strong>${paragraph(verdict?.words ?? moment.describe(t))}
    </div>`;
  }

  renderControls(usual: unknown): unknown {
    const { board, host, isOn, t } = this.#context;
    const visit = this.#visit;
    if (!visit) {
      const { game, seats } = board.session;
      const isOver = game.result && seats.hasComputers && seats.hasPeople && !board.aside;
      const action = () => fromBoard(host, () => host.loop.request(() => this.#search()));
      const review = { label: t('a-review'), icon: LENS, action };
      const isOffered = isOver && isOn('controls') && canCopy(game) && !this.#isFlawless;
      return [isOffered ? toolbar(review) : nothing, usual];
    }
    const { moments, number } = visit;
    const verdict = this.#verdict;
    const isDone = verdict?.isBetter ?? false;
    const isLast = number + 1 === moments.length;
    const change = (action: () => void) => () => {
      action();
      host.commit();
      this.#reveal();
    };
    const press = (action: () => void) => ({ once: true, action: change(action) });
    const ask = (next: number) => ({
      once: true,
      action: () =>
        fromBoard(
          host,
          change(() => this.#ask(moments, next)),
        ),
    });
    return html`<div class="reviewing">
      ${toolbar(
        verdict?.isBetter === false && {
          label: t('retry'),
          icon: RETRY,
          primary: true,
          ...ask(number),
        },
        !isDone && { label: t('a-show-better'), icon: HINT, ...press(() => this.#giveAway(visit)) },
        !isLast && {
          label: t(isDone ? 'a-next-moment' : 'a-skip'),
          icon: FORWARD,
          primary: isDone,
          ...ask(number + 1),
        },
        {
          label: t('a-end-review'),
          icon: CROSS,
          primary: isDone && isLast,
          ...press(() => (board.aside = undefined)),
        },
      )}
    </div>`;
  }

  renderMoves(_view: unknown, usual: unknown): unknown {
    return this.#visit ? nothing : usual;
  }

  get #moment(): Moment<Game> | undefined {
    return this.#visit?.moments[this.#visit.number];
  }

  get #hasTried(): boolean {
    return this.#context.board.shown.game.index > (this.#moment?.index ?? Infinity);
  }

  get #verdict() {
    const { board, t } = this.#context;
    return this.#hasTried ? this.#moment?.judge(board.shown.game, t) : undefined;
  }

  *#search(): Work<void> {
    const { board, critic, host } = this.#context;
    const { game, seats } = board.session;
    const copy = gameWith(board, recordOf(game));
    const moments = yield* critic.findMoments(copy, (player) => !seats.isComputer(player));
    if (moments.length === 0) this.#isFlawless = true;
    else {
      this.#ask(moments, 0);
      host.commit();
    }
    this.#reveal();
  }

  #gameAt({ index }: Moment<Game>): Game {
    const { board } = this.#context;
    return gameWith(board, recordOf(board.session.game, index));
  }

  #ask(moments: readonly Moment<Game>[], number: number): void {
    const aside = { ...asideOf(this.#gameAt(moments[number]), 'play'), isTest: true };
    this.#show({ moments, number, aside });
  }

  #giveAway(visit: Visit): void {
    const moment = visit.moments[visit.number];
    const game = this.#gameAt(moment);
    game.play(moment.better);
    this.#show({ ...visit, aside: asideOf(game, 'replay'), isGivenAway: true });
  }

  #show(visit: Visit): void {
    this.#visit = visit;
    this.#context.board.aside = visit.aside;
  }

  #reveal(): void {
    revealSoon(this.#context.host, this.#hasTried ? '.reviewing' : '[part=board]');
    revealSoon(this.#context.host, '[part=review]');
  }
}
