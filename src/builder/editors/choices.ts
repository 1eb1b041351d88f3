import { html, nothing, type ReactiveControllerHost } from 'lit';
import { labelOf, MOST_CHOICES } from '../../core/choices.js';
import { attempt, BoardletsError } from '../../core/errors.js';
import {
  choiceFor,
  isMarked,
  type Item,
  type Part,
  type Suggestion,
} from '../../kit/editor/editor.js';
import { focusOn } from '../../kit/focus-on.js';
import { checkbox, textArea, textField } from '../../kit/forms.js';
import { NEW } from '../../kit/board/icons.js';
import { CROSS, TICK } from '../../kit/icons.js';
import type { Translate } from '../../kit/language/translator.js';
import { nextTask } from '../../kit/next-task.js';
import { button, icon, sentences, text, toolbar } from '../../kit/views.js';
import { iconButton, tile } from '../controls.js';
import { Derived } from '../derived.js';
import { BIN, DOWN, PENCIL, UP } from '../icons.js';
import { editorOf } from '../items.js';
import { sayIn } from '../language.js';
import { objectionTo, toggleMark } from './changes.js';
import { caption, shift, type Desk } from './desk.js';
import { verdictsOn, type ChoiceVerdict } from './verdicts.js';

const MOST_SUGGESTED = 3;

interface Advice {
  readonly verdicts: ChoiceVerdict[];
  readonly suggestions: Suggestion[];
}

async function adviceOn(item: Item, t: Translate, signal: AbortSignal): Promise<Advice> {
  const verdicts = await verdictsOn(item, t, signal);
  await nextTask(signal);
  const all = attempt(() => editorOf(item.tag).suggest?.(item, t) ?? []);
  const taken = new Set(item.parts?.map(({ attributes }) => attributes.move));
  const isNew = ({ move }: Suggestion) => !taken.has(move) && Boolean(taken.add(move));
  const fresh = all instanceof BoardletsError ? [] : all.filter(isNew);
  return { verdicts, suggestions: fresh.slice(0, MOST_SUGGESTED) };
}

/** Only what the engine looks at, so that typing feedback does not set it to work again. */
const withoutWords = ({ tag, attributes, parts = [] }: Item): Item => ({
  tag,
  attributes,
  parts: parts.map(({ attributes: { move, correct } }) => ({
    attributes: { move, correct },
    text: '',
  })),
});

const wordsFor = (item: Item, move: string, t: Translate) => {
  const words = attempt(() => editorOf(item.tag).describeChoice?.(choiceFor(move), t));
  return typeof words === 'string' ? words : move;
};

/** A choice's picture. One that no longer fits the position has a question mark. */
function pictureOf(item: Item, move: string, t: Translate): unknown {
  const picture = attempt(() => editorOf(item.tag).draw?.(item, move));
  if (picture instanceof BoardletsError) return html`<b class="unknown">?</b>`;
  return picture ?? text(wordsFor(item, move, t));
}

/** A puzzle's choices as pictures, each with the engine's verdict and the author's feedback. */
export class Choices {
  #advice: Derived<{ item: Item; lang: string }, Advice>;

