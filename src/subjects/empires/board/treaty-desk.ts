import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { Diplomacy, type Offer, type Refusal } from '../engine/computer/diplomacy.js';
import type { EmpiresGame } from '../engine/game.js';
import { formatTreaty, LARGEST_SHARE, sideOf, treatyOf, type Treaty } from '../engine/treaties.js';
import type { Seats } from '../../../kit/board/session.js';
import { checkbox, valueOf } from '../../../kit/forms.js';
import { FORWARD } from '../../../kit/board/icons.js';
import { Job } from '../../../kit/job.js';
import type { Localizer } from '../../../kit/language/localizer.js';
import { paragraph, text, toolbar, type ButtonOptions } from '../../../kit/views.js';
import { drawBadge } from '../cards/signs.js';
import type { Host } from '../../../kit/host.js';
import { revealSoon } from '../../../kit/reveal-soon.js';
import { Wording } from '../table/wording.js';
import { percentOf, termsOf } from './treaty-wording.js';

const SCROLL = 'M6 3h9l4 4v14H6zM9 11h7M9 15h4';
const PANEL = '[part=treaty]';
/** A declined offer is not made again for this many rounds. */
const SULK_ROUNDS = 3;

/** A person's turn, at which treaties can be made. */
export interface Talks {
  game: EmpiresGame;
  seats: Seats;
  /** Who may be invited. */
  partners: readonly number[];
  sign: (move: string) => void;
}

type Answer =
  | { kind: 'refused'; refusal: Refusal }
  | { kind: 'bad-share'; player: number }
  | { kind: 'no-shares' }
  | { kind: 'consent'; treaty: Treaty; waiting: readonly number[] }
  | { kind: 'declined'; player: number };

const isShare = (typed: string) => /^\d+$/.test(typed) && Number(typed) <= LARGEST_SHARE;

/** The treaty that is being typed, if its shares make sense. */
function sharesIn(draft: ReadonlyMap<number, string>): Treaty | null {
  const typed = [...draft.values()];
  return typed.every(isShare) && typed.some(Number)
    ? treatyOf([...draft].map(([player, share]) => [player, Number(share)]))
    : null;
}

function refusalInWords(refusal: Refusal, words: Wording): string {
  const player = words.player(refusal.player);
  if (refusal.reason !== 'too-little') {
    const players = words.players(refusal.side);
    return words.t(`e-${refusal.reason}`, { player, players });
  }
  const { offered, wanted, rival } = refusal;
  return words.t(rival ? 'e-prefers' : 'e-refuses', {
    player,
    offered: words.number(offered),
    wanted: words.number(wanted),
    treaty: rival ? termsOf(rival, words) : '',
  });
}

/** Where a person compares the computers' offers, and makes their own. */
export class TreatyDesk {
  isOpen = false;
  #host: Host;
  #localizer: Localizer;
  #job: Job;
  #game: EmpiresGame | null = null;
  #diplomacy: Diplomacy | null = null;
  /** The shares being typed, by member. */
  #draft: Map<number, string> | null = null;
  #answer: Answer | null = null;
  /** The reader has opened the panel, and it has yet to be filled. */
  #isAwaited = false;
  /** The round in which each set of members was last declined, for each game. */
  #declined = new WeakMap<EmpiresGame, Map<string, number>>();

  constructor(host: Host, localizer: Localizer) {
    this.#host = host;
    this.#localizer = localizer;
    this.#job = new Job(host);
  }

