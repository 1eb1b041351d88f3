import { within } from '../../core/errors.js';
import { DIFFICULTIES, EDITIONS, isGiven, LATEST_EDITION } from '../../core/options.js';
import { readSeed, readWord } from '../../core/options.js';
import type { Difficulty, Option } from '../../core/options.js';
import { problem } from '../../core/problems.js';
import { freshSeed } from '../../core/random.js';
import { ignored, type Warning } from '../../core/warnings.js';
import { option, optionsOf } from '../options.js';
import { askSeed } from './keeper.js';
import { QuestionWidget } from './question-widget.js';
import type { Question } from './question.js';

/** A question that an engine grades, and can also generate. */
export abstract class PuzzleWidget<Q extends Question> extends QuestionWidget<Q> {
  /** Generates a puzzle. The same seed always gives the same one. */
  @option() seed: Option<number>;
  /** `easy`, `medium` or `hard`. With no `seed`, each visit gets a new puzzle, unless a set is keeping it. */
  @option({ values: DIFFICULTIES }) difficulty: Option<Difficulty>;
  /** Which generator the `seed` feeds: `1`, or the fairer `2`. With no `seed` it defaults to `2`. */
  @option({ values: EDITIONS }) edition: Option<number>;

  protected abstract generateQuestion(seed: string, difficulty: Difficulty, edition: number): Q;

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
    if (!isGiven(seed) && !isGiven(difficulty)) return super.createModel();
    const given = optionsOf(this.constructor).find(
      ({ name, generated }) => generated && isGiven(options[name]),
    );
    const other = given?.attribute ?? (this.writtenChoices().length > 0 && 'puzzle-choice');
    within(isGiven(seed) ? 'seed' : 'difficulty', () => {
      if (other) throw problem('conflict', { other });
    });
    return this.generateQuestion(
      isGiven(seed) ? readSeed(seed) : (askSeed(this) ?? freshSeed()),
      readWord('difficulty', difficulty, DIFFICULTIES, 'medium'),
      Number(edition),
    );
  }
}
