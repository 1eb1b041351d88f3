import { Wording } from '../../subjects/empires/table/wording.js';
import { describeOutcome } from '../../subjects/l-game/table/wording.js';
import { fractionText } from '../../subjects/strength/wording/fraction.js';
import { readMove } from '../../subjects/empires/engine/moves.js';
import { outlookAfter } from '../../subjects/empires/engine/outlook.js';
import { EmpiresTask } from '../../subjects/empires/puzzle/question.js';
import { grade } from '../../subjects/l-game/engine/analysis.js';
import { parseMove } from '../../subjects/l-game/engine/notation.js';
import { LTask } from '../../subjects/l-game/puzzle/question.js';
import { attempt, BoardletsError } from '../../core/errors.js';
import { sumOf } from '../../subjects/strength/engine/ordering.js';
import { parseNumbers } from '../../subjects/strength/engine/reading.js';
import { readBase } from '../../subjects/strength/engine/strength.js';
import { StrengthTask } from '../../subjects/strength/puzzle/question.js';
import { sentences } from '../../kit/views.js';
import type { Description } from '../description/description.js';
import { empiresGameOf, lGameOf } from '../games.js';
import { causeOf, type Say } from '../language.js';

export interface ChoiceVerdict {
  readonly words: string;
  /** Unknown while the puzzle as a whole cannot be graded. */
  readonly correct?: boolean;
  readonly isIllegal: boolean;
}

function whatItLeadsTo(item: Description, move: string, t: Say): string {
  if (item.tag === 'l-game-puzzle') {
    const game = lGameOf(item);
    const graded = grade(game.position, parseMove(game.check(move)), game.setup.rules);
    return `${describeOutcome(graded, game.turn, t)}.`;
  }
  if (item.tag === 'empires-puzzle') {
    const { match } = empiresGameOf(item);
    const outlook = outlookAfter(match, readMove(match, move).cells ?? []);
    const words = new Wording(match, t);
    return sentences(words.total(outlook.total), ...words.neighbours(outlook));
  }
  const base = readBase(item.attributes.base);
  const numbers = parseNumbers(move, base, 1, 12);
  const rated = item.attributes.task === 'order' ? numbers : [sumOf(numbers)];
  return `${t('s-strength')}: ${rated.map((number) => fractionText(number, base, t)).join('; ')}.`;
}

/** What the engine makes of each choice of a puzzle. */
export function verdictsOn(item: Description, t: Say): ChoiceVerdict[] {
  const written = (item.parts ?? []).map(({ attributes: { move = '', correct } }) => ({
    move,
    correct,
  }));
  const Task =
    item.tag === 'l-game-puzzle'
      ? LTask
      : item.tag === 'empires-puzzle'
        ? EmpiresTask
        : StrengthTask;
  const task = written.length > 0 ? attempt(() => new Task(item.attributes, written)) : null;
  return written.map(({ move }, index) => {
    const words = attempt(() => whatItLeadsTo(item, move, t));
    if (words instanceof BoardletsError)
      return { words: t('not-allowed', { cause: causeOf(words, t) }), isIllegal: true };
    return {
      words,
      isIllegal: false,
      correct: task instanceof BoardletsError ? undefined : task?.choices[index].correct,
    };
  });
}
