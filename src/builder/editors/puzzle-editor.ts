import { html, nothing, type LitElement } from 'lit';
import { labelOf, MOST_CHOICES } from '../../core/choices.js';
import { problem } from '../../core/problems.js';
import { causeOf, choiceFor, type Part } from '../../kit/editor/editor.js';
import { switcher } from '../../kit/editor/switcher.js';
import { focusOn } from '../../kit/focus-on.js';
import { status } from '../../kit/status.js';
import { text } from '../../kit/views.js';
import { explain } from '../faults.js';
import { canGenerate, editorOf, faultOf, isRecipe } from '../items.js';
import { nameOf } from '../language.js';
import type { Arrangers } from './arrangers.js';
import { dropStale, objectionTo, reportCleared } from './changes.js';
import { Choices } from './choices.js';
import { section, type Desk } from './desk.js';
import { Generator } from './generator.js';
import { Sandbox, type SandboxBoard } from './sandbox.js';

const MODES = ['arrange', 'play-to', 'choose'] as const;
type Mode = (typeof MODES)[number];

/** A puzzle's position and choices, all made on one board. */
export class PuzzleEditor {
  #arrangers: Arrangers;
  #choices: Choices;
  #generator = new Generator();
  #desk!: Desk;
  #mode: Mode = 'arrange';
  /** The choice that the next move is for, unless it is for a new one. */
  #remade?: Part;
  #sandbox = new Sandbox((board) => {
    board.addEventListener('before-move', (event) => {
      if (this.#mode !== 'choose') return;
      // Refusing the move leaves the position standing for the next choice.
      event.preventDefault();
      board.reset();
      this.#choose(event.detail.move);
    });
    board.addEventListener('move', () => this.#follow(board));
  });

  constructor(host: LitElement, arrangers: Arrangers) {
    this.#arrangers = arrangers;
    this.#choices = new Choices(host);
  }

  /** To be called when another item comes up. */
  begin(): void {
    this.#setMode('arrange');
  }

  render(desk: Desk): unknown {
    const { item, host, t } = (this.#desk = desk);
    const editor = editorOf(item.tag);
    const isWritten = !isRecipe(item);
    const hasPosition = 'arranger' in editor || 'playedOn' in editor || canGenerate(item.tag);
    const position = [
      isWritten ? this.#renderBoard() : nothing,
      this.#generator.renderSource(desk),
      this.#generator.render(desk),
    ];
    const play = (choice?: Part) => {
      this.#setMode('choose', choice);
      focusOn(host, '.easel .status', '.easel .on-board');
    };
    let answer: unknown = nothing;
    if (editor.renderAnswer) answer = section(t('b-answer'), editor.renderAnswer(desk));
    else if (isWritten || item.parts?.length)
      answer = section(t('choices'), this.#choices.render(desk, editor.playedOn && play));
    return [
      hasPosition ? section(nameOf('option', 'position', t, item.tag), position, 'easel') : nothing,
      answer,
    ];
  }

  #setMode(mode: Mode, remade?: Part): void {
    [this.#mode, this.#remade] = [mode, remade];
  }

  #renderBoard(): unknown {
    const desk = this.#desk;
    const { item, t } = desk;
    if (!editorOf(item.tag).playedOn) return this.#arrangers.render(desk);
    const modes = MODES.map((each) => [each, t(`b-${each}`)] as const);
    return html`${switcher(t('b-board'), this.#mode, modes, (mode) => this.#setMode(mode))}
      <div class="on-board">
        ${this.#mode === 'arrange' ? this.#arrangers.render(desk) : this.#renderSandbox()}
      </div>`;
  }

  #renderSandbox(): unknown {
    const { item, t } = this.#desk;
    const board = this.#sandbox.show(item);
    const fault = faultOf(board);
    if (fault) return status(explain(fault, item.tag, t), { complaint: true });
    const parts = item.parts ?? [];
    const remade = this.#remade ? parts.indexOf(this.#remade) : -1;
    const label = labelOf(remade < 0 ? parts.length : remade);
    const asked = t(remade < 0 ? 'b-make-move' : 'b-remake-move', { label });
    const words = this.#mode === 'choose' ? asked : t('b-play-to-advice');
    return [html`<p class="status" tabindex="-1" data-say>${text(words)}</p>`, board];
  }

  /** A move that was played makes the puzzle's new position. */
  #follow({ state }: SandboxBoard): void {
    const desk = this.#desk;
    const { item } = desk;
    if (this.#mode !== 'play-to' || !state) return;
    const moves = state.moves?.join(', ');
    const reached = editorOf(item.tag).playedOn?.reached?.(item.attributes, state, moves);
    item.attributes = reached ?? { ...item.attributes, moves };
    reportCleared(dropStale(item), desk);
  }

  /** Why a move cannot be this choice, or a new one. */
  #refusalOf(move: string, remade?: Part): string | undefined {
    const { item, t } = this.#desk;
    const parts = item.parts ?? [];
    const same = parts.findIndex((part) => part !== remade && part.attributes.move === move);
    if (same >= 0) return t('b-same-choice', { label: labelOf(same) });
    const isFull = !remade && parts.length >= MOST_CHOICES;
    const objection = isFull
      ? problem('too-many-choices', { limit: MOST_CHOICES })
      : objectionTo(move, item);
    return objection ? t('not-allowed', { cause: causeOf(objection, t) }) : undefined;
  }

  #choose(move: string): void {
    const { item, host, t, changed, tell } = this.#desk;
    const parts = item.parts ?? [];
    const remade = parts.find((part) => part === this.#remade);
    const refusal = this.#refusalOf(move, remade);
    if (refusal) tell(refusal);
    else if (remade) {
      remade.attributes.move = move;
      changed();
      this.#setMode('choose');
      const card = `.option:nth-of-type(${parts.indexOf(remade) + 1})`;
      focusOn(host, `${card} .verdict`, card);
    } else {
      item.parts = [...parts, choiceFor(move)];
      changed();
      tell(t('b-choice-added', { label: labelOf(parts.length) }), true);
    }
  }
}
