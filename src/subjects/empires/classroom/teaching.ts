import { css } from 'lit';
import { parseCells } from '../../../core/cells.js';
import { teachingAids, type TeachingAid } from '../../../kit/classroom/aids.js';
import '../../strength/classroom/en.js';
import { exerciseOn } from '../../strength/classroom/exercise.js';
import { strongestFirst, totalsOf } from '../../strength/engine/ordering.js';
import { diagnoseChoice } from '../../strength/puzzle/misconceptions.js';
import { SUITS } from '../engine/cards.js';
import type { EmpiresGame } from '../engine/game.js';
import { totalWith } from '../engine/total.js';
import type { EmpiresQuestion } from '../puzzle/question.js';
import './en.js';
import { sumFor } from './sums.js';

/** The totals that the pupil was choosing among. */
function totalsOnOffer(question: EmpiresQuestion): bigint[] {
  const { match } = question.game;
  if (question.choices.length > 0)
    return question.choices.map(({ move }) => BigInt(totalWith(match, question.read(move))));
  const cards = match.territory
    .takeable(match.player)
    .map((cell) => BigInt(match.deal.values[cell]));
  return [...totalsOf(cards).keys()].map((sum) => sum + BigInt(totalWith(match, [])));
}

function diagnose(question: EmpiresQuestion, move: string): readonly string[] {
  // Under any other goal, or the author's own marking, more than strength decides.
  if (question.goalName !== 'strongest' || question.wording !== question.goal) return [];
  const { match } = question.game;
  const { base } = match.rules;
  const [picked, totals] = [BigInt(totalWith(match, question.read(move))), totalsOnOffer(question)];
  if (strongestFirst(totals, base)[0] === picked) return [];
  return totals.every((total) => total <= picked)
    ? ['larger']
    : diagnoseChoice(picked, totals, base);
}

const styles = css`
  :host([data-presented]) .columns {
    flex-wrap: nowrap;
    align-items: center;
    gap: 1em;
  }
  :host([data-presented]) :is(.card-table, .map) {
    flex: 99 1 20em;
    max-width: calc(var(--shape, 2) * var(--room));
  }
  :host([data-presented]) .pane {
    max-height: calc(var(--room) - 70px);
  }
  :host([data-presented]) .columns .panel {
    flex: 1 0 16em;
    max-width: 34em;
  }
  :host([data-presented]) .hand {
    flex-basis: calc(var(--across) * 3.1em);
  }
  :host([data-presented]) .chart {
    display: none;
  }
`;

const puzzle: TeachingAid<EmpiresQuestion> = {
  hasBoard: true,
  styles: css`
    ${styles}
    :host([data-presented]) .columns {
      --room: calc(var(--slide-room) - 2.6em);
    }
    :host([data-presented]) .choices ~ .toolbar {
      display: none;
    }
  `,
  diagnose,
  practise: ({ game }, rule, seed) => exerciseOn(rule, game.match.rules.base, seed),
};

const board: TeachingAid<never, EmpiresGame> = {
  hasBoard: true,
  styles: css`
    ${styles}
    /* The history joins the panel, so that the table has the whole height. */
    :host([data-presented]) [part='frame'] {
      --room: var(--slide-room);
      grid-template-columns: minmax(0, 1fr) 17.5em;
      gap: 0 1em;
    }
    :host([data-presented]) [part='frame'] > * {
      grid-column: 1 / -1;
    }
    :host([data-presented]) .columns {
      display: contents;
    }
    :host([data-presented]) :is(.card-table, .map) {
      grid-row: span 2;
      place-self: center;
      width: 100%;
    }
    :host([data-presented]) .columns .panel {
      grid-column: 2;
      align-content: start;
      gap: 0.3em;
    }
    :host([data-presented]) .panel .strip .primary {
      max-width: none;
    }
    :host([data-presented]) .scores .who small {
      display: none;
    }
    :host([data-presented]) .scores td small {
      display: inline;
    }
    :host([data-presented]) .status {
      min-height: 5.5em;
    }
  `,
  nameOf(player) {
    const suit = SUITS.find((each) => each === player);
    return suit && `e-${suit}`;
  },
  totals: {
    sumOf({ match }, move) {
      if (/^(pass|treaty)/.test(move)) return undefined;
      return sumFor(match, parseCells(move, match.deal.columns, match.deal.rows));
    },
    discreet: {
      'e-total-is': 'e-work-out',
      'e-hint-all': 'e-hint-just-all',
      'e-hint-stronger': 'e-hint-just-leave',
      'e-hint-ahead': 'e-hint-just-leave',
      'e-hint-allies': 'e-hint-just-leave',
    },
  },
};

teachingAids.set('empires-puzzle', puzzle).set('empires-board', board);
