// The arrows and coloured cells that a board, a note or a reference lays over a position.
import { svg } from 'lit';
import { cellName, parseCell, parseCells } from '../../core/cells.js';
import { within } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { isGiven, listText } from '../../core/options.js';
import { problem as sharedProblem } from '../../core/problems.js';
import { latinise, splitMoves } from '../../core/text.js';
import { SKETCH_OPTIONS } from '../board/sketch-options.js';
import type { Translate } from '../language/translator.js';
import type { Critic } from './critic.js';
import { problem } from './problems.js';

/** A table's cells, and the size of each in the units of its picture. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
}

/** Part of a drawing, for the eye and for the ear. */
export interface Layer {
  readonly shapes: unknown;
  describe(t: Translate): string;
}

/** A drawing as it is written. */
export type Sketch = Partial<Record<(typeof SKETCH_OPTIONS)[number], unknown>>;

const COLOURS = ['green', 'red', 'blue', 'yellow'] as const;
type Colour = (typeof COLOURS)[number];

const LONGEST_SKETCH = 2000;

/** An element that is not defined yet has only its attributes. */
export const sketchOn = (element: Element & Sketch): Sketch =>
  Object.fromEntries(
    SKETCH_OPTIONS.map((name) => [name, element[name] ?? element.getAttribute(name)]),
  );

/** A comma or a colour begins a new group. No cell's name is a word of three letters or more. */
const groupsIn = (text: string): [Colour, string][] =>
  splitMoves(text)
    .flatMap((group) => group.split(/\s+(?=\p{L}{3})/u))
    .map((group) => {
      const [word = ''] = /^\p{L}{3,}/u.exec(group) ?? [];
      const colour = COLOURS.find((each) => each === (word || 'green'));
      if (!colour)
        throw sharedProblem('unknown-value', { text: word, allowed: COLOURS.join(', ') });
      return [colour, latinise(group.slice(word.length)).trim()];
    });

const centreOf = (cell: number, { columns, width, height }: Grid) => [
  ((cell % columns) + 0.5) * width,
  (Math.floor(cell / columns) + 0.5) * height,
];

function highlightsIn([colour, text]: [Colour, string], grid: Grid): Layer {
  const cells = parseCells(text, grid.columns, grid.rows);
  if (cells.length === 0) throw sharedProblem('not-a-cell', { text: colour });
  const unit = grid.width / 100;
  const [width, height] = [grid.width - 8 * unit, grid.height - 8 * unit];
  const shapes = cells.map((cell) => {
    const [x, y] = centreOf(cell, grid);
    const frame = (look: string) =>
      svg`<rect class=${look} x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} rx=${10 * unit} />`;
    return svg`<g class="sketch in-${colour}" part="highlight" .style=${`--unit:${unit}px`}>${frame('rim')}${frame('tint')}</g>`;
  });
  const names = cells.map((cell) => cellName(cell, grid.columns)).join(' ');
  return { shapes, describe: (t) => t(`a-cells-${colour}`, { cells: names }) };
}

function arrowsIn([colour, text]: [Colour, string], grid: Grid): Layer[] {
  return text
    .replace(/\s*(->?|→)\s*/g, '-')
    .split(/\s+/)
    .map((word) => {
      const [from, to, ...more] = word.split('-');
      if (!from || !to || from === to || more.length > 0)
        throw problem('not-an-arrow', { text: word || colour });
      const [[x, y], [toX, toY]] = [from, to].map((name) =>
        centreOf(parseCell(name, grid.columns, grid.rows), grid),
      );
      const unit = grid.width / 100;
      // Both ends stop short of the middle, where a card shows its value.
      const tip = Math.hypot(toX - x, toY - y) / unit - 18;
      const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
      const path = `M20-7H${tip - 32}v-13L${tip} 0l-32 20V7H20z`;
      return {
        shapes: svg`<path class="sketch pointer in-${colour}" part="arrow" d=${path} transform="translate(${x} ${y}) rotate(${angle}) scale(${unit})" />`,
        describe: (t) => t(`a-arrow-${colour}`, { from, to }),
      };
    });
}

/** The layers of a drawing, lowest first. Throws if it is wrong. */
export function readSketch<G extends Game>(sketch: Sketch, game: G, critic: Critic<G>): Layer[] {
  const grid = critic.gridOf(game);
  const readers = {
    highlights: (text: string) => groupsIn(text).map((group) => highlightsIn(group, grid)),
    arrows: (text: string) => groupsIn(text).flatMap((group) => arrowsIn(group, grid)),
    ghost(text: string) {
      if (!critic.readGhost) throw problem('no-ghost');
      return [critic.readGhost(text, game)];
    },
  };
  return SKETCH_OPTIONS.filter((name) => isGiven(sketch[name])).flatMap((name) =>
    within(name, () => {
      const text = listText(sketch[name]);
      if (text.length > LONGEST_SKETCH) throw sharedProblem('too-long', { limit: LONGEST_SKETCH });
      return readers[name](text);
    }),
  );
}
