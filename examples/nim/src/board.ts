import { BoardWidget, define, option, paragraph, status } from 'boardlets/kit';
import type { Engine, Option } from 'boardlets/kit';
import { movesFrom, Nim, wins } from './game.js';
import { heapStyles, renderHeaps } from './heaps.js';

const engine: Engine<Nim> = {
  format: 'example/nim',
  levels: ['easy', 'medium'],
  create: (options) => new Nim(options),
  think({ position: { heaps } }, level) {
    const moves = movesFrom(heaps);
    return moves.find((move) => level !== 'easy' && wins(heaps, move)) ?? moves[0];
  },
};

export class NimBoard extends BoardWidget<Nim, { heaps: string }> {
  static override styles = [BoardWidget.styles, heapStyles];

  @option() heaps: Option;

  protected readonly engine = engine;

  protected describeGame({ position }: Nim) {
    return { heaps: position.heaps.join(' ') };
  }

  protected renderGame() {
    const { t } = this;
    const { game, mode } = this.session;
    // The sticks stay buttons while the computer thinks, so that the focus stays on them.
    const take = mode === 'play' ? (move: string) => this.playAsUser(move) : undefined;
    const heaps = renderHeaps(game.position.heaps, t, take);
    if (mode === 'diagram') return [heaps, this.renderNotes()];
    const nameOf = (player: string) => t(player === 'first' ? 'nim-first' : 'nim-second');
    const player = nameOf(game.result?.winners[0] ?? game.turn);
    return [
      paragraph(t('nim-rule')),
      heaps,
      status(t(game.result ? 'nim-won' : 'nim-to-move', { player })),
      this.renderControls(),
      this.renderNotes(),
      this.renderMoves({ badge: (player) => `${nameOf(player)}:` }),
    ];
  }
}

define('nim-board', NimBoard);
