/** All the items that share the highest score. */
export function highest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, index) => scores[index] === top);
}

/** The items from the highest score down; ties keep their order. */
export const ranked = <T>(items: readonly T[], score: (item: T) => number): T[] =>
  items
    .map((item) => ({ item, value: score(item) }))
    .sort((a, b) => b.value - a.value)
    .map(({ item }) => item);
