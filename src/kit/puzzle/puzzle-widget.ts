import { placed } from '../../core/errors.js';
import {
  DIFFICULTIES,
  EDITIONS,
  isGiven,
  LATEST_EDITION,
  readSeed,
  readWord,
  type Difficulty,
  type Option,
} from '../../core/options.js';
import { problem } from '../../core/problems.js';
import { freshSeed } from '../../core/random.js';
import { ignored, type Warning } from '../../core/warnings.js';
import { option, optionsOf, switchOption } from '../options.js';
import { askSeed } from './keeper.js';
import { QuestionWidget } from './question-widget.js';
import type { Question } from './question.js';

/**
 * A question that an engine grades, and can also generate.
 *
 * @csspart daily - The date and the difficulty of a daily puzzle.
 * @csspart result - The reader's result in a daily puzzle.
 */
export abstract class PuzzleWidget<Q extends Question> extends QuestionWidget<Q> {
  /**
   * The puzzle is generated from this text. The same seed and difficulty always give the same
   * puzzle. See docs/generators.md.
   */
  @option() seed: Option<number>;
  /**
   * A generated puzzle can be `easy`, `medium` or `hard`. If you give this without `seed`, each
   * visit gets a new puzzle, unless `persist` or a `<puzzle-set>` is keeping the old one.
   * @default medium
   */
  @option({ values: DIFFICULTIES }) difficulty: Option<Difficulty>;
  /**
   * This chooses the version of the generator, `1` or `2`. Write `edition="2"` beside a new seed,
   * because its puzzles are fairer.
   * @default `1` with a `seed`, and otherwise `2`
   */
  @option({ values: EDITIONS }) edition: Option<number>;
  /**
   * The widget generates today's puzzle, which is the same for everyone, and counts the days in a
   * row on which the reader solves it. See docs/articles.md#a-daily-puzzle.
   */
  @option(switchOption(false)) daily: Option<boolean>;

  /** Only the daily puzzles of our own subjects are given a `source`. */
  protected abstract generateQuestion(
    seed: string,
    difficulty: Difficulty,
    edition: number,
    source?: unknown,
  ): Q;

  /** @internal */
  get wantsSeed(): string | false {
    const { seed, difficulty, localName } = this;
    return !isGiven(seed) && isGiven(difficulty) && localName;
  }

  /** @internal */
  reseed(): void {
    if (this.wantsSeed) this.reconsider();
  }

  protected override setup(): unknown[] {
    return [...super.setup(), this.wantsSeed && askSeed(this)];
  }

  /** @internal */
  protected override warningsOn({ warnings = [] }: Q): Warning[] {
    const isGenerated = isGiven(this.seed) || isGiven(this.difficulty);
    return [...warnings, ...ignored(this, [!isGenerated && 'edition'], 'without', 'seed')];
  }

  /** @internal */
  protected override createModel(): Q {
    const { seed, difficulty, options } = this;
    const edition = readWord(
      'edition',
      this.edition,
      EDITIONS,
      isGiven(seed) ? '1' : LATEST_EDITION,
    );
    const daily = this.keeper?.daily;
    const own = isGiven(seed) ? 'seed' : isGiven(difficulty) && 'difficulty';
    const generator = daily ? 'daily' : own;
    if (!generator) return super.createModel();
    const given = optionsOf(this.constructor).find(
      ({ name, generated }) => generated && isGiven(options[name]),
    );
    const other =
      given?.attribute ?? (this.writtenChoices().length > 0 ? 'puzzle-choice' : daily && own);
    if (other) throw placed(generator, problem('conflict', { other }));
    // Everyone must get the same puzzle in every release, so the edition never changes.
    if (daily)
      return daily.draw((day, level, source) => this.generateQuestion(day, level, 2, source));
    return this.generateQuestion(
      isGiven(seed) ? readSeed(seed) : (askSeed(this) ?? freshSeed()),
      readWord('difficulty', difficulty, DIFFICULTIES, 'medium'),
      Number(edition),
    );
  }
}
