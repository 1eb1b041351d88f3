import type { ReactiveControllerHost } from 'lit';
import { TAP_SLOP } from '../../../kit/grid/gesture.js';
import { consume } from '../../../kit/grid/keys.js';
import { clamp, type Point, type Viewport } from './viewport.js';

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const middleOf = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/** Turns pointers and the wheel into taps on a map, and into moves of its viewport. */
export class MapGestures {
  #viewport: Viewport;
  #host: ReactiveControllerHost;
  #tap: (cell: number, event: PointerEvent) => void;
  #pointers = new Map<number, Point>();
  #isTap = false;
  /** True once the gesture is known to be the map's, and not a scroll of the page. */
  #isHeld = false;

  constructor(
    viewport: Viewport,
    host: ReactiveControllerHost,
    tap: (cell: number, event: PointerEvent) => void,
  ) {
    this.#viewport = viewport;
    this.#host = host;
    this.#tap = tap;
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
    this.#isHeld ||= viewport.canPan(to[0] - from[0], to[1] - from[1]);
    this.#isTap &&= distance(from, to) <= TAP_SLOP;
    if (this.#isTap || !this.#isHeld) return;
    consume(event);
    const other = [...this.#pointers.values()].find((point) => point !== from);
    this.#pointers.set(event.pointerId, to);
    if (other) {
      const stretch = distance(to, other) / distance(from, other) || 1;
      viewport.zoomBy(stretch, middleOf(from, other), middleOf(to, other));
    } else viewport.zoomBy(1, from, to);
    this.#host.requestUpdate();
  };

  readonly release = (event: PointerEvent): void => {
    const point = this.#pointers.get(event.pointerId);
    this.#pointers.delete(event.pointerId);
    if (!point || !this.#isTap || event.type === 'pointercancel') return;
    const cell = this.#viewport.cellAt(point);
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
    this.#host.requestUpdate();
  };

  /** Measured afresh each time, in the canvas's own pixels, so that transforms do no harm. */
  #pointOf(event: MouseEvent): Point {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const scale = this.#viewport.width / width;
    return [(event.clientX - left) * scale, (event.clientY - top) * scale];
  }
}
