import { html, nothing } from 'lit';
import { attempt, BoardletsError } from '../../../core/errors.js';
import { range } from '../../../core/range.js';
import { checkbox, select, textField } from '../../../kit/forms.js';
import { PLAY } from '../../../kit/board/icons.js';
import { CROSS, RETRY } from '../../../kit/icons.js';
import type { Localizer } from '../../../kit/language/localizer.js';
import { text, toolbar } from '../../../kit/views.js';
import { LEVELS } from '../engine/computer/choose.js';
import { GAMES } from '../engine/deal.js';
import { nameOfPlayer } from '../table/wording.js';
import { ALL, type Field, type GameForm, type NewGame } from './game-form.js';

type Worded =
  | (typeof GAMES)[number]
  | (typeof LEVELS)[number]
  | 'open'
  | 'hidden'
  | 'moves'
  | 'falls'
  | 'true'
  | 'false';

const numbers = (from: number, to: number) =>
  range(to - from + 1).map((index) => String(from + index));

/** The form that offers the variants. */
export class NewGamePanel {
  #localizer: Localizer;
  #form: GameForm | null = null;
  #error: BoardletsError | null = null;

  constructor(localizer: Localizer) {
    this.#localizer = localizer;
  }

  get isOpen(): boolean {
    return this.#form !== null;
  }

  open(form: GameForm): void {
    this.#form = form;
    this.#error = null;
  }

  close(): void {
    this.#form = null;
  }

  /** `erases` says that the game in hand has moves that would be lost. */
  render(start: (game: NewGame) => void, erases: boolean): unknown {
    const form = this.#form;
    if (!form) return nothing;
    const t = this.#localizer.translate;
    const begin = (deal: () => NewGame) => () => {
      const outcome = attempt(deal);
      if (outcome instanceof BoardletsError) this.#error = outcome;
      else start(outcome);
    };
    return html`<div
      class="sheet screen-only"
      part="new-game"
      role="group"
      aria-label=${t('new-game')}
    >
      <p class="headline">${text(t('new-game'))}</p>
      <div class="fields">${this.#renderFields(form)}</div>
      ${form.isGrid ? nothing : this.#renderPeople(form)}${this.#renderError(form)}
      ${erases ? html`<p class="notice">${text(t('confirm-new-game'))}</p>` : nothing}
      ${toolbar(
        { label: t('e-cancel'), icon: CROSS, action: () => this.close() },
        {
          label: t('e-same-deal'),
          icon: RETRY,
          enabled: form.canRepeatDeal,
          action: begin(() => form.sameDeal()),
        },
        {
          label: t('e-start'),
          icon: PLAY,
          primary: true,
          action: begin(() => form.newDeal()),
        },
      )}
    </div>`;
  }

  #label(name: Field): string {
    return this.#localizer.translate(`e-field-${name === 'empires' ? 'players' : name}`);
  }

  #renderFields(form: GameForm) {
    const t = this.#localizer.translate;
    const { fields, opened, isGrid } = form;
    const change = (name: Field) => (value: string) => {
      form.set(name, value);
      this.#error = null;
    };
    const choose = (name: Field, values: readonly string[], label = (value: string) => value) =>
      select(
        this.#label(name),
        fields[name],
        values.map((value) => [value, label(value)]),
        change(name),
      );
    const worded = (name: Field, values: readonly Worded[]) =>
      choose(name, values, (value) => t(`e-option-${value as Worded}`));
    const counted = (name: 'empires' | 'seats', usual: readonly string[]) =>
      choose(name, [...new Set([...usual, opened[name], ALL])], (value) =>
        value === ALL ? t(`e-option-all-${name}`) : value,
      );
    const typed = (name: Field) => textField(this.#label(name), fields[name], change(name));
    const table = isGrid
      ? [
          typed('size'),
          typed('values'),
          counted('empires', numbers(2, 8)),
          counted('seats', numbers(0, 4)),
        ]
      : [
          choose('players', numbers(2, 8)),
          choose('decks', Number(fields.players) > 4 ? ['2'] : ['1', '2']),
          choose('joker', ['0', '50']),
        ];
    // Where every cell plays, none is left to hide.
    const canHide = !isGrid || fields.empires !== ALL;
    return html`${worded('game', GAMES)}${table}
    ${canHide ? worded('cards', ['open', 'hidden']) : nothing}
    ${worded('capital', ['moves', 'falls'])}${worded('treaties', ['true', 'false'])}
    ${choose('base', numbers(2, 36))}${worded('level', LEVELS)}`;
  }

  #renderPeople(form: GameForm) {
    const t = this.#localizer.translate;
    const toggle = (name: string) => () => {
      if (!form.people.delete(name)) form.people.add(name);
    };
    return html`<fieldset>
      <legend>${text(t('e-who-plays'))}</legend>
      <div class="fields">
        ${form.suits.map((name) =>
          checkbox(text(nameOfPlayer(name, t)), form.people.has(name), toggle(name)),
        )}
      </div>
    </fieldset>`;
  }

  /** The engine names the attribute at fault, where the reader knows only the field's label. */
  #renderError({ fields }: GameForm) {
    if (!this.#error) return nothing;
    const { code, params, message, path } = this.#error;
    const labels = path.filter((name) => name in fields).map((name) => this.#label(name as Field));
    const cause = this.#localizer.describe(new BoardletsError(code, params, message, labels));
    return html`<p class="notice complaint" role="alert">${text(cause)}.</p>`;
  }
}
