// Pupils against the questions of one lesson.
import type { ClassData } from './class-store.js';
import type { HandIn } from './find-codes.js';
import { isTried, markOf, misconceptionsOf, sumOf, type Evidence, type Mark } from './marks.js';
import { namesakesAmong, registerOf, type Registered } from './register.js';

/** A question's fingerprint; undefined for one that this page cannot make. */
export type Column = number | undefined;

export interface Marked {
  /** One for each of the lesson's questions; undefined where the pupil was not asked it. */
  readonly marks: readonly (Mark | undefined)[];
  readonly score: number;
  readonly maxScore: number;
  /** True if the pupil was asked other questions than the lesson now has. */
  readonly isEdited: boolean;
  readonly misconceptions: ReadonlyMap<string, readonly Evidence[]>;
}

export interface Row extends Registered, Marked {
  /** The name, with a number if another pupil has it too. */
  readonly name: string;
}

/** Null for a code that shares less than half of its questions, and of the lesson's. */
function mark({ questions }: HandIn, columns: readonly Column[]): Marked | null {
  const unclaimed = new Set(questions);
  const marks = columns.map((column, index) => {
    const byPlace =
      questions.length === columns.length && column === undefined ? questions[index] : undefined;
    const found =
      questions.find((each) => each.fingerprint === column && unclaimed.has(each)) ?? byPlace;
    return found && unclaimed.delete(found) ? markOf(found) : undefined;
  });
  const shared = questions.length - unclaimed.size;
  if (shared === 0 || 2 * shared < Math.min(questions.length, columns.length)) return null;
  return {
    marks,
    score: sumOf(marks, (each) => each?.score ?? 0),
    maxScore: sumOf(marks, (each) => each?.maxScore ?? 0),
    isEdited: shared < Math.max(questions.length, columns.length),
    misconceptions: misconceptionsOf(marks),
  };
}

/** How one question went, among those who tried it. */
export interface Standing {
  readonly column: number;
  readonly tried: number;
  /** With the first answer, and no hint. */
  readonly rightAtOnce: number;
  readonly meanScore: number;
}

export class Markbook {
  rows: readonly Row[] = [];
  /** The latest code of each pupil of another lesson. */
  strangers: readonly HandIn[] = [];
  setAside: readonly HandIn[] = [];
  namesakes: readonly (readonly Row[])[] = [];
  #marked = new Map<string, Marked | null>();

  constructor(readonly columns: readonly Column[]) {}

  /** Each code is marked only once. */
  marked(handIn: HandIn): Marked | null {
    if (!this.#marked.has(handIn.code)) this.#marked.set(handIn.code, mark(handIn, this.columns));
    return this.#marked.get(handIn.code) ?? null;
  }

  follow({ handIns, setAside, joined }: ClassData): void {
    const own = handIns.filter((each) => this.marked(each));
    const idOf = (pupil: number) => joined.findLast((ids) => ids.includes(pupil))?.[0] ?? pupil;
    const register = registerOf(
      own.filter(({ code }) => !setAside.includes(code)),
      idOf,
    );
    const namesakes = namesakesAmong(register);
    this.rows = register.map((pupil) => {
      const number = (namesakes.find((group) => group.includes(pupil))?.indexOf(pupil) ?? -1) + 1;
      const name = pupil.handIn.name + (number ? ` (${number})` : '');
      return { ...pupil, ...(this.marked(pupil.handIn) as Marked), name };
    });
    this.namesakes = namesakesAmong(this.rows);
    this.setAside = own.filter(({ code }) => setAside.includes(code));
    this.strangers = registerOf(handIns.filter((each) => !this.marked(each))).map(
      ({ handIn }) => handIn,
    );
  }

  /** The questions that cost points, from the lowest mean score up. */
  get hardest(): Standing[] {
    const standings = this.columns.map((_, column) => {
      const tried = this.rows.flatMap(({ marks }) => {
        const each = marks[column];
        return each && each.maxScore > 0 && isTried(each) ? each : [];
      });
      const rightAtOnce = tried.filter(({ score, maxScore }) => score === maxScore).length;
      return {
        column,
        tried: tried.length,
        rightAtOnce,
        meanScore: sumOf(tried, ({ score }) => score) / tried.length,
      };
    });
    return standings
      .filter(({ tried, rightAtOnce }) => rightAtOnce < tried)
      .sort((a, b) => a.meanScore - b.meanScore);
  }

  /** Who holds each misconception, the commonest first. */
  get holders(): [rule: string, rows: Row[]][] {
    const rules = new Set(this.rows.flatMap(({ misconceptions }) => [...misconceptions.keys()]));
    return [...rules]
      .map((rule): [string, Row[]] => [
        rule,
        this.rows.filter(({ misconceptions }) => misconceptions.has(rule)),
      ])
      .sort(([, a], [, b]) => b.length - a.length);
  }
}
