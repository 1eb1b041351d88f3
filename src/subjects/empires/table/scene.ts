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

export const ownerIn = ({ match, selected, takeable }: Scene, cell: number): number =>
  selected.has(cell) && takeable.has(cell) ? match.player : match.territory.owners[cell];

export function isCapitalIn(scene: Scene, cell: number): boolean {
  const owner = ownerIn(scene, cell);
  return owner !== NOBODY && scene.match.territory.capitals[owner] === cell;
}
