import { html, nothing, type ReactiveControllerHost } from 'lit';
import { drawTable, frameStyle } from '../cards/drawing.js';
import { needsMap } from '../table/scene.js';
import { nameOfPlayer, Wording } from '../table/wording.js';
import { DECK, JOKER } from '../engine/cards.js';
import { readDeal } from '../engine/deal.js';
import { CARD_PLAYERS } from '../engine/players.js';
import { NOBODY } from '../engine/territory.js';
import { cellName } from '../../../core/cells.js';
import { attempt, BoardletsError } from '../../../core/errors.js';
import { freshSeed } from '../../../core/random.js';
import { range } from '../../../core/range.js';
import { select } from '../../../kit/forms.js';
import { CellGrid } from '../../../kit/grid/cell-grid.js';
import { Gesture } from '../../../kit/grid/gesture.js';
import { RETRY } from '../../../kit/icons.js';
import { status } from '../../../kit/status.js';
import { paragraph, text, toolbar } from '../../../kit/views.js';
import { causeOf, type Editing, type Item } from '../../../kit/editor/editor.js';
import { switcher } from '../../../kit/editor/switcher.js';
import { isFixed } from './games.js';
import { EmpiresLayout } from './layout.js';

const SUIT_SIGNS: Record<string, string> = { D: '♦', S: '♠', C: '♣', H: '♥' };
const numbered = (from: number, to: number) =>
  range(to - from + 1).map((index) => [String(from + index), String(from + index)] as const);

