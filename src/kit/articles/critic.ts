import type { Game } from '../../core/game.js';
import type { Work } from '../../core/work.js';
import type { Translate } from '../language/translator.js';
import type { Grid, Layer, Sketch } from './drawing.js';

/** A move that mattered, for which the reader is asked to find a better one. */
export interface Moment<G extends Game> {
  /** The position from which it was played. */
  readonly index: number;
  readonly better: string;
  /** The move that was played, drawn on that position. */
  readonly sketch: Sketch;
  /** What came of it, and what to look for. */
  describe(t: Translate): string;
  /** Weighs the move that has just been tried in its place. */
  judge(tried: G, t: Translate): { isBetter: boolean; words: string };
}

/** What one game has to say about its own positions. Each "last move" is the one that led to `game`'s. */
export interface Critic<G extends Game> {
  gridOf(game: G): Grid;
  /** Reads the `ghost` option. Throws if it is wrong. */
  readGhost?(text: string, game: G): Layer;
  nameOf(player: string, t: Translate): string;
  describeLastMove(game: G, t: Translate): string;
  /** What `annotate` says of the last move. It is blank where there is nothing to say. */
  remark(game: G, t: Translate): string;
  /** The line to add in place of the last move, if that is certainly a mistake. */
  betterLine?(game: G): string[] | undefined;
  /** What is known of a position that the reader has tried. */
  assess?(game: G, t: Translate): string;
  /** Searches a finished game, which it may step through, and gives the moments in order. */
  findMoments(game: G, isReader: (player: string) => boolean): Work<Moment<G>[]>;
  /** True if the game hides something that a link would give away. */
  hasSecrets?(game: G): boolean;
}
