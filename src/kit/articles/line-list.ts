// The list of moves, where it has marks or variations.
import { html, nothing } from 'lit';
import type { Game } from '../../core/game.js';
import { walk, type Line, type Place } from '../../core/lines.js';
import { MOST_LISTED, revealMove, type MoveListView } from '../board/move-list.js';
import { consume } from '../grid/keys.js';
import type { Translate } from '../language/translator.js';
import { onceDrawn } from '../once-drawn.js';
import { text } from '../views.js';

/** How one move is shown. */
interface Entry {
  readonly player: string;
  readonly words: string;
  readonly picture: unknown;
  readonly mark: string;
}

export type Entries = ReadonlyMap<Line, readonly Entry[]>;

const MEANINGS = {
  '!': 'a-good',
  '!!': 'a-brilliant',
  '?': 'a-mistake',
  '??': 'a-blunder',
  '!?': 'a-interesting',
  '?!': 'a-doubtful',
} as const;

/** Plays through every line on a spare game. A move that the author left unmarked is put to `isMistake`. */
export function entriesOf(
  lines: readonly Line[],
  game: Game,
  { format, picture }: MoveListView,
  isMistake: (game: Game) => boolean,
): Entries {
  const shown = new Map<Line, Entry[]>(lines.map((line) => [line, []]));
  walk(game, lines, (line, offset) => {
    const { turn: player, index } = game;
    const move = game.play(line.moves[offset]);
    shown.get(line)?.push({
      player,
      words: format?.(index, game) ?? move,
      picture: picture?.(index, game),
      mark: line.marks[offset] || (isMistake(game) ? '?' : ''),
    });
  });
  return shown;
}

export const meaningOf = (mark: string, t: Translate): string =>
  t(MEANINGS[mark as keyof typeof MEANINGS]);

export const nameOfVariation = ({ name, parent, start }: Line, t: Translate): string =>
  t('a-variation', { name, index: `${start + 1}${parent?.name ?? ''}` });

const renderMark = (mark: string, t: Translate): unknown =>
  mark
    ? html`<b
          class="verdict ${mark.startsWith('?') ? 'wrong' : 'right'}"
          part="mark"
          aria-hidden="true"
          >${text(mark)}</b
        ><span class="unseen">${text(meaningOf(mark, t))}</span>`
    : nothing;

/** Up and Down go through the list as it is written, and so into each variation and out of it. */
function onKey(event: KeyboardEvent): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  consume(event);
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const current = buttons.findIndex((button) => button.getAttribute('aria-current') === 'true');
  buttons[current + step]?.click();
}

interface LineListView extends Pick<MoveListView, 'badge' | 'label'> {
  shown: Entries;
  /** Null while the reader is in none of the lines. */
  here: Place | null;
  /** Where the game itself stands. A long one lists only the moves around that. */
  around: number;
  go: (place: Place) => void;
}

export function renderLineList(view: LineListView, t: Translate): unknown {
  const { shown, here, around, badge, label, go } = view;
  const lines = [...shown.keys()];
  const [main] = lines;
  const first = Math.max(0, Math.min(around - MOST_LISTED / 2, main.moves.length - MOST_LISTED));
  const tabStop = here?.index ? here : { line: '', index: Math.max(1, around) };

  const item = (line: Line, { player, words, picture, mark }: Entry, offset: number): unknown => {
    const index = line.start + offset + 1;
    if (line === main && (offset < first || offset >= first + MOST_LISTED)) return nothing;
    const isAt = (place: Place | null) => place?.line === line.name && place.index === index;
    const variations = lines.filter(({ parent, start }) => parent === line && start === index - 1);
    return html`<li>
        <button
          tabindex=${isAt(tabStop) ? 0 : -1}
          title=${picture ? words : nothing}
          aria-current=${isAt(here)}
          @click=${() => go({ line: line.name, index })}
          ${onceDrawn(isAt(tabStop) ? (element) => revealMove(element) : undefined)}
        >
          <small translate="no">${text(`${index}${line.name}`)}</small>${badge(player)}
          <span translate="no" class=${picture ? 'unseen' : nothing}>${text(words)}</span>
          ${renderMark(mark, t)}${picture}
        </button>
      </li>
      ${variations.map(
        (variation) =>
          html`<li class="variation" part="variation">
            <ul aria-label=${nameOfVariation(variation, t)}>
              ${itemsOf(variation)}
            </ul>
          </li>`,
      )}`;
  };
  const itemsOf = (line: Line) =>
    shown.get(line)?.map((entry, offset) => item(line, entry, offset));

  return html`<ol
    class="moves lines-of-play screen-only ${shown.get(main)?.[0].picture ? 'pictures' : ''} ltr"
    part="moves"
    aria-label=${label}
    @keydown=${onKey}
  >
    ${itemsOf(main)}
  </ol>`;
}
