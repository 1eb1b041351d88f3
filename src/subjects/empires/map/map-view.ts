import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { TAP_SLOP } from '../../../kit/grid/gesture.js';
import { cellAfterKey, consume, isActivation } from '../../../kit/grid/keys.js';
import type { Translate } from '../../../kit/language/localizer.js';
import { addStyles } from '../../../kit/late-styles.js';
import { announcement, toolbar } from '../../../kit/views.js';
import type { Match } from '../engine/match.js';
import '../messages/en-map.js';
import type { Scene, Surface, SurfaceView } from '../table/scene.js';
import { mapCode } from './on-demand.js';
import { MapPainter } from './painter.js';
import { mapStyles } from './styles.js';
import { TAPPABLE, Viewport } from './viewport.js';

const ZOOM_IN = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21M8 10.5h5M10.5 8v5';
const ZOOM_OUT = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21M8 10.5h5';

/** By its letter, or by its place on a keyboard that has no Latin letters. */
const isN = ({ key, code }: KeyboardEvent) =>
  /^[a-z]$/i.test(key) ? key.toLowerCase() === 'n' : code === 'KeyN';

/** A grid too large for cards, on a canvas that zooms and pans. */
export class MapView implements Surface, ReactiveController {
  #host: ReactiveElement;
  #tap: (cell: number) => void;
  #canvas = createRef<HTMLCanvasElement>();
  #scene: Scene | null = null;
  #viewport = new Viewport({ columns: 1, rows: 1 });
  #shownZoom = { isZoomed: false, canZoomIn: true };
  #cursor = 0;
  #usingKeys = false;
  #press: { x: number; y: number; panned: boolean } | null = null;
  #resizes: ResizeObserver | null = null;
  /** Observing again from inside the observer's callback would be reported as a loop. */
  #frame = 0;
  /** The game and move for which the map last went to the reader's empire. */
  #followed: { match: Match; index: number } | null = null;

  constructor(host: ReactiveElement, tap: (cell: number) => void) {
    this.#host = host;
    this.#tap = tap;
    host.addController(this);
    addStyles(host, mapStyles);
  }

