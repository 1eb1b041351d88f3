import { css } from 'lit';
import { onceDrawn } from '../once-drawn.js';
import { scrollerOf } from './scroller.js';

export interface GridHandlers {
  tap(cell: number): void;
  /** The cells crossed so far; null while the pointer is off the grid, or if the browser took over. */
  drag?(path: readonly number[] | null, finished: boolean): void;
  /** Whether these cells could be the start of a tracing. */
  canTrace?(path: readonly number[]): boolean;
  /** A key that the grid has no use for; returns true if it was used. */
  key?(event: KeyboardEvent): boolean;
}

/** A finger that rests this long, before or after it moves, is tracing and not scrolling. */
const REST_MS = 140;
const CLICK_ECHO_MS = 500;
/** A pointer that stays within this many pixels of its press is tapping, whatever it slips onto. */
export const TAP_SLOP = 10;

function cellOf(target: EventTarget | null): number | null {
  const cell = (target as Element | null)?.closest<HTMLElement>('[data-cell]');
  return cell ? Number(cell.dataset.cell) : null;
}

/** Asking the browser keeps this right under transforms and layout shifts. */
function cellAt(grid: Element, x: number, y: number): number | null {
  const under = (grid.getRootNode() as ShadowRoot).elementFromPoint(x, y);
  return grid.contains(under) ? cellOf(under) : null;
}

interface Stroke {
  readonly press: PointerEvent;
  latest: PointerEvent;
  path: number[];
  dragged: boolean;
  isOffGrid?: boolean;
  readonly isTraceable: boolean;
  /** True if we have kept this finger from scrolling the page. */
  isHeld?: boolean;
  hasRested?: boolean;
  /** Set once it proves to be a swipe: the height on the screen up to which the page has followed it. */
  scrolledTo?: number;
}

/** True for a finger that we have kept, but that has only gone straight up or down. */
const maySwipe = ({ press, latest, path, isHeld, hasRested }: Stroke) =>
  isHeld &&
  !hasRested &&
  Math.abs(latest.clientX - press.clientX) < Math.abs(latest.clientY - press.clientY) &&
  // Cells side by side have numbers that follow each other.
  !path.some((cell) => path.includes(cell + 1));

/**
 * Turns pointer events on a grid into taps and drags. It listens only on the grid itself.
 *
 * A swipe and an upright tracing begin alike, and a browser that has begun to scroll never gives
 * the finger back. So we keep a stroke that could be a tracing, and scroll for it if it is not.
 */
export class Gesture {
  #active: Stroke | null = null;
  #lastRelease = -Infinity;

  /** Goes in the grid's opening tag. A grid that can only be read loads none of this. */
  readonly listening: unknown = onceDrawn((grid) => {
    grid.addEventListener('pointerdown', this.#press);
    grid.addEventListener('pointermove', this.#move);
    grid.addEventListener('pointerup', this.#release);
    grid.addEventListener('pointercancel', this.#release);
    grid.addEventListener('click', this.#click);
    grid.addEventListener('touchmove', this.#holdScroll, { passive: false });
  });

  constructor(readonly handlers: GridHandlers) {}

  #press = (event: PointerEvent): void => {
    const target = event.target as Element;
    const cell = cellOf(target);
    if (cell === null || !event.isPrimary || event.button !== 0) return;
    const isTraceable = target.matches('[data-touch=trace]');
    this.#active = { press: event, latest: event, path: [cell], dragged: false, isTraceable };
    if (event.isTrusted) target.setPointerCapture(event.pointerId);
  };

  #move = (event: PointerEvent): void => {
    const active = this.#active;
    if (active?.press.pointerId !== event.pointerId) return;
    const grid = event.currentTarget as Element;
    const distance = Math.hypot(event.pageX - active.press.pageX, event.pageY - active.press.pageY);
    if (!active.dragged && distance <= TAP_SLOP) return;
    active.latest = event;
    if (active.scrolledTo !== undefined) {
      this.#scroll(active, grid);
      return;
    }
    const cell = cellAt(grid, event.clientX, event.clientY);
    if (cell === (active.isOffGrid ? null : active.path.at(-1))) return;
    active.dragged = true;
    active.isOffGrid = cell === null;
    if (cell !== null) {
      const revisited = active.path.indexOf(cell);
      active.path = revisited < 0 ? [...active.path, cell] : active.path.slice(0, revisited + 1);
    }
    const path = active.isOffGrid ? null : active.path;
    const isLost = !path || !this.handlers.canTrace?.(path);
    if (isLost && maySwipe(active)) this.#scroll(active, grid);
    else this.handlers.drag?.(path, false);
  };

  #release = (event: PointerEvent): void => {
    const active = this.#active;
    if (active?.press.pointerId !== event.pointerId) return;
    this.#active = null;
    this.#lastRelease = event.timeStamp;
    const isCancelled = event.type === 'pointercancel';
    const isThrown = event.timeStamp - active.latest.timeStamp < REST_MS;
    if (isThrown && !isCancelled && maySwipe(active))
      this.#scroll(active, event.currentTarget as Element, true);
    if (active.scrolledTo !== undefined) return;
    const isDropped = isCancelled || active.isOffGrid;
    if (active.dragged) this.handlers.drag?.(isDropped ? null : active.path, true);
    else if (!isDropped) this.handlers.tap(active.path[0]);
  };

  /** Assistive technology may click with no pointer events at all. */
  #click = (event: MouseEvent): void => {
    const cell = cellOf(event.target);
    const isEcho = event.detail > 0 && event.timeStamp - this.#lastRelease < CLICK_ECHO_MS;
    if (cell !== null && !isEcho) this.handlers.tap(cell);
  };

  /** `touch-action` is fixed at first contact, so only this can keep a finger for us. */
  #holdScroll = (event: TouchEvent): void => {
    const active = this.#active;
    if (!active?.isTraceable || event.touches.length > 1) return;
    active.isHeld ??= this.#shouldHold(active, event);
    if (active.isHeld && event.cancelable) event.preventDefault();
  };

  /** Whether the finger has rested, or sets off towards a cell that would go on with a tracing. */
  #shouldHold(stroke: Stroke, event: TouchEvent): boolean {
    const { press, path } = stroke;
    if (event.timeStamp - press.timeStamp > REST_MS) {
      stroke.hasRested = true;
      return true;
    }
    const [x, y] = [
      event.touches[0].clientX - press.clientX,
      event.touches[0].clientY - press.clientY,
    ];
    const step = Math.sign(y) * (event.target as Element).getBoundingClientRect().height;
    const next = cellAt(event.currentTarget as Element, press.clientX, press.clientY + step);
    return (
      Math.abs(x) > Math.abs(y) ||
      (next !== null && Boolean(this.handlers.canTrace?.([path[0], next])))
    );
  }

  /** Hands a stroke that we have kept to the page. A finger that has lifted throws it further. */
  #scroll(stroke: Stroke, grid: Element, isThrown = false): void {
    const { press, latest, scrolledTo } = stroke;
    if (scrolledTo === undefined) this.handlers.drag?.(null, true);
    const top = (isThrown ? press.clientY : (scrolledTo ?? press.clientY)) - latest.clientY;
    stroke.scrolledTo = latest.clientY;
    scrollerOf(grid)?.scrollBy({ top, behavior: isThrown ? 'smooth' : 'instant' });
  }
}

/** For a grid whose cells have a `touch`. */
export const touchStyles = css`
  [data-touch='trace'] {
    touch-action: pan-y pinch-zoom;
    cursor: pointer;
  }
  [data-touch='grab'] {
    touch-action: none;
    cursor: grab;
  }
`;
