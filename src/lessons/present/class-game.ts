import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Game } from '../../core/game.js';
import { teachingAids, type Sum, type TeachingAid } from '../../kit/classroom/aids.js';
import type { MoveDetail } from '../../kit/events.js';
import { focusOn } from '../../kit/focus-on.js';
import { checkbox, textField, valueOf } from '../../kit/forms.js';
import { tidy } from '../../core/text.js';
import { inherited } from '../../kit/language/language-of.js';
import type { MessageKey, Messages } from '../../kit/language/messages.js';
import { translator } from '../../kit/language/translator.js';
import { messagesIn } from '../../kit/language/own-messages.js';
import { onEnter } from '../../kit/on-enter.js';
import { browserStorage } from '../../kit/storage.js';
import { button, text } from '../../kit/views.js';
import type { Widget } from '../../kit/widget.js';
import { isBoard, type AnyBoard } from '../classroom/widgets.js';
import { tidyName } from '../hand-in/names.js';
import { modelOf } from './boards.js';
import { LastTeams, type Teams } from './teams.js';

const LONGEST_TEAM = 24;

/** Null unless people can play this board, and each of its players has a name to replace. */
export function classGameOn(board: Element, host: Widget): ClassGame | null {
  const aid = teachingAids.get(board.localName);
  const session = modelOf(board)?.session;
  const isNamed =
    aid && session?.mode === 'play' && session.game.players.every((player) => aid.nameOf?.(player));
  return isNamed && isBoard(board) ? new ClassGame(board, aid, host) : null;
}

/** Named teams on a board that is being presented. They may have to work out each total first. */
export class ClassGame {
  #board: AnyBoard;
  #aid: TeachingAid;
  #host: Widget;
  #teams?: Teams;
  #form?: { names: string[]; asksTotal: boolean };
  /** The move that waits for its total. */
  #asked?: { move: string; player: string; sum: Sum; typed: string; refused?: string };
  #leave?: () => void;

