import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  attempt,
  BoardletsError,
  define,
  formStyles,
  isGiven,
  numberIn,
  option,
  paragraph,
  QuestionWidget,
  text,
  tidy,
  toolbar,
  within,
  type Choice,
  type Option,
  type OptionDeclaration,
  type Translate,
  type WrittenChoice,
} from '../../kit/index.js';
import './messages/en.js';
import { readNumber, usesComma } from './number.js';
import { problem } from './problems.js';
import { readQuiz, TYPE_NAMES, type Quiz, type TypeName } from './question.js';
import { styles } from './styles.js';

const WORDS: OptionDeclaration = {
  live: true,
  featured: true,
  read: (name, value) => within(name, () => isGiven(value) && tidy(value)),
};

/**
 * This element asks an ordinary question on any subject. It is scored, saved, printed and reported
 * like any puzzle. It needs a `<puzzle-prompt>`, which also holds any picture or further text.
 * There are four types of question:
 *
 * - In `single`, the reader picks one choice. This is the type if you mark one choice `correct`. If
 *   you write `type="single"` and mark several, any of them is right.
 * - In `multiple`, the reader ticks every right choice and no other. This is the type if you mark
 *   several choices. Write `type="multiple"` to have tick boxes when only one is right.
 * - In `number`, the reader types a number. This is the type if you give a `solution`. A typed word
 *   such as “Paris” cannot be scored, so offer choices for that.
 * - In `text`, the reader explains in words, which are not scored. You must write `type="text"`.
 *
 * @tag quiz-question
 * @csspart field - The box in which the reader types a number or words.
 * @example
 * ```html
 * <quiz-question>
 *   <puzzle-prompt>Why is 49 stronger than 129?</puzzle-prompt>
 *   <puzzle-choice feedback="Size plays no part.">It is smaller.</puzzle-choice>
 *   <puzzle-choice correct>The nines tie, and then 4 beats 2.</puzzle-choice>
 * </quiz-question>
 * <quiz-question solution="0.94" hint="Mirror the digits behind the point.">
 *   <puzzle-prompt>What is the strength of 49?</puzzle-prompt>
 * </quiz-question>
 * <quiz-question type="text" feedback="Now compare your answer with a partner’s.">
 *   <puzzle-prompt>Explain why 0 is the weakest number.</puzzle-prompt>
 * </quiz-question>
 * ```
 */
export class QuizQuestion extends QuestionWidget<Quiz> {
  static override styles = [QuestionWidget.styles, formStyles, styles];

  /**
   * This sets the type of question.
   * @default Decided by the choices or the `solution`
   */
  @option({ values: TYPE_NAMES }) type: Option<TypeName>;
  /** This number is the right answer. */
  @option() solution: Option<number>;
  /**
   * An answer is still right if it is no further than this from the `solution`.
   * @default 0
   */
  @option() tolerance: Option<number>;
  /** This is your own first hint. The built-in hints follow it, and the last gives the answer. */
  @option(WORDS) hint: Option;
  /** The reader sees this after a right answer, or after any answer in words. */
  @option(WORDS) feedback: Option;
  /**
   * A lesson stores a pupil's progress under the question's words, or under this name if you give one.
   * Give each question its own name if you may reword or translate it later, if two questions have
   * the same words, or if another script, such as a maths typesetter, rewrites them. Changing the
   * type, the solution or which letters are right always starts the question afresh.
   */
  @option() name: Option;

  /** The labels ticked or the number typed so far. */
  #entry = '';
  /** True while that is a recorded answer, and not in the reader's own spelling. */
  #isRecorded = false;
  /** Why the last entry could not be taken as an answer. */
  #refusal: BoardletsError | null = null;

  protected readQuestion(choices: readonly WrittenChoice[]): Quiz {
    if (this.querySelector('puzzle-choice puzzle-choice')) throw problem('unclosed-choice');
    return readQuiz(this.options, this.promptText, choices);
  }

  /** Page translators and typesetters rewrite the words, so only their arrival starts it again. */
  protected override setup(): unknown[] {
    const words = [this.promptText, ...this.writtenChoices().map((choice) => choice.text)];
    return [...super.setup(), ...words.map(isGiven)];
  }

  protected override showMoves([move = '']: readonly string[]): void {
    this.#entry = move;
    this.#isRecorded = true;
    this.#refusal = null;
  }

  protected hintSteps(): string[] {
    const own = isGiven(this.hint) ? [this.hint] : [];
    return [...own, ...(this.question.hints?.(this.t) ?? [])];
  }

  /** @internal */
  override describeAnswer(move: string, { choices, answerType }: Quiz, t: Translate): string {
    if (answerType === 'number') return numberIn(move, t);
    const written = this.writtenChoices();
    const labels = move.split(' ');
    const texts = choices.flatMap(({ label }, index) =>
      labels.includes(label) ? (written[index].text ?? []) : [],
    );
    return texts.join(' + ') || move;
  }

