import type { Appraisal, Rival } from './appraisal.js';

/** How many cards are weighed one by one. On a longer border the rest are taken if worth it. */
const MOST_WEIGHED = 14;
const MOST_ENDINGS = 144;
const NONE = -1;

/** Strength is all but settled by the last digits: two in base 10, more in smaller bases. */
function modulusOf(base: number): number {
  let modulus = base;
  while (modulus * base <= MOST_ENDINGS) modulus *= base;
  return modulus;
}

// One move of `hard` searches thousands of times, so the tables are reused.
// A node is a subset of the takeable cards.
const MOST_NODES = MOST_ENDINGS * MOST_WEIGHED + 1;
const totals = new Int32Array(MOST_NODES);
const appeals = new Float64Array(MOST_NODES);
/** Which of the weighed cards a node leaves, as bits. */
const leaves = new Int32Array(MOST_NODES);
/** The endings reached so far, and the best node for each. */
const endings = new Int32Array(MOST_ENDINGS);
const nodeAt = new Int32Array(MOST_ENDINGS);
const parents = new Int32Array(MOST_ENDINGS);

/** The points that a node leaves to one rival. */
function sparedBy(node: number, victim: Rival, { cards }: Appraisal, stride: number): number {
  let spared = 0;
  for (let bits = leaves[node], index = 0; bits > 0; bits >>= 1, index += stride) {
    if (bits & 1 && cards[index].victim === victim) spared += cards[index].value;
  }
  return spared;
}

/** Starts from taking everything and tries leaving each card. Returns how many endings it reached. */
function fillTables(appraisal: Appraisal, stride: number): number {
  const { cards, base } = appraisal;
  const modulus = modulusOf(base);
  // Players who pass to guard their strength stall the game, so leaving everything is ruled out.
  let pass = (1 << Math.ceil(cards.length / stride)) - 1;
  totals[0] = appraisal.total;
  appeals[0] = leaves[0] = 0;
  cards.forEach(({ value, worth }, index) => {
    const isWeighed = index % stride === 0;
    if (isWeighed || worth > 0) totals[0] += value;
    if (!isWeighed && worth > 0) pass = NONE;
  });
  endings[0] = totals[0] % modulus;
  nodeAt.fill(NONE);
  nodeAt[endings[0]] = 0;

  let reached = 1;
  let nodes = 1;
  for (let index = 0, bit = 1; index < cards.length; index += stride, bit *= 2) {
    const { value, worth, victim } = cards[index];
    const step = value % modulus;
    const known = reached;
    for (let at = 0; at < known; at++) parents[at] = nodeAt[endings[at]];
    for (let at = 0; at < known; at++) {
      const parent = parents[at];
      if ((leaves[parent] | bit) === pass) continue;
      let appeal = appeals[parent] - worth;
      if (victim) {
        const spared = sparedBy(parent, victim, appraisal, stride);
        appeal -= appraisal.menaceOf(victim, spared + value) - appraisal.menaceOf(victim, spared);
      }
      const ending = endings[at] - step + (endings[at] < step ? modulus : 0);
      if (nodeAt[ending] === NONE) endings[reached++] = ending;
      else if (appeals[nodeAt[ending]] >= appeal) continue;
      totals[nodes] = totals[parent] - value;
      appeals[nodes] = appeal;
      leaves[nodes] = leaves[parent] | bit;
      nodeAt[ending] = nodes++;
    }
  }
  return reached;
}

/**
 * The `count` most appealing captures, best first, and the work that finding them took.
 * Subsets are too many, so for each ending of the total only the best one is kept.
 */
export function bestCaptures(appraisal: Appraisal, count: number) {
  const { cards } = appraisal;
  const stride = Math.max(1, Math.ceil(cards.length / MOST_WEIGHED));
  const reached = fillTables(appraisal, stride);
  for (let at = 0; at < reached; at++) {
    const node = nodeAt[endings[at]];
    appeals[node] += appraisal.worthOfTotal(totals[node]);
  }
  const captures: number[][] = [];
  while (captures.length < Math.min(count, reached)) {
    let best = nodeAt[endings[0]];
    for (let at = 1; at < reached; at++) {
      if (appeals[nodeAt[endings[at]]] > appeals[best]) best = nodeAt[endings[at]];
    }
    appeals[best] = -Infinity;
    const cells: number[] = [];
    cards.forEach(({ cell, worth }, index) => {
      if (index % stride > 0 ? worth > 0 : !(leaves[best] & (1 << (index / stride))))
        cells.push(cell);
    });
    captures.push(cells);
  }
  return { captures, effort: appraisal.effort + (reached * cards.length) / stride / 16 };
}
