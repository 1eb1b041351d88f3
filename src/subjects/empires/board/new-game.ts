import { html, nothing } from 'lit';
import { LEVELS } from '../engine/computer/choose.js';
import { GAMES } from '../engine/deal.js';
import { createGame, type EmpiresGame } from '../engine/game.js';
import type { EmpiresOptions } from '../engine/options.js';
import type { Setup } from '../../../core/game.js';
import { CARD_PLAYERS } from '../engine/players.js';
import { attempt, BoardletsError } from '../../../core/errors.js';
import { freshSeed } from '../../../core/random.js';
import { range } from '../../../core/range.js';
import { checkbox, select, textField } from '../../../kit/forms.js';
import * as icons from '../../../kit/icons.js';
import type { Localizer } from '../../../kit/language/localizer.js';
import { text, toolbar } from '../../../kit/views.js';
import { nameOfPlayer } from '../table/wording.js';

/** A game that the reader has set up. */
export interface NewGame {
  game: EmpiresGame;
  level: string;
  /** Who the people are; on a number grid, how many are yet to pick a cell. */
  people: readonly string[] | number;
}

const FIELDS = [
  'game',
  'players',
  'decks',
  'joker',
  'cards',
  'capital',
  'treaties',
  'size',
  'values',
  'base',
  'level',
  'seats',
] as const;
type Field = (typeof FIELDS)[number];
/** The fields that decide what lies on the table. */
const DEALT: readonly Field[] = ['game', 'players', 'decks', 'size', 'values'];

const numbers = (from: number, to: number) =>
  range(to - from + 1).map((index) => String(from + index));

/** The form that offers the variants. */
export class NewGamePanel {
  #localizer: Localizer;
  #form: Record<Field, string> | null = null;
  #people = new Set<string>();
  /** The set-up of the game in hand, and the form as it described that game. */
  #opened: { setup: Setup; form: Record<Field, string>; people: readonly string[] } | null = null;
  #error: BoardletsError | null = null;

  constructor(localizer: Localizer) {
    this.#localizer = localizer;
  }

  get isOpen(): boolean {
    return this.#form !== null;
  }

  /** Opens with the choices of the game in hand. */
  open({ setup, players, match }: EmpiresGame, level: string, people: readonly string[]): void {
    const { cards } = match.deal;
    const defaults = { decks: 1, joker: 0, size: '12x8', values: '0-9' };
    const count = cards ? Math.max(2, players.length) : 4;
    const seats = Math.min(4, people.length);
    const known: Record<string, unknown> = { ...defaults, ...setup, level, players: count, seats };
    this.#form = Object.fromEntries(FIELDS.map((name) => [name, String(known[name])])) as Record<
      Field,
      string
    >;
    this.#opened = { setup, form: { ...this.#form }, people };
    this.#people = new Set(cards ? people : CARD_PLAYERS.slice(0, seats));
    this.#reseat(count);
    this.#error = null;
  }

  close(): void {
    this.#form = null;
  }

