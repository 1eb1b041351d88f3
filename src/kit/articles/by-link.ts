import { html, nothing } from 'lit';
import { recordOf, type Game } from '../../core/game.js';
import { seek } from '../../core/seek.js';
import { quietBar } from '../board/bars.js';
import type { BoardActions } from '../board/controls.js';
import { Copier, COPY, selectAll } from '../copier.js';
import { LAST, NEW, QUESTION, UNDO } from '../board/icons.js';
import { revealSoon } from '../reveal-soon.js';
import { browserStorage } from '../storage.js';
import { paragraph, sentences, text, toolbar } from '../views.js';
import type { Activity, Context } from './activity.js';
import { asideOf, gameWith } from './asides.js';
import { Correspondence } from './correspondence.js';
import { addressWith, LONGEST_LINK, writeLink } from './link.js';
import { bringIntoView, linkFor, nameOfBoard } from './page.js';
import { Shelf } from './shelf.js';

const MOST_TOLD = 7;
const SEND = 'M21 3 3 10l7 4 4 7zM10 14 21 3';

/** Play by link: takes up the page's link, and offers another after the reader's move. */
export class ByLink implements Activity {
  #context: Context;
  #shelf: Shelf;
  #games: Correspondence;
  #copier: Copier;
  #isArriving = false;
  #wasWaiting: boolean;

  constructor(context: Context, key: string) {
    const { host } = context;
    this.#context = context;
    this.#copier = new Copier(host);
    this.#shelf = new Shelf(`${key}:by-link`, browserStorage);
    this.#games = new Correspondence(() => context.board, this.#shelf);
    const link = linkFor(host);
    if (link === 'foreign') this.#games.news = link;
    else if (link) this.#games.receive(link.text, link.isRepeat);
    this.#isArriving = link === 'foreign' || link?.isRepeat === false;
    this.#wasWaiting = this.#games.isWaiting;
  }

  follow(): void {
    const games = this.#games;
    games.follow();
    const { board, host } = this.#context;
    const { game } = board.session;
    // The reader may look back through the game, but may not move there.
    const isWatching = games.isWaiting || game.index < game.length;
    board.aside = isWatching ? asideOf(game, 'replay') : undefined;
    if (games.isWaiting && !this.#wasWaiting && host.matches(':focus-within,:hover'))
      revealSoon(host, '[part=link]');
    if (game.index === game.length) this.#wasWaiting = games.isWaiting;
  }

  renderBanner(): unknown {
    const { board, host, t } = this.#context;
    const { news, offered } = this.#games;
    const { trouble } = this.#shelf;
    const { game } = board.session;
    if (this.#isArriving) bringIntoView(host, '[part=news]');
    this.#isArriving = false;
    if (!news && !trouble) return nothing;
    const isAtEnd = game.index === game.length;
    const words = sentences(
      news && t(`a-link-${news}`),
      news === 'arrived' && isAtEnd && this.#describeArrival(),
      trouble && t('not-saving', { cause: host.localizer.describe(trouble) }),
    );
    const action = () => {
      this.#games.acceptOffer();
      host.commit();
    };
    // Orca says nothing when the focus comes to plain text, so this is a group with a name.
    return html`<div
      class="notice screen-only ${news === 'arrived' || news === 'own' ? '' : 'complaint'}"
      part="news"
      role="group"
      aria-label=${words}
      tabindex="-1"
    >
      <p ?data-say=${news === 'overtaken'}>${text(words)}</p>
      ${offered ? toolbar({ label: t('a-open-offered'), action }) : nothing}
    </div>`;
  }

  renderRemarks(): unknown {
    const { board, critic, host, t } = this.#context;
    if (!this.#games.isWaiting) return undefined;
    const { game } = board.session;
    const link = writeLink(nameOfBoard(host), this.#games.linked);
    const url = addressWith(link, host.ownerDocument.location.href);
    if (url.length > LONGEST_LINK)
      return html`<div class="notice complaint" part="link">
        ${paragraph(t('a-link-too-long'))}
      </div>`;
    const canShare = 'share' in navigator;
    const copy = () => void this.#copier.copy(url);
    const share = () =>
      // eslint-disable-next-line boardlets/browser-support -- only where the browser has it
      void navigator.share({ url }).catch((error: unknown) => {
        if ((error as Error).name !== 'AbortError') copy();
      });
    const player = critic.nameOf(game.turn, t);
    return html`<div class="notice screen-only" part="link">
      ${paragraph(game.result ? t('a-send-result') : t('a-send', { player }))}
      ${toolbar(canShare && { label: t('a-share'), icon: SEND, primary: true, action: share }, {
        label: t('a-copy-link'),
        icon: COPY,
        primary: !canShare,
        action: copy,
      })}
      <input readonly aria-label=${t('a-link')} .value=${url} @focus=${selectAll} />
      ${this.#copier.renderOutcome(url, t('a-copied'), t('a-copy-by-hand'))}
      ${critic.hasSecrets?.(game) ? html`<p class="caption">${text(t('a-no-secrets'))}</p>` : nothing}
    </div>`;
  }

  renderControls(usual: unknown, { howToPlay }: BoardActions): unknown {
    const { board, host, isOn, t } = this.#context;
    const { game } = board.session;
    const games = this.#games;
    if (game.length === board.lines[0].moves.length && !board.aside) {
      return [html`<p class="caption screen-only">${text(t('a-invite'))}</p>`, usual];
    }
    const change = (action: () => void) => () => {
      action();
      host.commit();
    };
    const isLookingBack = game.index < game.length;
    const hasMoved = !isLookingBack && game.length > games.received;
    return quietBar(
      isLookingBack && {
        label: t('a-back-to-game'),
        icon: LAST,
        primary: true,
        action: change(() => seek(game, game.length)),
      },
      hasMoved && { label: t('a-take-back'), icon: UNDO, action: change(() => games.takeBack()) },
      // Whoever is sent a link may never have seen the game.
      !board.aside && !!howToPlay && { label: t('how-to-play'), icon: QUESTION, action: howToPlay },
      (isOn('controls') || game.result !== null) && {
        label: t('new-game'),
        icon: NEW,
        apart: true,
        action: () => host.restart(),
      },
    );
  }

  /** The other players' moves since the reader's own, since a link may bring several. */
  #describeArrival(): string {
    const { board, critic, t } = this.#context;
    const { game } = board.session;
    const copy = gameWith(board, recordOf(game));
    const first = Math.max(board.lines[0].moves.length, game.length - MOST_TOLD);
    const told: string[] = [];
    // The reader's own pass may have been forced, and made on the friend's board.
    const isReaders = ({ player, forced }: ReturnType<Game['recorded']>) =>
      player === game.turn && !forced;
    for (; copy.index > first; copy.undo()) {
      if (told.length > 0 && isReaders(game.recorded(copy.index - 1))) break;
      told.unshift(critic.describeLastMove(copy, t));
    }
    return sentences(...told);
  }
}
