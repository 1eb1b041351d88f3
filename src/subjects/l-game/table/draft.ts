import { ALL_CELLS, has, setOf, sizeOf, type Cells } from '../engine/board.js';
import * as rules from '../engine/rules.js';
import type { Move, Position, Rules } from '../engine/rules.js';
import { attempt, BoardletsError } from '../../../core/errors.js';
import type { MessageKey } from '../../../kit/language/messages.js';
import { slid } from './turning.js';

/** A half-made move. A lifted disc is `carried` while a drag holds it over another cell. */
export type Draft =
  | { step: 'tracing'; cells: Cells }
  | { step: 'misplaced'; piece: Cells }
  | { step: 'discs'; piece: Cells; discs: Cells; lifted: Cells; carried?: true };

/** What an action leads to: the next draft, and perhaps a reason for refusing or a whole move. */
export interface Reaction {
  draft: Draft;
  complaint?: BoardletsError | MessageKey;
  move?: Move;
  /** Cells that a drag has crossed, while they could still turn out to be a tracing. */
  trail?: Cells;
}

export const EMPTY_DRAFT: Draft = { step: 'tracing', cells: 0 };

function refusal(check: () => void): BoardletsError | undefined {
  const outcome: unknown = attempt(check);
  return outcome instanceof BoardletsError ? outcome : undefined;
}

/** How taps and drags build a move in one position. It holds no state of its own. */
export class Drafting {
  readonly legal: Cells[];

  constructor(
    readonly position: Position,
    readonly ruleSet: Rules,
  ) {
    this.legal = rules.legalPlacements(position);
  }

  /** Where the mover's L is drawn. */
  pieceOf(draft: Draft): Cells {
    return draft.step === 'tracing' ? this.position[this.position.turn] : draft.piece;
  }

  /** The cells that would continue the move. */
  targets(draft: Draft): Cells {
    if (draft.step === 'tracing') return this.reach(draft.cells) & ~draft.cells;
    if (draft.step === 'misplaced') return this.reach(0) & ~draft.piece;
    const other = this.position[rules.opponentOf(this.position.turn)];
    return draft.lifted ? ALL_CELLS & ~(draft.piece | other | draft.discs) : draft.discs;
  }

  /** The move as it stands, if the turn may end here. */
  finished(draft: Draft): Move | null {
    if (draft.step !== 'discs' || draft.carried) return null;
    const move = rules.moveTo(this.position, draft.piece, draft.discs);
    return sizeOf(move.from) >= rules.DISC_LIMITS[this.ruleSet][0] ? move : null;
  }

  place(piece: Cells): Reaction {
    const complaint = refusal(() => rules.checkPlacement(this.position, piece));
    if (complaint) return { draft: { step: 'misplaced', piece }, complaint };
    return { draft: { step: 'discs', piece, discs: this.position.discs, lifted: 0 } };
  }

  takeBack(draft: Draft): Reaction {
    const touchedDiscs =
      draft.step === 'discs' && (draft.lifted || draft.discs !== this.position.discs);
    return touchedDiscs ? this.place(draft.piece) : { draft: EMPTY_DRAFT };
  }

  tap(draft: Draft, cell: number): Reaction {
    const bit = 1 << cell;
    if (draft.step === 'misplaced') return this.#trace(0, bit);
    if (draft.step === 'tracing') {
      if (draft.cells & bit) return { draft: { ...draft, cells: draft.cells ^ bit } };
      return this.#trace(draft.cells, bit);
    }
    if (draft.discs & bit) return { draft: { ...draft, lifted: draft.lifted === bit ? 0 : bit } };
    if (draft.lifted) return this.#dropDisc(draft, bit);
    if (draft.piece & bit) return { draft: { step: 'tracing', cells: draft.piece ^ bit } };
    return { draft, complaint: 'l-pick-disc-first' };
  }

  /** Reads a whole drag, from the draft as it was when the drag began. */
  drag(draft: Draft, path: readonly number[]): Reaction {
    const [first, last] = [path[0], path[path.length - 1]];
    if (draft.step === 'discs' && has(draft.discs, first)) {
      const lifted = { ...draft, lifted: 1 << first };
      return first === last ? { draft: lifted } : this.#dropDisc(lifted, 1 << last);
    }
    const crossed = setOf(path);
    // A tracing often starts on the L itself, so a path in the shape of a legal L is never a slide.
    if (this.legal.includes(crossed)) return this.place(crossed);
    const traced = draft.step === 'tracing' ? draft.cells : 0;
    const piece = this.pieceOf(draft);
    if (has(piece, first) && !traced) {
      const trail = this.reach(crossed) ? crossed : 0;
      return { ...this.place(slid(piece, first, last)), trail };
    }
    // A tap that slips into the next cell must not cost the reader the L that they have placed.
    if (draft.step === 'discs' && path.length < 3) return this.tap(draft, last);
    let reaction: Reaction = { draft: { step: 'tracing', cells: traced } };
    for (const cell of path) {
      if (reaction.draft.step !== 'tracing' || reaction.complaint) break;
      reaction = this.#trace(reaction.draft.cells, 1 << cell);
    }
    return reaction;
  }

  /** What to show while a drag goes on. Nothing is played, and a disc stays in the air. */
  preview(draft: Draft, path: readonly number[]): Reaction {
    const { draft: next, trail } = this.drag(draft, path);
    if (draft.step === 'discs' && next.step === 'discs' && next.piece === draft.piece) {
      const lifted = next.discs & ~draft.discs;
      if (lifted) return { draft: { ...next, lifted, carried: true } };
    }
    return { draft: next, trail };
  }

  /** Every cell of the legal placements that cover these cells. */
  reach(cells: Cells): Cells {
    return this.legal.reduce((all, piece) => (cells & ~piece ? all : all | piece), 0);
  }

  #trace(traced: Cells, bit: Cells): Reaction {
    const cells = traced | bit;
    if (this.legal.includes(cells)) return this.place(cells);
    if (this.reach(cells)) return { draft: { step: 'tracing', cells } };
    const draft: Draft = { step: 'tracing', cells: traced };
    if (!traced && bit & this.position.discs) return { draft, complaint: 'l-move-l-first' };
    const complaint = refusal(() => {
      rules.checkFree(this.position, cells);
      if (sizeOf(cells) === 4) rules.checkPlacement(this.position, cells);
    });
    return { draft, complaint: complaint ?? 'l-no-fit' };
  }

  #dropDisc(draft: Draft & { step: 'discs' }, bit: Cells): Reaction {
    const { piece, lifted } = draft;
    const complaint = refusal(() => {
      const before = { ...this.position, discs: draft.discs };
      rules.checkDiscTargets(before, { piece, from: lifted, to: bit });
    });
    if (complaint) return { draft, complaint };
    const discs = (draft.discs ^ lifted) | bit;
    const move = rules.moveTo(this.position, piece, discs);
    // The second disc may land where the first stood, so that only one cell has changed.
    const hasOtherMoved = (draft.discs & ~lifted & ~this.position.discs) !== 0;
    const isWhole = rules.DISC_LIMITS[this.ruleSet][1] === 1 || hasOtherMoved;
    return { draft: { ...draft, discs, lifted: 0 }, move: isWhole ? move : undefined };
  }
}