  protected renderContent(): unknown {
    const { t, verdict } = this;
    const { type } = this.question.position;
    const inputs = {
      single: () => this.#renderChoices(),
      multiple: () => this.#renderTicks(),
      number: () => this.#renderField(),
      text: () => this.#renderField(),
    };
    // Between two choices, the kit's only hint would be the answer.
    const wrong = this.question.choices.filter(({ correct }) => !correct);
    const hasHints = wrong.length > 1 || this.hintSteps().length > 0;
    const check = type !== 'single' && {
      label: t(type === 'text' ? 'q-keep' : 'check'),
      primary: true,
      enabled: isGiven(this.#answer),
      action: () => this.#submit(),
    };
    const cause = this.#refusal && t(this.#refusal.code as 'no-answer', this.#refusal.params);
    const again = { ...this.retryButton(), action: () => this.#tryAgain() };
    // The main button comes first, so that it keeps its place and its focus as the others go.
    const buttons = verdict ? [!verdict.correct && again] : [check, this.hintButton(hasHints)];
    return html`${this.renderPrompt('')}${inputs[type]()}
      <div class="screen-only ${cause ? '' : 'unseen'}" data-say>
        ${cause ? html`<p class="notice complaint">${text(t('q-cannot-check', { cause }))}</p>` : nothing}
      </div>
      ${this.renderFeedback((move, correct) => this.#explain(move, correct))}
      ${type === 'text' ? html`<div class="ruled print-only"></div>` : nothing}
      ${buttons.some(Boolean) ? toolbar(...buttons) : nothing}`;
  }

  get #answer(): string {
    const isNumber = this.#isRecorded && this.question.answerType === 'number';
    return this.draft ?? (isNumber ? numberIn(this.#entry, this.t) : this.#entry);
  }

  #keep(typed: string): void {
    this.#entry = typed;
    this.#isRecorded = false;
  }

  #enter(answer: string): void {
    this.retry();
    // Words take long to write, so they are saved as they are typed.
    if (this.question.answerType === 'text') this.draft = answer;
    this.#keep(answer);
  }

  /** What was typed or ticked stays, ready to be changed. */
  #tryAgain(): void {
    this.#enter(this.#answer);
    const input = this.renderRoot.querySelector<HTMLInputElement>('input,button');
    input?.focus();
    if (input?.localName === 'input') input.select();
  }

  #moveIn(typed: string): string {
    return this.question.answerType === 'number'
      ? readNumber(typed, usesComma(this.t)).text
      : typed;
  }

  #submit(): void {
    const typed = this.#answer;
    const refusal: unknown = attempt(() => this.playAsUser(this.#moveIn(typed)));
    // The field keeps the reader's own spelling of a number.
    this.#keep(typed);
    this.#refusal = refusal instanceof BoardletsError ? refusal : null;
    this.requestUpdate();
  }

  #renderChoices() {
    const written = this.writtenChoices();
    return this.renderChoices({
      picture: (choice) => this.renderChoiceText(choice),
      describe: (choice) => written[this.question.choices.indexOf(choice)].text ?? '',
    });
  }

  #renderTicks() {
    const ticked = this.#entry.split(' ');
    const tick = (choice: Choice) => {
      const { label } = choice;
      const isTicked = ticked.includes(label);
      const next = isTicked ? ticked.filter((other) => other !== label) : [...ticked, label];
      return html`<label class="choice ${isTicked ? 'ticked' : ''}" part="choice">
        <input
          type="checkbox"
          class="screen-only"
          .checked=${live(isTicked)}
          @change=${() => this.#enter(next.join(' '))}
        />
        <span class="box print-only"></span>
        <span class="label" translate="no">${text(label)}</span>${this.renderChoiceText(choice)}
      </label>`;
    };
    return html`<p class="caption" id="how">${text(this.t('q-tick-all'))}</p>
      <div class="choices" part="choices" role="group" aria-labelledby="prompt how">
        ${this.question.choices.map(tick)}
      </div>`;
  }

  #renderField() {
    const input = (event: Event) => this.#enter((event.target as HTMLInputElement).value);
    const isWords = this.question.answerType === 'text';
    const keydown = (event: KeyboardEvent) => {
      if (event.key === 'Enter' && !isWords && !this.verdict) this.#submit();
    };
    // A phone's number pad has no minus sign or slash, so the field asks for the whole keyboard.
    const field = isWords
      ? html`<textarea
          part="field"
          rows="4"
          dir="auto"
          aria-labelledby="prompt how"
          .value=${live(this.#answer)}
        ></textarea>`
      : html`<input
          part="field"
          dir="ltr"
          autocomplete="off"
          spellcheck="false"
          enterkeyhint="done"
          aria-labelledby="prompt how"
          aria-invalid=${this.#refusal !== null}
          .value=${live(this.#answer)}
        />`;
    return html`<label class="field screen-only" @input=${input} @keydown=${keydown}>
      <span id="how">${text(this.t(isWords ? 'q-your-words' : 'q-your-number'))}</span>${field}
    </label>`;
  }

  #explain(move: string, correct: boolean): unknown {
    const { choices, answerType } = this.question;
    const own = correct && isGiven(this.feedback) ? paragraph(this.feedback) : nothing;
    if (answerType !== 'several') return own;
    const ticked = choices.filter(({ label }) => move.split(' ').includes(label));
    const wrong = ticked.filter((choice) => !choice.correct);
    const written = this.writtenChoices();
    const remark = (choice: Choice) => {
      const { feedback } = written[choices.indexOf(choice)];
      return feedback ? paragraph(`${choice.label}: ${feedback}`) : nothing;
    };
    const advice = this.t(wrong.length > 0 ? 'q-some-wrong' : 'q-some-missing');
    // Remarks on the wrong ticks would show which to remove.
    if (this.isFirstMistake) return paragraph(advice);
    return [correct ? nothing : paragraph(advice), (correct ? ticked : wrong).map(remark), own];
  }
}

define('quiz-question', QuizQuestion);

declare global {
  interface HTMLElementTagNameMap {
    'quiz-question': QuizQuestion;
  }
}
