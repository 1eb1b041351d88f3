import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choice } from '../../core/choices.js';
import { selectAll } from '../../kit/copier.js';
import { valueOf } from '../../kit/forms.js';
import { CROSS, TICK } from '../../kit/icons.js';
import type { Translate } from '../../kit/language/translator.js';
import type { MessageKey } from '../../kit/language/messages.js';
import type { KeptPuzzle } from '../../kit/puzzle/keeper.js';
import { icon, redrawing, sentences, text } from '../../kit/views.js';
import { sumOf } from '../class/marks.js';
import { misconceptionsIn } from '../hand-in/work.js';

const MOST_HANDS = 999;

/** A show of hands on one puzzle's choices. */
export class Tally {
  #puzzle: KeptPuzzle;
  #hands = new Map<string, number>();

  constructor(puzzle: KeptPuzzle) {
    this.#puzzle = puzzle;
  }

  /** False if the puzzle has no such choice. */
  add(index: number, count: number): boolean {
    const choice = this.#choices.at(index);
    if (choice) this.#set(choice, this.#handsFor(choice) + count);
    return choice !== undefined;
  }

  /** The counts, and what to make of them once the answer is out. */
  render(isRevealed: boolean, t: Translate): [votes?: unknown, moral?: unknown] {
    const choices = this.#choices;
    if (choices.length === 0) return [];
    const all = sumOf(choices, (choice) => this.#handsFor(choice));
    const vote = (choice: Choice, index: number) => {
      const { label, correct } = choice;
      const hands = this.#handsFor(choice);
      const nudge = (count: number, name: MessageKey, sign: string) =>
        html`<button
          tabindex="-1"
          aria-label=${t(name, { label })}
          @click=${redrawing(() => this.add(index, count))}
        >
          ${icon(sign)}
        </button>`;
      return html`<div
        class="vote ${isRevealed ? (correct ? 'right' : 'wrong') : ''}"
        .style=${`--share:${(100 * hands) / Math.max(1, all)}%`}
      >
        <strong translate="no"
          >${text(label)}${isRevealed ? icon(correct ? TICK : CROSS) : nothing}</strong
        >
        ${nudge(-1, 'c-one-fewer', 'M6 12h12')}
        <input
          inputmode="numeric"
          autocomplete="off"
          aria-label=${t('c-hands-for', { label })}
          .value=${live(String(hands))}
          @focus=${selectAll}
          @input=${redrawing((event) => this.#set(choice, Number(valueOf(event).replace(/\D/g, ''))))}
        />
        ${nudge(1, 'c-one-more', 'M6 12h12M12 6v12')}
      </div>`;
    };
    return [
      html`<div class="votes" role="group" aria-label=${t('c-hands')}>${choices.map(vote)}</div>`,
      html`<p class="moral" data-say>
        ${text(isRevealed && all > 0 ? this.#describe(all, t) : '')}
      </p>`,
    ];
  }

  get #choices(): readonly Choice[] {
    return this.#puzzle.progress?.question.choices ?? [];
  }

  #handsFor({ label }: Choice): number {
    return this.#hands.get(label) ?? 0;
  }

  #set({ label }: Choice, hands: number): void {
    this.#hands.set(label, Math.max(0, Math.min(MOST_HANDS, hands)));
  }

  /** How many were right, and what the commonest mistake may mean. */
  #describe(count: number, t: Translate): string {
    const element = this.#puzzle;
    const chosen = this.#choices.filter((choice) => this.#handsFor(choice) > 0);
    const right = sumOf(chosen, (choice) => (choice.correct ? this.#handsFor(choice) : 0));
    const wrong = chosen
      .filter(({ correct }) => !correct)
      .sort((a, b) => this.#handsFor(b) - this.#handsFor(a))
      .at(0);
    const rule = misconceptionsIn(
      { element, progress: element.progress ?? undefined },
      wrong?.move,
    ).at(0);
    return sentences(
      t('c-hands-right', { right, count }),
      wrong &&
        rule &&
        t('c-may-think', { label: wrong.label, rule: t(`rule-${rule}` as MessageKey) }),
    );
  }
}
