export interface GestureHandlers {
  tap(cell: number): void;
  /** The cells crossed so far; null if the browser took the gesture over. */
  drag?(path: readonly number[] | null, finished: boolean): void;
}

/** A finger that rests this long before it moves is tracing; a quicker one is scrolling. */
const REST_MS = 140;
const CLICK_ECHO_MS = 500;

function cellOf(target: EventTarget | null): number | null {
  const cell = target instanceof Element ? target.closest<HTMLElement>('[data-cell]') : null;
  return cell ? Number(cell.dataset.cell) : null;
}

/** Turns pointer events on a grid into taps and drags. It listens only on the grid itself. */
export class Gesture {
  #handlers: GestureHandlers;
  #active: {
    pointer: number;
    since: number;
    path: number[];
    dragged: boolean;
    traceable: boolean;
  } | null = null;
  #lastRelease = -Infinity;

  constructor(handlers: GestureHandlers) {
    this.#handlers = handlers;
  }

  readonly press = (event: PointerEvent): void => {
    const cell = cellOf(event.target);
    if (cell === null || !event.isPrimary || event.button !== 0) return;
    this.#active = {
      pointer: event.pointerId,
      since: event.timeStamp,
      path: [cell],
      dragged: false,
      traceable: (event.target as Element).closest('[data-touch="trace"]') !== null,
    };
    if (event.isTrusted) (event.target as Element).setPointerCapture(event.pointerId);
  };

  readonly move = (event: PointerEvent): void => {
    const active = this.#active;
    if (active?.pointer !== event.pointerId) return;
    // Asking the browser keeps this right under transforms and layout shifts.
    const root = (event.currentTarget as Element).getRootNode() as ShadowRoot;
    const cell = cellOf(root.elementFromPoint(event.clientX, event.clientY));
    if (cell === null || cell === active.path.at(-1)) return;
    const revisited = active.path.indexOf(cell);
    active.path = revisited < 0 ? [...active.path, cell] : active.path.slice(0, revisited + 1);
    active.dragged = true;
    this.#handlers.drag?.(active.path, false);
  };

  readonly release = (event: PointerEvent): void => {
    const active = this.#active;
    if (active?.pointer !== event.pointerId) return;
    this.#active = null;
    this.#lastRelease = event.timeStamp;
    const cancelled = event.type === 'pointercancel';
    if (active.dragged) this.#handlers.drag?.(cancelled ? null : active.path, true);
    else if (!cancelled) this.#handlers.tap(active.path[0]);
  };

  /** Assistive technology may click with no pointer events at all. */
  readonly click = (event: MouseEvent): void => {
    const cell = cellOf(event.target);
    const isEcho = event.detail > 0 && event.timeStamp - this.#lastRelease < CLICK_ECHO_MS;
    if (cell !== null && !isEcho) this.#handlers.tap(cell);
  };

  /** `touch-action` is fixed at first contact, so only this can keep a resting finger for us. */
  readonly holdScroll = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      const active = this.#active;
      const rested = active?.traceable && event.timeStamp - active.since > REST_MS;
      if (rested && event.cancelable) event.preventDefault();
    },
  };
}