  /** Forgets what was said at the last position, and closes if this is another game. */
  clear(game: EmpiresGame): void {
    if (game !== this.#game) this.isOpen = false;
    this.#game = game;
    this.#job.cancel();
    this.#diplomacy = this.#draft = this.#answer = null;
    this.#isAwaited = false;
  }

  /** Sounds out the computers, once for each position. */
  survey({ game, seats }: Talks): void {
    if (this.#diplomacy || this.#job.busy) return;
    const work = Diplomacy.survey(game, seats.isComputer);
    this.#job.start(work, (diplomacy) => {
      this.#diplomacy = diplomacy;
      if (this.#isAwaited) revealSoon(this.#host, PANEL);
    });
  }

  hasOffers(talks: Talks | null): boolean {
    return talks !== null && this.#offers(talks).length > 0;
  }

  button(talks: Talks | null): ButtonOptions {
    const t = this.#localizer.translate;
    const count = talks ? this.#offers(talks).length : 0;
    return {
      label: count > 0 ? t('e-treaty-offers', { count }) : t('e-treaty'),
      icon: SCROLL,
      expanded: this.isOpen,
      action: () => {
        this.#isAwaited = this.isOpen = !this.isOpen;
        revealSoon(this.#host, PANEL);
      },
    };
  }

  render(talks: Talks | null): unknown {
    const t = this.#localizer.translate;
    // Offers come unasked, so a reader who cannot see the button is told of them.
    if (!this.isOpen)
      return html`<p hidden data-say>
        ${text(this.hasOffers(talks) ? this.button(talks).label : '')}
      </p>`;
    const diplomacy = this.#diplomacy;
    let content: unknown = paragraph(t(talks ? 'e-considering' : 'e-treaty-wait'));
    if (talks && diplomacy) {
      const words = new Wording(talks.game.match, t);
      const points = words.number(diplomacy.baseline[talks.game.match.player]);
      content = html`<p class="detail" data-say>${text(t('e-treaty-intro', { points }))}</p>
        ${this.#offers(talks).map((offer) => this.#renderOffer(offer, talks, words))}
        ${this.#renderDraft(talks, diplomacy, words)}
        <div class="answer" data-say>${this.#renderAnswer(talks, words)}</div>`;
    }
    return html`<div
      class="sheet screen-only"
      part="treaty"
      role="group"
      aria-label=${t('e-treaty')}
    >
      ${content}
    </div>`;
  }

  #offers({ game }: Talks): Offer[] {
    const declinedIn = (treaty: Treaty) => this.#declined.get(game)?.get([...treaty.keys()].join());
    return (this.#diplomacy?.offers ?? []).filter(
      ({ treaty }) => Math.abs(game.round - (declinedIn(treaty) ?? Infinity)) >= SULK_ROUNDS,
    );
  }

  #renderOffer({ treaty, expected }: Offer, talks: Talks, words: Wording) {
    const { game } = talks;
    const { t } = words;
    const decline = () => {
      const declined = this.#declined.get(game) ?? new Map<string, number>();
      this.#declined.set(game, declined.set([...treaty.keys()].join(), game.round));
    };
    const terms = t('e-terms', { treaty: termsOf(treaty, words) });
    return html`<div class="notice" part="offer" role="group" aria-label=${terms} data-say>
      <p><strong>${text(terms)}</strong></p>
      <p class="detail">
        ${text(t('e-offer', { points: words.number(expected[game.match.player]) }))}
      </p>
      ${this.#yesOrNo(() => this.#askPeople(treaty, talks), decline)}
    </div>`;
  }