  render(start: (game: NewGame) => void): unknown {
    const form = this.#form;
    if (!form) return nothing;
    const t = this.#localizer.translate;
    const choose = (name: Field, values: readonly string[], label = (value: string) => value) =>
      select(
        t(`e-field-${name}`),
        form[name],
        values.map((value) => [value, label(value)]),
        (value) => this.#set(form, name, value),
      );
    const worded = (name: Field, values: readonly Worded[]) =>
      choose(name, values, (value) => t(`e-option-${value as Worded}`));
    const typed = (name: Field) =>
      textField(t(`e-field-${name}`), form[name], (value) => this.#set(form, name, value));
    const isGrid = form.game === 'empires';
    const sameDeal = this.#sameDeal(form);
    return html`<div
      class="sheet screen-only"
      part="new-game"
      role="group"
      aria-label=${t('new-game')}
    >
      <p class="headline">${text(t('new-game'))}</p>
      <div class="fields">
        ${worded('game', GAMES)}
        ${
          isGrid
            ? [typed('size'), typed('values'), choose('seats', numbers(0, 4))]
            : [
                choose('players', numbers(2, 8)),
                choose('decks', Number(form.players) > 4 ? ['2'] : ['1', '2']),
                choose('joker', ['0', '50']),
                worded('cards', ['open', 'hidden']),
              ]
        }
        ${worded('capital', ['moves', 'falls'])}${worded('treaties', ['true', 'false'])}
        ${choose('base', numbers(2, 36))}${worded('level', LEVELS)}
      </div>
      ${isGrid ? nothing : this.#renderPeople(form)}
      ${
        this.#error
          ? html`<p class="notice complaint" role="alert">
              ${text(this.#localizer.describe(this.#error))}
            </p>`
          : nothing
      }
      ${toolbar(
        { label: t('e-cancel'), icon: icons.CROSS, action: () => this.close() },
        {
          label: t('e-same-deal'),
          icon: icons.RETRY,
          enabled: sameDeal !== undefined,
          action: () => this.#start(form, start, sameDeal),
        },
        {
          label: t('e-start'),
          icon: icons.PLAY,
          primary: true,
          action: () => this.#start(form, start),
        },
      )}
    </div>`;
  }

  #renderPeople(form: Record<Field, string>) {
    const t = this.#localizer.translate;
    const toggle = (name: string) => () => {
      if (!this.#people.delete(name)) this.#people.add(name);
    };
    return html`<fieldset>
      <legend>${text(t('e-who-plays'))}</legend>
      <div class="fields">
        ${CARD_PLAYERS.slice(0, Number(form.players)).map((name) =>
          checkbox(text(nameOfPlayer(name, t)), this.#people.has(name), toggle(name)),
        )}
      </div>
    </fieldset>`;
  }

  #set(form: Record<Field, string>, name: Field, value: string): void {
    const changesKind = name === 'game' && (value === 'empires') !== (form.game === 'empires');
    if (changesKind) form.treaties = String(value !== 'empires');
    form[name] = value;
    if (Number(form.players) > 4) form.decks = '2';
    this.#reseat(Number(form.players));
    this.#error = null;
  }

  /** Moves people whose suits will not play to suits that will, so that they keep a seat. */
  #reseat(players: number): void {
    const seats = CARD_PLAYERS.slice(0, players);
    const kept = seats.filter((name) => this.#people.has(name));
    const free = seats.filter((name) => !this.#people.has(name));
    this.#people = new Set([...kept, ...free].slice(0, this.#people.size));
  }

  /** The options that keep the table as it was dealt, unless the form now asks for another table. */
  #sameDeal(form: Record<Field, string>): EmpiresOptions | undefined {
    const opened = this.#opened;
    if (!opened || DEALT.some((name) => form[name] !== opened.form[name])) return undefined;
    const { seed, layout, owners, order, turn } = opened.setup as EmpiresOptions;
    return { seed, layout, owners, order, turn };
  }

  #start(form: Record<Field, string>, start: (game: NewGame) => void, deal?: EmpiresOptions): void {
    const { players, decks, joker, cards, size, values, level, seats, ...common } = form;
    const isGrid = form.game === 'empires';
    const own = isGrid ? { size, values } : { players, decks, joker, cards };
    const game = attempt(() =>
      createGame({ ...common, ...own, ...(deal ?? { seed: freshSeed() }) }),
    );
    if (game instanceof BoardletsError) {
      this.#error = game;
    } else {
      const picksCells = isGrid && !deal?.order;
      // An author's deal may have players that the form cannot offer; they keep their seats.
      const isOffered = game.players.every((name) =>
        CARD_PLAYERS.slice(0, Number(players)).includes(name),
      );
      const named = isOffered
        ? game.players.filter((name) => this.#people.has(name))
        : this.#opened?.people;
      const people = picksCells ? Number(seats) : (named ?? []);
      start({ game, level, people });
    }
  }
}

type Worded =
  | (typeof GAMES)[number]
  | (typeof LEVELS)[number]
  | 'open'
  | 'hidden'
  | 'moves'
  | 'falls'
  | 'true'
  | 'false';
