import {
  define,
  gradeChoices,
  option,
  paragraph,
  PuzzleWidget,
  seededRandom,
  shuffled,
  tidy,
  toolbar,
} from 'boardlets/kit';
import type { Difficulty, Option, Question, WrittenChoice } from 'boardlets/kit';
import { heapsAfter, movesFrom, readHeaps, wins, type Heaps } from './game.js';
import { describeMove, heapStyles, renderHeaps } from './heaps.js';

interface NimQuestion extends Question<{ heaps: string }> {
  readonly heaps: Heaps;
}

function ask(heaps: Heaps, written: readonly WrittenChoice[]): NimQuestion {
  const position = { heaps: heaps.join(' ') };
  const judge = (move: string) => ({ move: tidy(move), rank: Number(wins(heaps, move)) });
  return {
    heaps,
    position,
    identity: position,
    choices: gradeChoices(written, judge),
    check: (move) => judge(move).move,
    // With no choices, the reader takes sticks on the board.
    judge: ([move]) => wins(heaps, move),
    solution: movesFrom(heaps).find((move) => wins(heaps, move)),
  };
}

export class NimPuzzle extends PuzzleWidget<NimQuestion> {
  static override styles = [PuzzleWidget.styles, heapStyles];

  @option({ generated: true }) heaps: Option;

  protected readQuestion(choices: readonly WrittenChoice[]) {
    return ask(readHeaps(this.heaps), choices);
  }

  protected generateQuestion(seed: string, difficulty: Difficulty) {
    const random = seededRandom(`${seed}/${difficulty}`);
    const count = { easy: 2, medium: 3, hard: 4 }[difficulty];
    for (;;) {
      const heaps = shuffled([1, 2, 3, 4, 5, 6, 7], random).slice(0, count);
      const moves = shuffled(movesFrom(heaps), random);
      const right = moves.find((move) => wins(heaps, move));
      const wrong = moves.filter((move) => !wins(heaps, move)).slice(0, 2);
      if (!right || wrong.length < 2) continue;
      return ask(
        heaps,
        shuffled([right, ...wrong], random).map((move) => ({ move })),
      );
    }
  }

  protected hintSteps() {
    return [this.t('nim-hint')];
  }

  protected renderContent() {
    const { t, question, verdict } = this;
    const { heaps, choices } = question;
    const isOpen = choices.length === 0 && !verdict;
    const after = (move: string) => heapsAfter(heaps, move);
    return [
      this.renderPrompt(t('nim-ask')),
      paragraph(t('nim-rule')),
      renderHeaps(heaps, t, isOpen ? (move) => this.playAsUser(move) : undefined),
      this.renderChoices({
        picture: ({ move }) => paragraph(describeMove(move, t)),
        describe: ({ move }) => describeMove(move, t),
      }),
      this.renderFeedback((move) =>
        paragraph(
          t(wins(heaps, move) ? 'nim-wins' : 'nim-loses', { heaps: after(move).join(', ') }),
        ),
      ),
      toolbar(verdict ? this.retryButton() : this.hintButton()),
    ];
  }
}

define('nim-puzzle', NimPuzzle);