  render({ scene, describe }: SurfaceView, t: Translate): unknown {
    const { deal } = scene.match;
    if (deal !== this.#viewport.grid) {
      this.#viewport = new Viewport(deal);
      this.#cursor = 0;
    }
    this.#scene = scene;
    this.#follow(scene);
    const chosen = scene.selected.has(this.#cursor) ? `, ${t('e-selected')}` : '';
    const { isZoomed, canZoomIn } = this.#viewport;
    this.#shownZoom = { isZoomed, canZoomIn };
    const shape = Math.min(2.5, Math.max(1, deal.columns / deal.rows));
    const size = t('e-map', { columns: deal.columns, rows: deal.rows });
    const zoomButtons = toolbar(
      { label: t('e-zoom-in'), icon: ZOOM_IN, enabled: canZoomIn, action: () => this.#zoom(2) },
      { label: t('e-zoom-out'), icon: ZOOM_OUT, enabled: isZoomed, action: () => this.#zoom(0.5) },
    );
    return html`<div class="map" part="board">
      <div
        class="pane ${isZoomed ? 'zoomed' : ''}"
        data-touch=${isZoomed ? 'pan' : nothing}
        role="application"
        tabindex="0"
        aria-label="${size} ${t('e-map-keys')}"
        .style=${`aspect-ratio:${shape}`}
        @pointerdown=${this.#onPress}
        @pointermove=${this.#onMove}
        @pointerup=${this.#onRelease}
        @pointercancel=${this.#onRelease}
        @keydown=${this.#onKey}
        @blur=${() => this.#setUsingKeys(false)}
      >
        <canvas ${ref(this.#canvas)}></canvas>
      </div>
      ${announcement(this.#usingKeys ? describe(this.#cursor) + chosen : '')} ${zoomButtons}
    </div>`;
  }

  hostUpdated(): void {
    const canvas = this.#canvas.value;
    this.hostDisconnected();
    if (!canvas?.isConnected) return;
    // An observer always reports once, just before the next paint, and then on every resize.
    this.#resizes ??= new ResizeObserver(() => this.#paint());
    this.#resizes.observe(canvas);
  }

  hostDisconnected(): void {
    this.#resizes?.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  /** Brings a cell into view, near enough to tap if `closely`, and puts the keyboard there. */
  #show(cell: number, closely: boolean): void {
    this.#cursor = cell;
    if (closely) this.#viewport.closeIn(cell);
    else this.#viewport.reveal(cell);
  }

  /** Each of the reader's turns begins at their border. */
  #follow({ match, takeable }: Scene): void {
    const isSameGame = this.#followed?.match === match;
    if (takeable.size === 0 || (isSameGame && this.#followed?.index === match.index)) return;
    const [first] = takeable;
    this.#show(first, !isSameGame);
    this.#followed = { match, index: match.index };
  }

  #paint(): void {
    const canvas = this.#canvas.value;
    const context = canvas?.getContext('2d');
    if (!canvas?.clientWidth || !canvas.clientHeight || !context || !this.#scene) return;
    const { clientWidth: width, clientHeight: height } = canvas;
    const density = Math.min(2, devicePixelRatio);
    this.#viewport.resize(width, height);
    // The zoom can change after the buttons are rendered: by a resize, or by `#show`.
    const { isZoomed, canZoomIn } = this.#shownZoom;
    if (isZoomed !== this.#viewport.isZoomed || canZoomIn !== this.#viewport.canZoomIn) {
      this.#frame = requestAnimationFrame(() => this.#host.requestUpdate());
    }
    canvas.width = width * density;
    canvas.height = height * density;
    context.scale(density, density);
    const cursor = this.#usingKeys ? this.#cursor : null;
    new MapPainter(context, this.#scene, this.#viewport).paint(
      getComputedStyle(canvas).fontFamily,
      cursor,
    );
  }

  #zoom(factor: number): void {
    this.#viewport.zoomBy(factor);
    if (this.#usingKeys) this.#viewport.reveal(this.#cursor);
    this.#host.requestUpdate();
  }

  #setUsingKeys(usingKeys: boolean): void {
    this.#usingKeys = usingKeys;
    this.#host.requestUpdate();
  }

  /** Measured afresh each time, in the canvas's own pixels, so that transforms do no harm. */
  #pointOf(event: PointerEvent): { x: number; y: number } {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const scale = this.#viewport.width / width;
    return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
  }

  #onPress = (event: PointerEvent) => {
    if (!event.isPrimary || event.button !== 0) return;
    this.#press = { ...this.#pointOf(event), panned: false };
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  #onMove = (event: PointerEvent) => {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    const { x, y } = this.#pointOf(event);
    if (!press.panned && Math.hypot(x - press.x, y - press.y) <= TAP_SLOP) return;
    this.#viewport.pan(x - press.x, y - press.y);
    this.#press = { x, y, panned: true };
    this.#host.requestUpdate();
  };

  #onRelease = (event: PointerEvent) => {
    const press = this.#press;
    this.#press = null;
    if (!press || press.panned || event.type === 'pointercancel') return;
    const cell = this.#viewport.cellAt(press.x, press.y);
    if (cell === null) return;
    this.#cursor = cell;
    // A mouse can hit a small cell; a finger needs a closer look first.
    const least = event.pointerType === 'mouse' ? TAPPABLE / 2 : TAPPABLE;
    if (this.#viewport.cellSize < least) this.#viewport.closeIn(cell);
    else this.#tap(cell);
    this.#setUsingKeys(false);
  };

  #onKey = (event: KeyboardEvent) => {
    if (event.altKey || event.metaKey) return;
    const { columns, rows } = this.#viewport.grid;
    const next = cellAfterKey(event, this.#cursor, columns, rows);
    const takeable = [...(this.#scene?.takeable ?? [])];
    const selected = [...(this.#scene?.selected ?? [])];
    if (next !== null) this.#show(next, false);
    else if (event.ctrlKey) return;
    else if (isActivation(event)) this.#tap(this.#cursor);
    else if (isN(event) && takeable.length > 0) {
      this.#show(takeable.find((cell) => cell > this.#cursor) ?? takeable[0], false);
    } else if (event.key === 'Escape' && selected.length > 0) {
      for (const cell of selected) this.#tap(cell);
    } else if (['+', '=', '-'].includes(event.key)) this.#zoom(event.key === '-' ? 0.5 : 2);
    else return;
    consume(event);
    this.#setUsingKeys(true);
  };
}

mapCode.value = MapView;
