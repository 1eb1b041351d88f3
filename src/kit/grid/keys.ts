/** The cell that a navigation key leads to, or null for any other key. */
export function cellAfterKey(
  { key, ctrlKey }: Pick<KeyboardEvent, 'key' | 'ctrlKey'>,
  cell: number,
  columns: number,
  rows: number,
): number | null {
  const column = cell % columns;
  const last = columns * rows - 1;
  const targets: Partial<Record<string, number>> = {
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < columns - 1 ? cell + 1 : cell,
    ArrowUp: cell >= columns ? cell - columns : cell,
    ArrowDown: cell + columns <= last ? cell + columns : cell,
    Home: ctrlKey ? 0 : cell - column,
    End: ctrlKey ? last : cell - column + columns - 1,
  };
  return targets[key] ?? null;
}

export const isActivation = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';

/** Keeps a key that we have used from also scrolling the page or turning its slide. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
