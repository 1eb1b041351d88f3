import { widgetsIn, withoutPersist, type Description } from '../description/description.js';
import { buildElement } from '../description/dom.js';
import { range } from '../../core/range.js';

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

const WIDTHS = range(7).map((index) => 280 + 104 * index);
/** A line to spare, since the host page's font will wrap text differently. */
const SPARE = 24;

/** Each width costs a layout, so it tries a few and then closes in on where the columns part. */
export function measureRoom(widget: HTMLElement, stage: HTMLElement): Room {
  const seen = new Map<number, number>();
  const heightAt = (width: number) => {
    stage.style.width = `${width}px`;
    seen.set(width, widget.offsetHeight);
    return widget.offsetHeight;
  };
  const heights = WIDTHS.map(heightAt);
  const drops = heights.slice(1).map((height, index) => heights[index] - height);
  const last = drops.indexOf(Math.max(...drops));
  let [stacked, from] = WIDTHS.slice(last);
  while (from - stacked > 1) {
    const middle = (stacked + from) >> 1;
    if (heightAt(middle) > heights[last] - drops[last] / 2) stacked = middle;
    else from = middle;
  }
  const tallest = (least: number) =>
    SPARE + Math.max(...[...seen].map(([width, height]) => (width >= least ? height : 0)));
  return { narrow: tallest(0), wide: tallest(from), from };
}
