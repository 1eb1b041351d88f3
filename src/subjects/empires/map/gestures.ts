import { TAP_SLOP } from '../../../kit/grid/gesture.js';
import { consume } from '../../../kit/grid/keys.js';
import { clamp, type Point, type Viewport } from './viewport.js';

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Turns pointers and the wheel into taps on a map, and into moves of its viewport. */
export class MapGestures {
  #viewport: Viewport;
  #tap: (cell: number, event: PointerEvent) => void;
  #onMove: () => void;
  #pointers = new Map<number, Point>();
  #isTap = false;
  /** True once the gesture is known to be the map's, and not a scroll of the page. */
  #isHeld = false;

  constructor(
    viewport: Viewport,
    tap: (cell: number, event: PointerEvent) => void,
    onMove: () => void,
  ) {
    this.#viewport = viewport;
    this.#tap = tap;
    this.#onMove = onMove;
  }

  readonly press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, this.#pointOf(event));
    this.#isTap = event.isPrimary;
    this.#isHeld = this.#pointers.size > 1;
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  readonly move = (event: PointerEvent): void => {
    const viewport = this.#viewport;
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = this.#pointOf(event);
    const [x, y] = [to[0] - from[0], to[1] - from[1]];
    this.#isHeld ||= viewport.canPan(x, y);
    this.#isTap &&= distance(from, to) <= TAP_SLOP;
    if (this.#isTap || !this.#isHeld) return;
    consume(event);
    const other = [...this.#pointers.values()].find((point) => point !== from);
    this.#pointers.set(event.pointerId, to);
    if (other) {
      // Fingers report one at a time, so the map stretches about their midpoint and follows it.
      const middle: Point = [(from[0] + other[0]) / 2, (from[1] + other[1]) / 2];
      viewport.zoomBy(distance(to, other) / distance(from, other) || 1, middle);
      viewport.pan(x / 2, y / 2);
    } else viewport.pan(x, y);
    this.#onMove();
  };

  readonly release = (event: PointerEvent): void => {
    const point = this.#pointers.get(event.pointerId);
    this.#pointers.delete(event.pointerId);
    if (!point || !this.#isTap || event.type === 'pointercancel') return;
    const cell = this.#viewport.cellAt(...point);
    if (cell !== null) this.#tap(cell, event);
  };

  /** Unlike `touch-action`, this can leave the page a swipe that begins at the map's limit. */
  readonly holdScroll = (event: TouchEvent): void => {
    if (this.#isHeld && event.cancelable) consume(event);
  };

  /** A trackpad's pinch also comes as a wheel with Ctrl, in far smaller steps than a mouse's. */
  readonly wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    consume(event);
    this.#viewport.zoomBy(Math.exp(clamp(event.deltaY, -40, 40) / -100), this.#pointOf(event));
    this.#onMove();
  };

  /** Measured afresh each time, in the canvas's own pixels, so that transforms do no harm. */
  #pointOf(event: MouseEvent): Point {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const scale = this.#viewport.width / width;
    return [(event.clientX - left) * scale, (event.clientY - top) * scale];
  }
}