  constructor(board: AnyBoard, aid: TeachingAid, host: Widget) {
    this.#board = board;
    this.#aid = aid;
    this.#host = host;
    // After a reload, a stored game that has the last teams' players goes on with those teams.
    const { teams } = new LastTeams(browserStorage);
    if (teams && modelOf(board)?.chosen.people === this.#peopleIn(teams)) this.#teams = teams;
  }

  /**
   * Puts the teams on the board, until `leave()`. Their names go into the board's `messages`, so
   * that everything that it shows or says has them.
   */
  enter(): void {
    this.leave();
    const [board, teams] = [this.#board, this.#teams];
    if (!teams) return;
    const own = board.getAttribute('messages');
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    board.addEventListener('before-move', (event) => this.#onMove(event), options);
    board.addEventListener('position-change', () => this.#seat(), options);
    // Going back to the table may change the cards, and so the sum.
    board.shadowRoot?.addEventListener(
      'focusin',
      ({ target }) => {
        if ((target as Element).closest('[part=board]')) this.#drop();
      },
      options,
    );
    this.#leave = () => {
      listening.abort();
      if (own === null) board.removeAttribute('messages');
      else board.setAttribute('messages', own);
    };
    const authors = messagesIn(inherited(board, 'messages'));
    board.setAttribute('messages', JSON.stringify({ ...authors, ...this.#wordsFor(teams) }));
    board.requestUpdate();
    this.#seat();
  }

  leave(): void {
    this.#leave?.();
    this.#leave = this.#asked = this.#form = undefined;
  }

  openForm(): void {
    const t = this.#host.localizer.translate;
    const last = this.#teams ?? new LastTeams(browserStorage).teams;
    const players = this.#players;
    const own = last?.names ?? {};
    // The teams of another game take the first seats in this one.
    const inOrder = last ? Object.values(own) : [1, 2].map((number) => t('c-team', { number }));
    const isSameGame =
      Object.keys(own).length > 0 && Object.keys(own).every((player) => players.includes(player));
    const names = players.map(
      (player, seat) => (isSameGame ? own[player] : inOrder.at(seat)) ?? '',
    );
    this.#form = { names, asksTotal: last?.asksTotal ?? false };
    focusOn(this.#host, '.teams input');
  }

  /** What takes the place of the presenter's buttons, if anything. */
  render(): unknown {
    return this.#renderForm() ?? this.#renderQuestion();
  }

  get #game(): Game | undefined {
    return modelOf(this.#board)?.session.game;
  }

  get #players(): readonly string[] {
    return this.#game?.players ?? [];
  }

  #peopleIn(teams?: Teams): string {
    return this.#players.filter((player) => teams?.names[player]).join(' ') || 'none';
  }

  /** The teams' players are people, unless a new game has been set up otherwise. */
  #seat({ always = false } = {}): void {
    const model = modelOf(this.#board);
    const people = this.#peopleIn(this.#teams);
    this.#drop();
    if (!model || model.chosen.people === people || (model.chosen.people !== undefined && !always))
      return;
    model.begin(model.session.game, { ...model.chosen, people });
    this.#board.commit();
  }

  #wordsFor({ names, asksTotal }: Teams): Messages {
    const t = this.#host.localizer.translate;
    const discreet = asksTotal ? (this.#aid.totals?.discreet ?? {}) : {};
    return Object.fromEntries([
      ['you', t('c-is-team')],
      ...Object.entries(names).map(([player, name]) => [this.#aid.nameOf?.(player), name]),
      // With no values, a message keeps its gaps.
      ...Object.entries(discreet).map(([key, other]) => [key, t(other)]),
    ]) as Messages;
  }

  #drop(): void {
    this.#asked = undefined;
    this.#host.requestUpdate();
  }

  #onMove(event: CustomEvent<MoveDetail>): void {
    const { move, player } = event.detail;
    const sum = this.#teams?.asksTotal && this.#game && this.#aid.totals?.sumOf(this.#game, move);
    if (!sum) return;
    event.preventDefault();
    this.#asked = { move, player, sum, typed: '' };
    focusOn(this.#host, '.total input');
  }

  #renderForm(): unknown {
    const form = this.#form;
    if (!form) return undefined;
    const { localizer } = this.#host;
    const t = localizer.translate;
    const start = () => {
      const names = this.#players.map(
        (player, seat) =>
          [player, tidyName(form.names.at(seat) ?? '').slice(0, LONGEST_TEAM)] as const,
      );
      this.#teams = { ...form, names: Object.fromEntries(names.filter(([, name]) => name)) };
      new LastTeams(browserStorage).keep(this.#teams);
      this.enter();
      this.#seat({ always: true });
    };
    const field = (player: string, seat: number) =>
      textField(
        translator(t.locale)((this.#aid.nameOf?.(player) ?? player) as MessageKey),
        form.names[seat] ?? '',
        (name) => (form.names[seat] = name),
      );
    return html`<div class="teams" role="group" aria-label=${t('c-teams')}>
      <p>${text(t('c-teams-how'))}</p>
      <div class="fields" @keydown=${onEnter(start)}>${this.#players.map(field)}</div>
      <div class="deck">
        ${this.#aid.totals ? checkbox(text(t('c-total-first')), form.asksTotal, () => (form.asksTotal = !form.asksTotal)) : nothing}
        ${button({ label: t('cancel'), apart: true, action: () => (this.#form = undefined) })}
        ${button({ label: t('c-play'), primary: true, action: start })}
      </div>
    </div>`;
  }

  #renderQuestion(): unknown {
    const asked = this.#asked;
    if (!asked) return undefined;
    const t = this.#host.localizer.translate;
    const { move, player, sum, refused } = asked;
    const check = () => {
      const typed = tidy(asked.typed).toUpperCase();
      const session = modelOf(this.#board)?.session;
      if (typed.replace(/^0+(?=.)/, '') === sum.total && session) {
        this.#board.commit(session.play(move, 'user'));
        this.#board.shadowRoot?.querySelector<HTMLElement>('[part=board] [tabindex="0"]')?.focus();
        return;
      }
      if (typed) [asked.refused, asked.typed] = [typed, ''];
      focusOn(this.#host, '.total input');
    };
    const show = () => {
      [asked.typed, asked.refused] = [sum.total, undefined];
      focusOn(this.#host, '.total input');
    };
    const team = this.#teams?.names[player] ?? player;
    return html`<div class="deck">
      <label class="total">
        ${text(t('c-total-of', { team, terms: sum.terms }))}
        <input
          autocomplete="off"
          .value=${live(asked.typed)}
          @input=${(event: Event) => (asked.typed = valueOf(event))}
          @keydown=${onEnter(check)}
        />
      </label>
      <p class="moral" role="alert">
        ${text(refused ? t('c-total-wrong', { total: refused }) : '')}
      </p>
      ${button({ label: t('c-check'), primary: true, apart: true, action: check })}
      ${button({ label: t('c-show-total'), action: show })}
      ${button({ label: t('cancel'), action: () => this.#drop() })}
    </div>`;
  }
}
