import { nothing, type ReactiveElement } from 'lit';
import { addStyles } from '../../../kit/late-styles.js';
import { barStyles } from '../../../kit/board/bars.js';
import { GameLoop, REPLY_PACE } from '../../../kit/board/game-loop.js';
import { Session } from '../../../kit/board/session.js';
import type { MoveDetail } from '../../../kit/events.js';
import { PLAY, UNDO } from '../../../kit/board/icons.js';
import type { Localizer } from '../../../kit/language/localizer.js';
import type { Translate } from '../../../kit/language/translator.js';
import { status } from '../../../kit/status.js';
import { toolbar, type ButtonOptions } from '../../../kit/views.js';
import { modelMove, type GradedMove } from '../engine/analysis.js';
import { namesOf } from '../engine/board.js';
import { think } from '../engine/computer.js';
import type { LGame } from '../engine/game.js';
import type { Move, Player } from '../engine/rules.js';
import type { TableView } from '../table/l-game-table.js';
import { MoveInput } from '../table/move-input.js';
import { drawSuggestion } from '../table/overlays.js';
import { describeResult } from '../table/position-wording.js';
import { handStyles } from '../table/hand-styles.js';
import { drawStuck } from '../table/stuck.js';
import { describeMove } from '../table/wording.js';
import { GOAL_WORDING } from './goals/wording.js';
import { playCode } from './on-demand.js';
import type { LGameQuestion } from './question.js';
import { Walk } from './walk.js';

export interface PlayHooks {
  /** The game in which moves are being made, if there is one. */
  game(): LGame | null;
  reader(): Player;
  /** The reader has made a whole move, which is yet to be played. */
  submit(move: string): void;
  replied(played?: MoveDetail): void;
}

/** The second hint draws the L, and the third adds the disc. */
function drawHint({ position, setup }: LGame, step: number): unknown {
  const move = step > 1 ? modelMove(position, setup.rules)?.move : undefined;
  return drawSuggestion(move && (step > 2 ? move : { ...move, from: 0, to: 0 }));
}

/** How the reader has gone on from an answer: to see why, or to try it against the computer. */
export type Sequel = 'walk' | 'play';

/** The puzzle as it stands. */
export interface PlayView {
  readonly game: LGame;
  readonly question: LGameQuestion;
  readonly sequel?: Sequel;
}

/** Whatever moves on a puzzle's board: a free answer against perfect play, or the sequel to any answer. */
export class Play {
  #t: Translate;
  #hooks: PlayHooks;
  #input: MoveInput;
  #loop: GameLoop;
  #session: Session<LGame> | null = null;
  #walk?: Walk;

  constructor(host: ReactiveElement, localizer: Localizer, hooks: PlayHooks) {
    this.#t = localizer.translate;
    this.#hooks = hooks;
    addStyles(host, barStyles);
    addStyles(host, handStyles);
    this.#input = new MoveInput(host, localizer, (move) => hooks.submit(move));
    this.#loop = new GameLoop(host, {
      session: () => (this.#session?.game === hooks.game() ? this.#session : null),
      pace: () => REPLY_PACE,
      moved: (played) => hooks.replied(played),
    });
  }

  /** Drops any half-made move, and any reply that was on its way. */
  clear(): void {
    this.#input.clear();
    this.#walk = undefined;
    this.#loop.interrupt();
  }

  /** Takes up the game, and gives the table what it must show besides the position. */
  offer({ game, sequel }: PlayView, hintStep: number): Pick<TableView, 'hand' | 'overlay'> {
    if (sequel === 'walk') return { overlay: (this.#walk ??= new Walk(this.#t, game)).draw() };
    if (this.#session?.game !== game) {
      const reader = this.#hooks.reader();
      this.#session = new Session(game, 'play', {
        hasPeople: true,
        hasComputers: true,
        isComputer: (player) => player !== reader,
        think: () => think(game, 'perfect'),
      });
    }
    return {
      hand: this.#input.offer(this.#session.personToMove ? game : null),
      overlay: game.result ? drawStuck(game.position) : drawHint(game, sequel ? 0 : hintStep),
    };
  }

  ask({ goalName, target }: LGameQuestion): string {
    return GOAL_WORDING[goalName].ask(this.#t, target);
  }

  /** Why the goal is met or missed, if the solver's usual reason would not say. */
  explain({ goalName, target }: LGameQuestion, last: GradedMove, correct: boolean): string {
    return GOAL_WORDING[goalName].explain?.(this.#t, last, target, correct) || '';
  }

  /** The hints that give a move away: the L, and then the disc. */
  spellOut(move: Move): string[] {
    const t = this.#t;
    const cells = t('l-hint-cells', { cells: namesOf(move.piece) });
    return move.from ? [cells, describeMove(move, t)] : [cells];
  }

  /** What to do next, and the buttons for it. An attempt is reminded of its goal before each move. */
  render({ game, question, sequel }: PlayView): unknown {
    if (sequel === 'walk') return nothing;
    const t = this.#t;
    const { movesLeft } = question.standingIn(game);
    const reminder = !sequel && GOAL_WORDING[question.goalName].remind?.(t, movesLeft);
    const guidance = this.#session?.personToMove
      ? this.#input.renderGuidance(reminder)
      : status(describeResult(game, t) ?? t('l-thinking', { player: t(game.turn) }));
    return [
      guidance,
      game.result ? nothing : [this.#input.renderTools(), this.#input.renderKeys()],
    ];
  }

  /** The way through a sequel to the answer that ends at index `answered`, and the ways out of it. */
  renderSequel(
    game: LGame,
    answered: number,
    goTo: (index: number, sequel?: Sequel) => () => void,
    retry: ButtonOptions,
    playOn: ButtonOptions | false,
  ): unknown {
    const again = { ...retry, primary: false };
    if (this.#walk)
      return this.#walk.render(goTo(answered), again, playOn && { ...playOn, icon: PLAY });
    const previous = game.index - (game.turn === this.#hooks.reader() ? 2 : 1);
    const undo = { label: this.#t('undo'), icon: UNDO, action: goTo(previous, 'play') };
    return toolbar(game.result ? { ...retry, primary: true } : again, previous >= answered && undo);
  }
}

playCode.value = Play;
