import { attempt, BoardletsError } from '../../../core/errors.js';
import { MOST_DIGITS, parseNumber } from '../engine/reading.js';
import { written } from '../engine/strength.js';

export interface Step {
  readonly row: number;
  readonly place: number;
  /** The highest place that changed: beyond `place` if there was a carry. */
  readonly reach: number;
  readonly from: bigint;
  readonly to: bigint;
}

/** The numbers that a pupil is playing with, and what is typed in their fields. */
export class Numbers {
  readonly values: bigint[] = [];
  readonly typed: string[] = [];
  /** Why a field cannot be read, if so. Its number then stays as it last was. */
  readonly errors: (BoardletsError | null)[] = [];
  lastStep: Step | null = null;

  constructor(
    readonly start: readonly bigint[],
    readonly base: number,
  ) {
    this.reset();
  }

  reset(): void {
    this.start.forEach((value, row) => this.set(row, value));
  }

  set(row: number, value: bigint): void {
    this.values[row] = value;
    this.typed[row] = written(value, this.base);
    this.errors[row] = this.lastStep = null;
  }

  type(row: number, text: string): void {
    const value = attempt(() => parseNumber(text, this.base));
    this.typed[row] = text;
    this.lastStep = null;
    this.errors[row] = value instanceof BoardletsError ? value : null;
    if (typeof value === 'bigint') this.values[row] = value;
  }

  canStep(row: number, place: number, direction: number): boolean {
    const next = this.#stepped(row, place, direction);
    return next >= 0n && next < this.#unit(MOST_DIGITS);
  }

  step(row: number, place: number, direction: number): void {
    if (!this.canStep(row, place, direction)) return;
    const [from, to] = [this.values[row], this.#stepped(row, place, direction)];
    let reach = place;
    while (from / this.#unit(reach + 1) !== to / this.#unit(reach + 1)) reach++;
    this.set(row, to);
    this.lastStep = { row, place, reach, from, to };
  }

  #unit(place: number): bigint {
    return BigInt(this.base) ** BigInt(place);
  }

  #stepped(row: number, place: number, direction: number): bigint {
    return this.values[row] + BigInt(direction) * this.#unit(place);
  }
}
