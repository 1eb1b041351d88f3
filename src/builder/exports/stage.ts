import { widgetsIn, withoutPersist, type Description } from '../description/description.js';
import { buildElement } from '../description/dom.js';

/** Draws the real widget out of sight, dark on light, and lets `inspect` look at it. */
export async function onStage<T>(
  description: Description,
  inspect: (widget: HTMLElement, stage: HTMLElement) => T | Promise<T>,
): Promise<T> {
  const stage = document.createElement('div');
  stage.inert = true;
  stage.style.cssText =
    'position:fixed;top:0;left:-9999px;width:640px;display:flow-root;color:#1c1c22;color-scheme:light';
  const widget = stage.appendChild(buildElement(withoutPersist(description)));
  document.body.append(stage);
  try {
    // A set draws again once its puzzles have.
    for (const each of [...widgetsIn(widget), widget])
      await (each as Element & { updateComplete: Promise<boolean> }).updateComplete;
    return await inspect(widget, stage);
  } finally {
    stage.remove();
  }
}

/** The room that a widget needs: one height while its columns are stacked, and one from `from` px up. */
export interface Room {
  readonly narrow: number;
  readonly wide: number;
  readonly from: number;
}

const WIDTHS = Array.from({ length: 27 }, (_, index) => 280 + 24 * index);
/** A line to spare, since the host page's font will wrap text differently. */
const SPARE = 24;

export function measureRoom(widget: HTMLElement, stage: HTMLElement): Room {
  const heightAt = (width: number) => {
    stage.style.width = `${width}px`;
    return widget.offsetHeight;
  };
  const heights = WIDTHS.map(heightAt);
  const drops = heights.slice(1).map((height, index) => heights[index] - height);
  const last = drops.indexOf(Math.max(...drops));
  let from = WIDTHS[last];
  while (from < WIDTHS[last + 1] && heightAt(from) > heights[last] - drops[last] / 2) from++;
  const wide = Math.max(...heights.slice(last + 1)) + SPARE;
  return { narrow: Math.max(wide, Math.max(...heights.slice(0, last + 1)) + SPARE), wide, from };
}
