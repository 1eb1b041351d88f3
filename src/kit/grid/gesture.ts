import { css } from 'lit';

export interface GridHandlers {
  tap(cell: number): void;
  /** The cells crossed so far; null while the pointer is off the grid, or if the browser took over. */
  drag?(path: readonly number[] | null, finished: boolean): void;
  /** A key that the grid has no use for; returns true if it was used. */
  key?(event: KeyboardEvent): boolean;
}

/** A finger that rests this long before it moves is tracing; a quicker one is scrolling. */
const REST_MS = 140;
const CLICK_ECHO_MS = 500;
/** A pointer that stays within this many pixels of its press is tapping, whatever it slips onto. */
export const TAP_SLOP = 10;

function cellOf(target: EventTarget | null): number | null {
  const cell = (target as Element | null)?.closest<HTMLElement>('[data-cell]');
  return cell ? Number(cell.dataset.cell) : null;
}

/** Turns pointer events on a grid into taps and drags. It listens only on the grid itself. */
export class Gesture {
  #active: {
    press: PointerEvent;
    path: number[];
    dragged: boolean;
    isOffGrid?: boolean;
    traceable: boolean;
  } | null = null;
  #lastRelease = -Infinity;

  constructor(readonly handlers: GridHandlers) {}

  readonly press = (event: PointerEvent): void => {
    const cell = cellOf(event.target);
    if (cell === null || !event.isPrimary || event.button !== 0) return;
    this.#active = {
      press: event,
      path: [cell],
      dragged: false,
      traceable: (event.target as Element).closest('[data-touch="trace"]') !== null,
    };
    if (event.isTrusted) (event.target as Element).setPointerCapture(event.pointerId);
  };

  readonly move = (event: PointerEvent): void => {
    const active = this.#active;
    if (active?.press.pointerId !== event.pointerId) return;
    const distance = Math.hypot(event.pageX - active.press.pageX, event.pageY - active.press.pageY);
    if (!active.dragged && distance <= TAP_SLOP) return;
    // Asking the browser keeps this right under transforms and layout shifts.
    const grid = event.currentTarget as Element;
    const under = (grid.getRootNode() as ShadowRoot).elementFromPoint(event.clientX, event.clientY);
    const cell = grid.contains(under) ? cellOf(under) : null;
    if (cell === (active.isOffGrid ? null : active.path.at(-1))) return;
    active.dragged = true;
    active.isOffGrid = cell === null;
    if (cell !== null) {
      const revisited = active.path.indexOf(cell);
      active.path = revisited < 0 ? [...active.path, cell] : active.path.slice(0, revisited + 1);
    }
    this.handlers.drag?.(active.isOffGrid ? null : active.path, false);
  };

  readonly release = (event: PointerEvent): void => {
    const active = this.#active;
    if (active?.press.pointerId !== event.pointerId) return;
    this.#active = null;
    this.#lastRelease = event.timeStamp;
    const cancelled = event.type === 'pointercancel' || active.isOffGrid;
    if (active.dragged) this.handlers.drag?.(cancelled ? null : active.path, true);
    else if (!cancelled) this.handlers.tap(active.path[0]);
  };

  /** Assistive technology may click with no pointer events at all. */
  readonly click = (event: MouseEvent): void => {
    const cell = cellOf(event.target);
    const isEcho = event.detail > 0 && event.timeStamp - this.#lastRelease < CLICK_ECHO_MS;
    if (cell !== null && !isEcho) this.handlers.tap(cell);
  };

  /** `touch-action` is fixed at first contact, so only this can keep a resting finger for us. */
  readonly holdScroll = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      const active = this.#active;
      const rested = active?.traceable && event.timeStamp - active.press.timeStamp > REST_MS;
      if (rested && event.cancelable) event.preventDefault();
    },
  };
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
