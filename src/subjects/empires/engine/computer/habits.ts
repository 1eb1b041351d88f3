import { pick, type Random } from '../../../../core/random.js';
import type { Match } from '../match.js';
import { totalWith } from '../total.js';
import { sideOf } from '../treaties.js';
import { TEMPERS, type Temper } from './appraisal.js';
import { plainCapture } from './policy.js';

const MOVES_STUDIED = 24;
/** The study cannot give way to the page, so on a vast table it covers fewer moves, or none. */
const MOST_CELLS_STUDIED = 40_000;
/** A move that fits a temper makes it this many times as likely. */
const EVIDENCE = 12;

/** What temper each player seems to have, judging by their recent moves. */
export class Habits {
  #fits = new Map<number, number[]>();

  /** Steps back through the game and forward again, leaving it as it was. */
  study(match: Match): void {
    const { territory } = match;
    const now = match.index;
    const moves = Math.min(MOVES_STUDIED, Math.floor(MOST_CELLS_STUDIED / territory.values.length));
    while (match.index > now - moves && match.undo());
    while (match.index < now) {
      const { player, treaties } = match;
      const reached = totalWith(match, match.moveAt(match.index).cells ?? []);
      const fits = this.#fits.get(player) ?? TEMPERS.map(() => 0);
      this.#fits.set(player, fits);
      TEMPERS.forEach((temper, index) => {
        const { cells } = plainCapture(territory, player, sideOf(player, treaties), { temper });
        if (totalWith(match, cells) === reached) fits[index]++;
      });
      match.redo();
    }
  }

  guessTemper(player: number, random: Random): Temper {
    const weights = this.#fits.get(player)?.map((fit) => EVIDENCE ** fit);
    if (!weights) return pick(TEMPERS, random);
    let ticket = random() * weights.reduce((a, b) => a + b);
    return TEMPERS.find((_, index) => (ticket -= weights[index]) < 0) ?? 'shrewd';
  }
}
