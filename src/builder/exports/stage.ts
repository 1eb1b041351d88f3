import { range } from '../../core/range.js';
import { nextTask } from '../../kit/next-task.js';
import { widgetsIn, withoutPersist, type Description } from '../description/description.js';
import { prepareElement, type LiveWidget } from '../description/dom.js';

/** A longer list would be slow to lay out, and what follows this many is far below any screen. */
const MOST_DRAWN = 16;

/** Draws the real widget out of sight, dark on light, and lets `inspect` look at it. */
export async function onStage<T>(
  description: Description,
  signal: AbortSignal,
  inspect: (widget: HTMLElement, stage: HTMLElement) => Promise<T>,
): Promise<T> {
  const stage = document.createElement('div');
  stage.inert = true;
  // Below the screen, a widget waits to be drawn in a task of its own.
  stage.style.cssText =
    'position:fixed;top:200vh;left:-9999px;width:640px;display:flow-root;color:#1c1c22;color-scheme:light';
  const widget = stage.appendChild(await prepareElement(withoutPersist(description), signal));
  document.body.append(stage);
  try {
    await (widget as LiveWidget).updateComplete;
    await nextTask(signal);
    const shown = widgetsIn(widget).filter((each) => each.getClientRects().length > 0);
    for (const each of shown.splice(MOST_DRAWN)) each.toggleAttribute('hidden');
    // A set draws again once its puzzles have.
    for (const each of [...shown, widget]) {
      await (each as LiveWidget).updateComplete;
      await nextTask(signal);
    }
    return await inspect(widget, stage);
  } finally {
    stage.remove();
  }
}

/**
 * The room that a widget needs. While its columns are stacked, that is `base` px and `slope` percent
 * of its width, up to `tallest`. From a width of `from` px, it is `wide`.
 */
export interface Room {
  readonly base: number;
  readonly slope: number;
  readonly tallest: number;
  readonly wide: number;
  readonly from: number;
}

const WIDTHS = range(7).map((index) => 280 + 104 * index);
/** Most readers have a phone, or a column of prose on a larger screen. The room fits these best. */
const [SMALL_PHONE, LARGE_PHONE, COLUMN] = [328, 384, 696];

/** Each width costs a layout, so it tries a few and then closes in on where the columns part. */
export async function measureRoom(
  widget: HTMLElement,
  stage: HTMLElement,
  signal: AbortSignal,
): Promise<Room> {
  const seen = new Map<number, number>();
  const heightAt = async (width: number) => {
    await nextTask(signal);
    stage.style.width = `${width}px`;
    seen.set(width, widget.offsetHeight);
    return widget.offsetHeight;
  };
  const heights: number[] = [];
  for (const width of WIDTHS) heights.push(await heightAt(width));
  const drops = heights.slice(1).map((height, index) => heights[index] - height);
  const last = drops.indexOf(Math.max(...drops));
  let [stacked, from] = WIDTHS.slice(last);
  while (from - stacked > 1) {
    const middle = (stacked + from) >> 1;
    if ((await heightAt(middle)) > heights[last] - drops[last] / 2) stacked = middle;
    else from = middle;
  }
  const [small, large] = [await heightAt(SMALL_PHONE), await heightAt(LARGE_PHONE)];
  const rise = from > LARGE_PHONE ? Math.max(0, large - small) : 0;
  const slope = Math.round((100 * rise) / (LARGE_PHONE - SMALL_PHONE));
  const stackedHeights = [...seen].flatMap(([width, height]) => (width < from ? height : []));
  return {
    base: Math.round(small - (slope * SMALL_PHONE) / 100),
    slope,
    tallest: Math.max(small, ...stackedHeights),
    wide: await heightAt(Math.max(from, COLUMN)),
    from,
  };
}
