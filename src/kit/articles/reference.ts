// What a `<move-ref>` points to, and how a board shows that.
import { within } from '../../core/errors.js';
import { playAll, recordOf, type Game } from '../../core/game.js';
import { movesTo, readPlace, type Place } from '../../core/lines.js';
import { isGiven } from '../../core/options.js';
import { seek } from '../../core/seek.js';
import type { BoardWidget } from '../board/board-widget.js';
import { SKETCH_OPTIONS } from '../board/sketch-options.js';
import { USE_OPTIONS } from '../board/use-options.js';
import { optionsOf } from '../options.js';
import { asideOf } from './asides.js';
import type { ArticleCompanion } from './companion.js';
import { readSketch, type Sketch } from './drawing.js';
import type { Reading } from './reading.js';
import { lineNamed } from './study.js';

export type AnyBoard = BoardWidget<Game, unknown>;

interface Written extends Sketch {
  at: unknown;
  moves: unknown;
}

export class Reference {
  /** The position from which any moves of its own are played. */
  readonly place: Place;
  /** From the start of the game to the end of the reference. */
  readonly moves: readonly string[];
  #companion: ArticleCompanion;
  #sketch: Sketch;
  #setup: Game['setup'];
  /** With the rest of the author's line, so that a glance tells how far along that it is. */
  #record: readonly string[];

  /** Throws if the reference is wrong. */
  constructor(companion: ArticleCompanion, { at, moves, ...sketch }: Written) {
    const { board, critic } = companion.context;
    const { lines, opening, session } = board;
    // A diagram has only one position, so that is where its references start.
    const usual = session.mode === 'replay' ? undefined : opening;
    const place = !isGiven(at) && usual ? usual : readPlace(at, lines);
    const line = lineNamed(lines, place.line);
    // The reader may have dealt another game since.
    const game = board.engine.create({ seed: session.game.setup.seed, ...givenIn(board.options) });
    within('at', () => playAll(game, movesTo(line, place.index).join()));
    playAll(game, typeof moves === 'string' ? moves.replace(/[!?]/g, '') : moves);
    readSketch(sketch, game, critic);
    this.place = place;
    this.moves = recordOf(game);
    this.#record = this.isLine ? this.moves : movesTo(line);
    this.#companion = companion;
    this.#sketch = sketch;
    this.#setup = game.setup;
  }

  get board(): AnyBoard {
    return this.#companion.context.host;
  }

  /** A game that is being played is never disturbed. */
  get canUseBoard(): boolean {
    return this.#companion.context.board.session.mode !== 'play';
  }

  /** True if a press takes the board there to stay. */
  get canStay(): boolean {
    return this.#companion.context.board.session.mode === 'replay';
  }

  get isLine(): boolean {
    return this.moves.length > this.place.index;
  }

  /** The position after `index` moves, in words. */
  describe(index: number): string {
    const { critic, t } = this.#companion.context;
    if (index === 0) return t('a-start');
    return t('a-after', { index, move: critic.describeLastMove(this.#gameAt(index), t) });
  }

  /** Shows it on the board, and gives a way to put back what was there. */
  glance(): () => void {
    const companion = this.#companion;
    const { context, pointed } = companion;
    const { aside: before, session } = context.board;
    const line = this.isLine ? undefined : this.place.line;
    const aside = asideOf(this.#gameAt(this.moves.length), session.mode, undefined, line);
    context.board.aside = aside;
    this.#point(aside.session.game);
    context.host.commit();
    return () => {
      if (context.board.aside !== aside) return;
      [context.board.aside, companion.pointed] = [before, pointed];
      context.host.commit();
    };
  }

  /** Takes a replay there. A line of its own is played through, and then leads back to `words`. */
  stay(words?: HTMLElement | null): void {
    const { activity, context } = this.#companion;
    const reading = activity as Reading;
    if (this.isLine) {
      const aside = asideOf(this.#gameAt(this.moves.length), 'replay', this.place.index + 1);
      if (aside.session.canRedo) aside.session.resume();
      reading.stray(aside, words);
    } else reading.go(this.place);
    this.#point(context.board.shown.game);
  }

  /** Makes a second board into a picture of the position after `index` moves. */
  drawOn(small: Element, index: number): void {
    const { board } = this;
    const copied = optionsOf(board.constructor)
      .filter(({ live, name }) => !live && !USE_OPTIONS.includes(name))
      .map(({ name }) => [name, Reflect.get(board, name) as unknown]);
    const isEnd = index === this.moves.length;
    const sketch = SKETCH_OPTIONS.map((name) => [name, isEnd ? this.#sketch[name] : undefined]);
    Object.assign(small, Object.fromEntries([...copied, ...sketch]), {
      mode: 'diagram',
      seed: this.#setup.seed,
      moves: this.moves.slice(0, index).join(),
    });
  }

  #point(game: Game): void {
    this.#companion.pointed = { sketch: this.#sketch, game, index: this.moves.length };
  }

  #gameAt(index: number): Game {
    const game = this.#companion.context.board.engine.create(this.#setup);
    playAll(game, this.#record.join());
    seek(game, index);
    return game;
  }
}

const givenIn = (options: object) =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => isGiven(value)));