  #yesOrNo(accept: () => void, decline: () => void) {
    const t = this.#localizer.translate;
    return toolbar(
      { label: t('e-decline'), action: decline, once: true },
      { label: t('e-accept'), action: accept, primary: true, once: true },
    );
  }

  #renderDraft(talks: Talks, diplomacy: Diplomacy, words: Wording) {
    const { match } = talks.game;
    const { t } = words;
    const current = match.treaties.find((treaty) => treaty.has(match.player));
    const draft = (this.#draft ??= new Map(
      [...(current ?? [[match.player, 1]])].map(([player, share]) => [player, String(share)]),
    ));
    const edited = () => {
      this.#job.cancel();
      this.#show(null);
    };
    const shares = sharesIn(draft);
    const row = (player: number) => {
      // Allies come and go together, since a new treaty must include the whole of an old one.
      const toggle = () => {
        const joins = !draft.has(player);
        for (const member of sideOf(player, match.treaties)) {
          if (joins) draft.set(member, draft.get(match.player) ?? '1');
          else draft.delete(member);
        }
        edited();
      };
      const name = words.player(player);
      const isOurs = player === match.player || Boolean(current?.has(player));
      return html`<div class="member">
        ${checkbox([drawBadge(match, player), text(name)], draft.has(player), toggle, isOurs)}
        <input
          type="number"
          min="0"
          max=${LARGEST_SHARE}
          aria-label=${t('e-share-of', { player: name })}
          ?disabled=${!draft.has(player)}
          .value=${live(draft.get(player) ?? '')}
          @input=${(event: Event) => {
            draft.set(player, valueOf(event));
            edited();
          }}
        />
        <span>${text(shares?.has(player) ? percentOf(player, shares, words) : '')}</span>
      </div>`;
    };
    return html`<fieldset>
        <legend>${text(t(current ? 'e-widen' : 'e-draft'))}</legend>
        ${[...new Set([...talks.partners, ...draft.keys()])].map(row)}
      </fieldset>
      ${toolbar({
        label: t('e-propose'),
        icon: FORWARD,
        enabled: draft.size > 1,
        primary: draft.size > 1 && this.#answer?.kind !== 'consent',
        once: true,
        action: () => this.#propose(draft, talks, diplomacy),
      })}`;
  }

  #renderAnswer(talks: Talks, words: Wording): unknown {
    const answer = this.#answer;
    const { t } = words;
    if (!answer) return nothing;
    if (answer.kind === 'consent') {
      const [player, ...others] = answer.waiting;
      const accept = () => this.#askPeople(answer.treaty, talks, others);
      return html`<div class="notice">
        ${paragraph(t('e-consent', { player: words.player(player), treaty: termsOf(answer.treaty, words) }))}
        ${this.#yesOrNo(accept, () => this.#show({ kind: 'declined', player }))}
      </div>`;
    }
    let message: string;
    if (answer.kind === 'refused') message = refusalInWords(answer.refusal, words);
    else if (answer.kind === 'no-shares') message = t('e-no-shares');
    else {
      message = t(`e-${answer.kind}`, {
        player: words.player(answer.player),
        limit: LARGEST_SHARE,
      });
    }
    return html`<p class="notice complaint">${text(message)}</p>`;
  }

  #show(answer: Answer | null): void {
    this.#answer = answer;
    if (answer) revealSoon(this.#host, '.answer');
    else this.#host.requestUpdate();
  }

  #propose(draft: Map<number, string>, talks: Talks, diplomacy: Diplomacy): void {
    const treaty = sharesIn(draft);
    if (!treaty) {
      const bad = [...draft].find(([, share]) => !isShare(share));
      this.#show(bad ? { kind: 'bad-share', player: bad[0] } : { kind: 'no-shares' });
      return;
    }
    this.#job.start(diplomacy.judge(treaty), (refusal) => {
      if (refusal) this.#show({ kind: 'refused', refusal });
      else this.#askPeople(treaty, talks);
    });
  }

  /** Asks each other person at the device in turn, and then signs. */
  #askPeople(treaty: Treaty, { game, seats, sign }: Talks, unasked?: readonly number[]): void {
    const waiting =
      unasked ??
      [...treaty.keys()].filter(
        (player) => player !== game.match.player && !seats.isComputer(game.players[player]),
      );
    if (waiting.length > 0) this.#show({ kind: 'consent', treaty, waiting });
    else {
      this.isOpen = false;
      this.#show(null);
      sign(formatTreaty(treaty, game.players));
      for (const part of ['board', 'status']) revealSoon(this.#host, `[part=${part}]`);
    }
  }
}
