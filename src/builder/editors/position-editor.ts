import { html, nothing, type ReactiveControllerHost } from 'lit';
import type { EmpiresBoard, LGameBoard } from '../../index.js';
import { attempt, BoardletsError } from '../../core/errors.js';
import { DIFFICULTIES, type Difficulty } from '../../core/options.js';
import { select, textField } from '../../kit/forms.js';
import { RETRY } from '../../kit/icons.js';
import { button, paragraph, status, toolbar } from '../../kit/views.js';
import { isPuzzle, type Description } from '../description/description.js';
import { empiresGameOf } from '../games.js';
import { causeOf } from '../language.js';
import { generated, isRecipe, writtenOut } from '../starters.js';
import { switcher, type Editing } from './context.js';
import { EmpiresArranger } from './empires-arranger.js';
import { LGameArranger } from './l-game-arranger.js';
import { sandboxFor } from './sandbox.js';
import { dropStale } from './stale.js';

type Board = LGameBoard | EmpiresBoard;

/** Three ways to a position: arrange it, play to it, or have one generated. */
export class PositionEditor {
  #host: ReactiveControllerHost;
  #lGame: LGameArranger;
  #empires: EmpiresArranger;
  #difficulty: Difficulty = 'medium';
  #complaint = '';
  /** The board being played on, and the options that it last left the item with. */
  #sandbox: { item: Description; board: HTMLElement; options: string } | null = null;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.#lGame = new LGameArranger(host);
    this.#empires = new EmpiresArranger(host);
  }

  render({ item, t, changed }: Editing): unknown {
    const moved = (topic?: unknown) => {
      dropStale(item, t);
      changed(topic);
    };
    const editing = { item, t, changed: moved };
    const generator = isPuzzle(item.tag) ? this.#renderGenerator(editing) : nothing;
    if (isRecipe(item)) {
      const action = () => this.#replace(editing, () => writtenOut(item));
      return [paragraph(t('b-recipe')), toolbar({ label: t('b-write-out'), action }), generator];
    }
    if (item.tag.startsWith('digit')) {
      const change = (numbers: string) => {
        item.attributes.numbers = numbers || undefined;
        editing.changed('numbers');
      };
      return html`${textField(t('b-numbers'), item.attributes.numbers ?? '', change)}${generator}`;
    }
    if (this.#sandbox?.item !== item) this.#sandbox = null;
    else if (this.#sandbox.options !== JSON.stringify(item.attributes)) this.#play(editing);
    const isPlaying = this.#sandbox !== null;
    const modes = [
      [false, t('b-arrange')],
      [true, t(isPuzzle(item.tag) ? 'b-play-to' : 'b-record')],
    ] as const;
    const setMode = (plays: boolean) => {
      if (plays) this.#play(editing);
      else this.#sandbox = null;
      this.#host.requestUpdate();
    };
    const arranger = item.tag.startsWith('l-game') ? this.#lGame : this.#empires;
    return html`${switcher<boolean>(t('b-position'), isPlaying, modes, setMode)}
    ${this.#sandbox ? [paragraph(t('b-play-advice')), this.#sandbox.board] : arranger.render(editing)}${generator}`;
  }

  #replace({ item, t, changed }: Editing, make: () => Description): void {
    const fresh = attempt(make);
    this.#complaint = fresh instanceof BoardletsError ? causeOf(fresh, t) : '';
    if (!(fresh instanceof BoardletsError)) Object.assign(item, fresh);
    changed();
  }

  #renderGenerator(editing: Editing) {
    const { item, t } = editing;
    const generate = () => this.#replace(editing, () => generated(item, this.#difficulty));
    const levels = DIFFICULTIES.map((level) => [level, t(`b-value-${level}`)] as const);
    return html`<div class="pair">
        ${select(t('b-difficulty'), this.#difficulty, levels, (level) => (this.#difficulty = level as Difficulty))}
        ${button({ label: t('b-generate'), icon: RETRY, action: generate })}
      </div>
      ${this.#complaint ? status(this.#complaint, { complaint: true }) : nothing}`;
  }

  #play({ item, changed }: Editing): void {
    const start = structuredClone(item);
    const board = sandboxFor(start, {}) as Board;
    const sandbox = (this.#sandbox = { item, board, options: JSON.stringify(item.attributes) });
    board.addEventListener('position-change', () => {
      const { state } = board;
      if (!state?.moves) return;
      const moves = state.moves.slice(0, state.index).join(', ') || undefined;
      const { attributes } = start;
      if (!isPuzzle(item.tag)) {
        // Recorded moves fit only the deal that they were played on.
        const isDealt = 'position' in state || attributes.layout !== undefined;
        item.attributes = {
          ...attributes,
          moves,
          seed: attributes.seed ?? (isDealt ? undefined : '0'),
        };
      } else if ('position' in state) {
        item.attributes = {
          ...attributes,
          position: state.position,
          turn: state.turn === 'red' ? undefined : state.turn,
        };
      } else {
        const { layout, owners, turn, players } = empiresGameOf({
          ...start,
          attributes: { ...attributes, moves, cards: 'open' },
        });
        item.attributes = {
          ...attributes,
          layout,
          owners,
          turn,
          order: players.join(' '),
          moves: undefined,
          players: undefined,
        };
      }
      sandbox.options = JSON.stringify(item.attributes);
      changed();
    });
  }
}
