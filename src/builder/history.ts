/** An earlier or an undone state of the draft. */
export interface Step {
  /** The state, as JSON. */
  readonly text: string;
  /** True for a piece of work that was replaced as a whole, which outlasts the small steps. */
  readonly isWhole: boolean;
}

const MOST_STEPS = 100;
const MOST_WHOLE = 10;

/**
 * The steps that are worth keeping in `room` characters, in their order, the nearest last. The
 * nearest step and the nearest whole piece of work stay, whatever their size.
 */
export function trimmed(steps: readonly Step[], room = Infinity): Step[] {
  const nearestFirst = [...steps].reverse();
  const whole = nearestFirst.filter(({ isWhole }) => isWhole).slice(0, MOST_WHOLE);
  const kept = new Set([...nearestFirst.slice(0, 1), ...whole.slice(0, 1)]);
  let size = 0;
  for (const step of new Set([...kept, ...whole, ...nearestFirst])) {
    size += step.text.length;
    if (size <= room && kept.size < MOST_STEPS) kept.add(step);
  }
  return steps.filter((step) => kept.has(step));
}
