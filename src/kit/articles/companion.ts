import { nothing } from 'lit';
import { within } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import type { Board } from '../board/board.js';
import type { Companion, Stage } from '../board/companion.js';
import type { BoardActions } from '../board/controls.js';
import type { MoveListView } from '../board/move-list.js';
import { extras } from '../extras.js';
import { addStyles } from '../late-styles.js';
import { announcement, sentences } from '../views.js';
import type { Activity, Context } from './activity.js';
import { ByLink } from './by-link.js';
import type { Critic } from './critic.js';
import { readSketch, sketchOn, type Layer, type Sketch } from './drawing.js';
import './en.js';
import { Reading } from './reading.js';
import { Review } from './review.js';
import { styles } from './styles.js';

/** Draws what the author has sketched, and leaves the rest to the activity that suits the board. */
export class ArticleCompanion implements Companion {
  /** The context and the activity are made by the first `adjust`. */
  context!: Context;
  activity?: Activity;
  /** The drawing of a `<move-ref>`, and the position that it belongs to. */
  pointed?: { sketch: Sketch; game: Game; index: number };
  #stage: Stage;
  #critic: Critic<Game>;

  constructor(stage: Stage, critic: Critic<Game>) {
    this.#stage = stage;
    this.#critic = critic;
  }

  adjust(board: Board<Game>): void {
    const { host, notes } = this.#stage;
    const { game } = board.session;
    readSketch(sketchOn(host), game, this.#critic);
    for (const { element, index, line } of notes(board))
      within(`move-note ${index}${line}`, () => readSketch(sketchOn(element), game, this.#critic));
    const first = { ...this.#stage, critic: this.#critic };
    this.context = Object.assign((this.context as Context | undefined) ?? first, { board });
    this.activity ??= this.#chooseActivity();
    this.follow();
  }

  follow(): void {
    this.activity?.follow();
  }

  draw(): unknown {
    return this.#layers().map(({ shapes }) => shapes);
  }

  describe(): string {
    return sentences(...this.#layers().map((layer) => layer.describe(this.#stage.t)));
  }

  renderBanner(): unknown {
    return this.activity?.renderBanner?.() ?? nothing;
  }

  renderRemarks(): unknown {
    const remarks = this.activity?.renderRemarks();
    const drawn = this.describe();
    return drawn ? [remarks, announcement(drawn, false)] : remarks;
  }

  renderControls(usual: unknown, actions: BoardActions): unknown {
    return this.activity?.renderControls(usual, actions);
  }

  renderMoves<G extends Game>(view: MoveListView<G>, usual: unknown): unknown {
    // Every game that it is given comes from the board's own engine.
    return this.activity?.renderMoves?.(view as unknown as MoveListView, usual);
  }

  #chooseActivity(): Activity | undefined {
    const { context } = this;
    if (context.board.session.mode !== 'play') return new Reading(context);
    if (!context.isOn('byLink')) return new Review(context);
    // Off the page, a board has no address and no place in storage.
    const key = context.host.isConnected && context.key();
    return key ? new ByLink(context, key) : undefined;
  }

  #layers(): Layer[] {
    const { board, host, notes, critic } = this.context;
    const { aside, opening, shown, lines } = board;
    const { game } = shown;
    const line = aside ? aside.line : '';
    const isAt = (place?: { line: string; index: number }) =>
      place?.line === line && place?.index === game.index;
    const { pointed } = this;
    const isAsWritten = shown.mode !== 'play' || game.length === lines[0].moves.length;
    const sketches = [
      isAt(opening) && isAsWritten && sketchOn(host),
      ...notes(board).map((note) => isAt(note) && sketchOn(note.element)),
      pointed?.game === game && pointed.index === game.index && pointed.sketch,
      this.activity?.sketch,
    ];
    return sketches.flatMap((sketch) => (sketch ? readSketch(sketch, game, critic) : []));
  }
}

/** Gives every board with this tag its variations, drawings, Review and play by link. */
export function offerCompanion<G extends Game>(
  tag: `${string}-board`,
  critic: Critic<G>,
  ...more: (typeof styles)[]
): void {
  extras[tag] = (stage) => {
    for (const sheet of [styles, ...more]) addStyles(stage.host, sheet);
    return new ArticleCompanion(stage, critic);
  };
}