/** Sets up an Empires position: swap or change cards, paint their owners, and size the table. */
export class EmpiresArranger {
  #host: ReactiveControllerHost;
  #grid: CellGrid;
  #editing!: Editing;
  #item?: Item;
  /** `cards`, `capital`, or the owner to paint with. */
  #tool = 'cards';
  #held: number | null = null;
  #complaint = '';

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.#grid = new CellGrid(
      host,
      new Gesture({
        tap: (cell) => this.#tap(cell),
        drag: (path, finished) => {
          if (path && finished) this.#use(path);
        },
      }),
    );
  }

  render(editing: Editing): unknown {
    const { t, item } = editing;
    if (item !== this.#item) [this.#item, this.#held, this.#complaint] = [item, null, ''];
    this.#editing = editing;
    // The deal alone tells the size, at a small part of the cost of a game.
    if (attempt(() => needsMap(readDeal(item.attributes, '0'))) === true)
      return paragraph(t('e-too-large'));
    const layout = attempt(() => new EmpiresLayout(item.attributes));
    if (layout instanceof BoardletsError) return status(causeOf(layout, t), { complaint: true });
    const { match, players } = layout.game;
    const { deal } = match;
    if (this.#held !== null && this.#held >= deal.values.length) this.#held = null;
    const held = this.#held;
    const words = new Wording(match, t);
    const owners = deal.cards ? CARD_PLAYERS.slice(0, 4 * deal.decks) : players.slice(0, 8);
    const tools = [
      ['cards', t('e-tool-cards')],
      ...owners.map((name) => [name, nameOfPlayer(name, t)] as const),
      ['.', t('e-tool-free')],
      ['capital', t('e-tool-capital')],
    ] as const;
    if (tools.every(([tool]) => tool !== this.#tool)) this.#tool = 'cards';
    const chooseTool = (tool: string) => {
      [this.#tool, this.#held, this.#complaint] = [tool, null, ''];
    };
    const cell = (index: number) => ({
      label:
        words.cell(index) +
        (match.territory.owners[index] === NOBODY ? `, ${t('e-independent')}` : ''),
      selected: index === held,
      class: 'tappable',
    });
    const advice =
      this.#tool === 'cards'
        ? 'e-arrange-cards'
        : this.#tool === 'capital'
          ? 'e-arrange-capital'
          : 'e-arrange-owner';
    return html`${switcher<string>(t('e-tool'), this.#tool, tools, chooseTool)}
      <div class="card-table" .style=${frameStyle(deal)}>
        ${drawTable({ match, takeable: new Set(held === null ? [] : [held]), selected: new Set() })}
        ${this.#grid.render({ columns: deal.columns, rows: deal.rows, label: t('e-arrange'), interactive: true, cell }, t)}
      </div>
      ${status(this.#complaint || t(advice), { complaint: this.#complaint !== '' })}
      ${isFixed(item.attributes) ? nothing : html`<p class="caption">${text(t('e-fresh-deal'))}</p>`}
      <div class="fields">
        ${held === null ? nothing : this.#renderFace(layout, held)}
        ${isFixed(item.attributes) ? this.#renderTurn(layout) : nothing}
        ${select(t('e-columns'), String(deal.columns), numbered(1, 12), (n) => this.#resize(Number(n), deal.rows))}
        ${select(t('e-row-count'), String(deal.rows), numbered(1, 12), (n) => this.#resize(deal.columns, Number(n)))}
      </div>
      ${toolbar(item.tag === 'empires-board' && { label: t('e-deal-again'), icon: RETRY, once: true, action: () => this.#deal() })}`;
  }

  #deal(): void {
    const { item, changed } = this.#editing;
    const arranged = { layout: undefined, owners: undefined, order: undefined, turn: undefined };
    item.attributes = { ...item.attributes, ...arranged, seed: freshSeed() };
    changed();
  }

  #renderTurn({ game }: EmpiresLayout) {
    const { item, t, changed } = this.#editing;
    const named = game.players.map((player) => [player, nameOfPlayer(player, t)] as const);
    return select(t('option-turn'), game.turn, named, (turn) => {
      item.attributes.turn = turn;
      changed();
    });
  }

  #renderFace({ game, faces, columns }: EmpiresLayout, cell: number) {
    const { t } = this.#editing;
    const named = (card: string) =>
      [
        card,
        card === JOKER ? t('e-rank-JK') : card.replace(/.$/, (suit) => SUIT_SIGNS[suit]),
      ] as const;
    const options = game.match.deal.cards
      ? [...new Set(DECK)].map(named)
      : numbered(0, Math.max(99, Number(faces[cell])));
    return select(t('e-card-at', { cell: cellName(cell, columns) }), faces[cell], options, (face) =>
      this.#edit((layout) => layout.setFace(cell, face)),
    );
  }

  #tap(cell: number): void {
    const held = this.#held;
    if (this.#tool !== 'cards') this.#use([cell]);
    else if (held !== null && held !== cell) this.#use([held, cell]);
    else this.#held = held === null ? cell : null;
    this.#host.requestUpdate();
  }

  #use(path: readonly number[]): void {
    const tool = this.#tool;
    this.#held = null;
    this.#edit((layout) => {
      if (tool === 'cards') layout.swap(path[0], path[path.length - 1]);
      else if (tool === 'capital') layout.crown(path[0]);
      else
        for (const cell of path) if (layout.owners[cell] !== `${tool}*`) layout.owners[cell] = tool;
    });
  }

  #resize(columns: number, rows: number): void {
    this.#edit((layout) => {
      if (!layout.resize(columns, rows)) this.#complaint = this.#editing.t('e-too-few-cards');
    });
  }

  /** Applies a change, unless it would leave a table that cannot be played. */
  #edit(change: (layout: EmpiresLayout) => void): void {
    const { item, changed, t } = this.#editing;
    const layout = new EmpiresLayout(item.attributes);
    this.#complaint = '';
    change(layout);
    const attributes = layout.applyTo(item.attributes);
    const trial = attempt(() => new EmpiresLayout(attributes));
    if (trial instanceof BoardletsError)
      this.#complaint = t('not-allowed', { cause: causeOf(trial, t) });
    else item.attributes = attributes;
    changed();
  }
}
