import { html, nothing } from 'lit';
import { labelOf } from '../../core/choices.js';
import { attempt } from '../../core/errors.js';
import { readSwitch } from '../../core/options.js';
import type { Editing, Item, Part } from '../../kit/editor/editor.js';
import { checkbox, textArea, textField } from '../../kit/forms.js';
import { CROSS, NEW, TICK } from '../../kit/icons.js';
import { button, icon, paragraph, sentences, text, toolbar } from '../../kit/views.js';
import { isPuzzle } from '../description/description.js';
import { editorOf } from '../items.js';
import { sandboxFor } from './sandbox.js';
import { verdictsOn, type ChoiceVerdict } from './verdicts.js';

/** A puzzle's choices, added by making the moves; or a board's notes. */
export class PartsEditor {
  /** The board on which new choices are played, and the item as it stood when that was set up. */
  #sandbox: { item: Item; board: HTMLElement; options: string } | null = null;

  render(editing: Editing): unknown {
    return isPuzzle(editing.item.tag) ? this.#renderChoices(editing) : this.#renderNotes(editing);
  }

  #renderChoices(editing: Editing) {
    const { item, t, changed } = editing;
    const parts = item.parts ?? [];
    if (this.#sandbox?.item !== item) this.#sandbox = null;
    else if (this.#sandbox.options !== JSON.stringify(item.attributes)) this.#openSandbox(editing);
    const verdicts = verdictsOn(item, t);
    const typed = editorOf(item.tag).playedOn
      ? null
      : (editorOf(item.tag).moreChoices?.(item) ?? ['']);
    const add = () => {
      if (typed) this.#addTyped(typed, editing);
      else if (this.#sandbox) this.#sandbox = null;
      else this.#openSandbox(editing);
    };
    const clear = () => {
      item.parts = [];
      changed();
    };
    return html`${parts.length === 0 ? paragraph(t('b-no-choices')) : nothing}
      ${parts.map((part, index) => this.#renderChoice(part, index, verdicts[index], editing))}
      ${toolbar(
        {
          label: t(this.#sandbox ? 'done' : 'b-add-choice'),
          icon: this.#sandbox ? TICK : NEW,
          enabled: typed?.length !== 0,
          action: add,
        },
        { label: t('b-remove-all'), icon: CROSS, enabled: parts.length > 0, action: clear },
      )}
      <div aria-live="polite">
        ${this.#sandbox ? paragraph(t('b-make-move', { label: labelOf(parts.length) })) : nothing}
      </div>
      ${this.#sandbox?.board}`;
  }

  #renderChoice(part: Part, index: number, verdict: ChoiceVerdict, editing: Editing) {
    const { t, changed } = editing;
    const { correct, isIllegal, words } = verdict;
    const isMarked = attempt(() => readSwitch('correct', part.attributes.correct, false)) === true;
    const mark = () => {
      part.attributes.correct = isMarked ? undefined : 'on';
      changed();
    };
    const tone = correct ? 'right' : correct === false || isIllegal ? 'wrong' : '';
    const name = t('b-choice', { label: labelOf(index) });
    return html`<div class="part ${tone}" role="group" aria-label=${name}>
      <p class="verdict">
        <strong class="label"
          >${text(labelOf(index))}${tone ? icon(correct ? TICK : CROSS) : nothing}</strong
        >
        ${text(sentences(correct !== undefined && t(correct ? 'b-is-right' : 'b-is-wrong'), words))}
      </p>
      ${this.#renderFields(part, 'move', t('b-move'), t('b-feedback'), editing)}
      ${checkbox(text(t('b-mark-right')), isMarked, mark)}
    </div>`;
  }

  #renderNotes(editing: Editing) {
    const { item, t, changed } = editing;
    const add = () => {
      const played = (item.attributes.moves ?? '').split(',').filter((move) => move.trim()).length;
      (item.parts ??= []).push({ attributes: { at: String(played) }, text: '' });
      changed();
    };
    return html`${item.parts?.map(
      (part) =>
        html`<div class="part">
          ${this.#renderFields(part, 'at', t('b-after-move'), t('b-note'), editing)}
        </div>`,
    )}
    ${toolbar({ label: t('b-add-note'), icon: NEW, action: add })}`;
  }

  #renderFields(
    part: Part,
    attribute: string,
    label: string,
    proseLabel: string,
    { item, t, changed }: Editing,
  ) {
    const setAttribute = (value: string) => {
      part.attributes[attribute] = value;
      changed(part.attributes);
    };
    const { feedback } = part.attributes;
    const isInAttribute = feedback !== undefined && !part.text;
    const setText = (value: string) => {
      if (isInAttribute) part.attributes.feedback = value;
      else part.text = value;
      changed(part);
    };
    const remove = () => {
      item.parts = item.parts?.filter((other) => other !== part);
      changed();
    };
    return html`${textArea(proseLabel, isInAttribute ? feedback : part.text, setText, t('b-one-paragraph'))}
      <div class="pair">
        ${textField(label, part.attributes[attribute] ?? '', setAttribute)}
        ${button({ label: t('b-remove'), icon: CROSS, action: remove })}
      </div>`;
  }

  #addTyped(moves: readonly string[], { item, changed }: Editing): void {
    const added = moves.map((move) => ({ attributes: { move }, text: '' }));
    item.parts = [...(item.parts ?? []), ...added];
    changed();
  }

  #openSandbox({ item, changed }: Editing): void {
    const board = sandboxFor(item, { controls: 'off' });
    // Refusing the move leaves the position standing for the next choice.
    board.addEventListener('before-move', (event) => {
      event.preventDefault();
      const { move } = event.detail;
      const parts = (item.parts ??= []);
      if (parts.every(({ attributes }) => attributes.move !== move))
        parts.push({ attributes: { move }, text: '' });
      board.reset();
      changed();
    });
    this.#sandbox = { item, board, options: JSON.stringify(item.attributes) };
  }
}
