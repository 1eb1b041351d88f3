export const MAX_SCORE = 100;
const HINT_COST = 30;

/** A reader's record on one puzzle. It stops counting once the puzzle is solved. */
export class Scorecard {
  attempts = 0;
  hints = 0;
  solved = false;

  /** Each hint takes 30 points off, and each wrong answer halves what is left. */
  get score(): number {
    if (!this.solved) return 0;
    return Math.round(Math.max(0, MAX_SCORE - HINT_COST * this.hints) / 2 ** (this.attempts - 1));
  }
}