  constructor(host: ReactiveControllerHost) {
    this.#advice = new Derived(host, ({ item, lang }, signal) =>
      adviceOn(item, sayIn(lang), signal),
    );
  }

  /** `play` has the author make a move on the board: for this choice, or for a new one. */
  render(desk: Desk, play?: (choice?: Part) => void): unknown {
    const { item, host, t, changed } = desk;
    const parts = item.parts ?? [];
    const isCurrent = this.#advice.follow({
      item: withoutWords(item),
      lang: document.documentElement.lang,
    });
    const { verdicts = [], suggestions = [] } = this.#advice.value ?? {};
    const add = (move: string, focus: string) => {
      item.parts = [...parts, choiceFor(move)];
      changed();
      focusOn(host, `.option:last-of-type ${focus}`, '.option:last-of-type');
    };
    const offer = ({ move, reason }: Suggestion) =>
      tile({
        picture: pictureOf(item, move, t),
        name: reason,
        action: () => {
          if (isCurrent && !objectionTo(move, item)) add(move, '.verdict');
        },
      });
    const hasRoom = parts.length < MOST_CHOICES;
    return html`${parts.length === 0 ? caption(t('b-no-choices')) : nothing}
      <div class="remarks" aria-busy=${!isCurrent}>
        ${parts.map((part, index) => this.#renderChoice(part, index, verdicts.at(index), desk, play))}
      </div>
      ${toolbar(hasRoom && { label: t('b-add-choice'), icon: NEW, action: () => (play ? play() : add('', 'input')) })}
      ${
        hasRoom && suggestions.length > 0
          ? html`<div class="proposals" role="group" aria-label=${t('b-suggested')}>
              <h3>${text(t('b-suggested'))}</h3>
              <div class="offers">${suggestions.map(offer)}</div>
            </div>`
          : nothing
      }`;
  }

  #renderChoice(
    part: Part,
    index: number,
    verdict: ChoiceVerdict | undefined,
    desk: Desk,
    play?: (choice: Part) => void,
  ) {
    const { item, t, changed, showsNotation } = desk;
    const { correct, isIllegal, isOverruled, words } = verdict ?? {};
    const { move = '', feedback = '' } = part.attributes;
    const grade = `b-is-${correct ? 'right' : 'wrong'}${isOverruled ? '-overruled' : ''}` as const;
    const set = (name: 'move' | 'feedback') => (value: string) => {
      part.attributes[name] = name === 'move' ? value : value || undefined;
      changed(name === 'move' ? part : part.attributes);
    };
    const mark = () => {
      toggleMark(item, part);
      changed();
    };
    const tone = correct ? 'right' : correct === false || isIllegal ? 'wrong' : '';
    const typed = editorOf(item.tag).choiceField?.(item, t) ?? t('b-move');
    return html`<div
      class="option ${tone}"
      role="group"
      aria-label=${t('b-choice', { label: labelOf(index) })}
    >
      <span class="thumb" role="img" aria-label=${wordsFor(item, move, t) || t('b-move')}
        >${pictureOf(item, move, t)}</span
      >
      <p class="verdict" tabindex="-1">
        <strong class="label"
          >${text(labelOf(index))}${tone ? icon(correct ? TICK : CROSS) : nothing}</strong
        >
        <span>${text(sentences(correct !== undefined && t(grade), words))}</span>
      </p>
      <div class="typed">
        ${!play || showsNotation ? textField(typed, move, set('move')) : nothing}
        ${textArea(t('b-feedback'), feedback, set('feedback'), t('b-feedback-advice'))}
      </div>
      <div class="toolbar">
        ${play ? button({ label: t('b-remake'), icon: PENCIL, action: () => play(part) }) : nothing}
        ${this.#renderOrder(index, desk)}${correct && !isMarked(part) ? nothing : checkbox(text(t('b-mark-right')), isMarked(part), mark)}
      </div>
    </div>`;
  }

  #renderOrder(index: number, { item, host, t, changed, tell }: Desk) {
    const parts = item.parts ?? [];
    const mover = (by: number, path: string, label: string) =>
      iconButton({
        label,
        icon: path,
        once: true,
        enabled: index + by in parts,
        action: () => {
          shift(parts, index, by);
          changed();
          const card = `.option:nth-of-type(${index + by + 1})`;
          focusOn(host, `${card} [aria-label="${label}"]`, card);
        },
      });
    const remove = () => {
      parts.splice(index, 1);
      changed();
      tell(t('b-choice-removed', { label: labelOf(index) }), true);
    };
    return [
      mover(-1, UP, t('b-earlier')),
      mover(1, DOWN, t('b-later')),
      iconButton({ label: t('b-remove'), icon: BIN, once: true, action: remove }),
    ];
  }
}
