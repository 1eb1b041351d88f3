import type { Translate } from '../../../kit/language/translator.js';
import type { Deal } from '../engine/deal.js';
import type { Match } from '../engine/match.js';
import { NOBODY } from '../engine/territory.js';

/** What a picture of the table shows, whether it is drawn as cards or as a map. */
export interface Scene {
  readonly match: Match;
  readonly takeable: ReadonlySet<number>;
  /** Cells that the reader has picked. Takeable ones are drawn as if already taken. */
  readonly selected: ReadonlySet<number>;
  /** Empires to outline heavily in a crowd. */
  readonly featured?: (player: number) => boolean;
}

/** A scene, as the reader may use it. */
export interface SurfaceView {
  readonly scene: Scene;
  /** A cell as a screen reader says it. */
  readonly describe: (cell: number) => string;
  /** Null while taps are ignored. */
  readonly isTappable: ((cell: number) => boolean) | null;
  /** What can be taken, for a reader who comes to the table by ear. */
  readonly choices?: string | false;
  /** Shapes to draw over the table. On a map, each cell is `MAP_UNIT` across. */
  readonly marks?: unknown;
}

/** What shows a scene and reports taps on it: the cards, or the map. */
export interface Surface {
  render(view: SurfaceView, t: Translate): unknown;
  /** Brings these cells into view, if not all of the table is. */
  show?(cells: readonly number[]): void;
}

export const MAP_UNIT = 60;

/** Beyond this, cells would be too small for cards on a phone. */
const MOST_ACROSS = 12;

/** The position as it is, with nothing to choose. */
export const plainScene = (match: Match): Scene => ({
  match,
  takeable: new Set(),
  selected: new Set(),
});

export const needsMap = ({ columns, rows }: Deal): boolean => Math.max(columns, rows) > MOST_ACROSS;

export const ownerIn = ({ match, selected, takeable }: Scene, cell: number): number =>
  selected.has(cell) && takeable.has(cell) ? match.player : match.territory.owners[cell];

export function isCapitalIn(scene: Scene, cell: number): boolean {
  const owner = ownerIn(scene, cell);
  return owner !== NOBODY && scene.match.territory.capitals[owner] === cell;
}
