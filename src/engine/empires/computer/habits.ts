import { pick, type Random } from '../../shared/random.js';
import type { Match } from '../match.js';
import { sideOf } from '../treaties.js';
import { USUAL_CAUTION } from './candidates.js';
import { plainCapture } from './policy.js';

/** From a player who takes everything to one who cares only for strength. */
const CAUTIONS = [0, USUAL_CAUTION / 3, USUAL_CAUTION, USUAL_CAUTION * 3, 1e6];
const MOVES_STUDIED = 24;
/** A move that fits a caution makes it this many times as likely. */
const EVIDENCE = 4;

/** How careful each player seems to be, judging by their recent moves. */
export class Habits {
  #fits = new Map<number, number[]>();

  /** Steps back through the game and forward again, leaving it as it was. */
  study(match: Match): void {
    const { territory } = match;
    const now = match.index;
    while (match.index > now - MOVES_STUDIED && match.undo());
    while (match.index < now) {
      const { player, treaties } = match;
      const sum = (cells: readonly number[] = []) =>
        cells.reduce((total, cell) => total + territory.values[cell], 0);
      const taken = sum(match.moveAt(match.index).cells);
      const fits = this.#fits.get(player) ?? CAUTIONS.map(() => 0);
      this.#fits.set(player, fits);
      CAUTIONS.forEach((caution, index) => {
        const { cells } = plainCapture(territory, player, sideOf(player, treaties), caution);
        if (sum(cells) === taken) fits[index]++;
      });
      match.redo();
    }
  }

  guessCaution(player: number, random: Random): number {
    const weights = this.#fits.get(player)?.map((fit) => EVIDENCE ** fit);
    if (!weights) return pick(CAUTIONS, random);
    let ticket = random() * weights.reduce((a, b) => a + b);
    return CAUTIONS.find((_, index) => (ticket -= weights[index]) < 0) ?? USUAL_CAUTION;
  }
}
