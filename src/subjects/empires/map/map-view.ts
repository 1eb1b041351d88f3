import { html, nothing, type ReactiveController } from 'lit';
import { barStyles, keyLegend } from '../../../kit/board/bars.js';
import { cellAfterKey, consume, isActivation } from '../../../kit/grid/keys.js';
import type { Host } from '../../../kit/host.js';
import type { Translate } from '../../../kit/language/translator.js';
import { addStyles } from '../../../kit/late-styles.js';
import { reveal } from '../../../kit/repeat-guard.js';
import { announcement, button, sentences } from '../../../kit/views.js';
import type { Match } from '../engine/match.js';
import '../messages/en-map.js';
import { MAP_UNIT, type Scene, type Surface, type SurfaceView } from '../table/scene.js';
import { MapGestures } from './gestures.js';
import { letterOf } from '../../../kit/grid/letter-key.js';
import { mapCode } from './on-demand.js';
import { MapPainter, type Spotlight } from './painter.js';
import { renderRulers } from './rulers.js';
import { mapStyles } from './styles.js';
import { clamp, TAPPABLE, Viewport } from './viewport.js';

const ZOOM_IN = 'M12 5v14M5 12h14';
const ZOOM_OUT = 'M5 12h14';
const HOME = 'm3 12 9-8 9 8M6 10v10h12V10';

/** The keys that apply, each in square brackets. */
const describeKeys = (canChoose: boolean, hasHome: boolean, t: Translate): string =>
  sentences(t('e-map-view-keys'), canChoose && t('e-map-keys'), hasHome && t('e-map-home-key'));

/** The capital of the reader's empire, if they have one. Of several people, the one to move counts. */
function homeIn({ match, takeable, featured }: Scene): number | undefined {
  const { capitals } = match.territory;
  if (takeable.size > 0) return capitals[match.player];
  return featured && capitals.find((capital, player) => capital >= 0 && featured(player));
}

/** A grid too large for cards, on a canvas that zooms and pans. */
export class MapView implements Surface, ReactiveController {
  #host: Host;
  #tap: (cell: number) => void;
  // These come with the first render.
  #scene!: Scene;
  #viewport!: Viewport;
  #gestures!: MapGestures;
  #cursor = 0;
  #usingKeys = false;
  #spotlight: Spotlight | null = null;
  /** The turn and the selection as last drawn; null if a change needs no following, as after a tap. */
  #drawn: string | null = null;
  #resizes = new ResizeObserver(() => this.#paint());
  /** A redraw after a resize waits for this frame, or the browser would report an observer loop. */
  #frame = 0;
  /** The game and move for which the map last went to the reader's empire. */
  #followed: [Match?, number?] = [];

  constructor(host: Host, tap: (cell: number) => void) {
    this.#host = host;
    this.#tap = tap;
    host.addController(this);
    addStyles(host, barStyles);
    addStyles(host, mapStyles);
  }

  render({ scene, describe, isTappable, marks }: SurfaceView, t: Translate): unknown {
    const { deal, ending } = scene.match;
    if (deal !== (this.#viewport as Viewport | undefined)?.grid) {
      this.#viewport = new Viewport(deal);
      this.#gestures = new MapGestures(this.#viewport, this.#host, this.#onTap);
      this.#cursor = 0;
      this.#drawn = null;
    }
    this.#scene = scene;
    this.#follow(scene);
    const viewport = this.#viewport;
    const gestures = this.#gestures;
    const home = homeIn(scene);
    const hasHome = home !== undefined;
    // The instructions stay as they are while the reader waits for a turn.
    const canChoose = isTappable !== null || (hasHome && scene.takeable.size === 0 && !ending);
    const keys = describeKeys(canChoose, hasHome, t);
    const chosen = scene.selected.has(this.#cursor) ? `, ${t('e-selected')}` : '';
    const here = describe(this.#cursor) + chosen;
    const shape = clamp(deal.columns / deal.rows, 1, 2.5);
    const size = t('e-map', { columns: deal.columns, rows: deal.rows });
    const span = [viewport.width, viewport.height].map((pixels) => pixels / viewport.cellSize);
    const inView = [...viewport.corner, ...span].map((cells) => cells * MAP_UNIT);
    const slots = [
      keyLegend(keys),
      hasHome &&
        !viewport.shows(home) &&
        button({ label: t('e-home'), icon: HOME, key: 'H', action: () => this.#goHome(home) }),
      viewport.isZoomed &&
        button({ label: t('e-zoom-out'), icon: ZOOM_OUT, key: '-', action: () => this.#zoom(0.5) }),
      viewport.canZoomIn &&
        button({ label: t('e-zoom-in'), icon: ZOOM_IN, key: '+', action: () => this.#zoom(2) }),
    ];
    // It is a grid, since Orca says nothing on entering or leaving an `application`.
    return html`<div class="map" part="board">
      <div
        class="pane"
        data-touch=${viewport.isZoomed ? 'pan' : nothing}
        role="grid"
        aria-rowcount=${deal.rows}
        aria-colcount=${deal.columns}
        tabindex="0"
        aria-label="${size} ${keys.replace(/[[\]]/g, '')}"
        .style=${`aspect-ratio:${shape}`}
        @pointerdown=${gestures.press}
        @pointermove=${gestures.move}
        @pointerup=${gestures.release}
        @pointercancel=${gestures.release}
        @touchmove=${gestures.holdScroll}
        @wheel=${gestures.wheel}
        @keydown=${this.#onKey}
        @blur=${() => this.#afterInput(false)}
      >
        <canvas aria-hidden="true"></canvas>
        <svg class="overlay" viewBox=${inView.join(' ')} aria-hidden="true">${marks}</svg>
        ${renderRulers(viewport)}
        <div role="row"><div role="gridcell" aria-label=${here}></div></div>
      </div>
      ${announcement(this.#usingKeys ? here : '')}
      <div class="map-bar screen-only" part="controls">
        ${slots.map((slot) => html`<div>${slot || nothing}</div>`)}
      </div>
    </div>`;
  }

  /** The rest of the map is dimmed until the reader's next tap, key or turn. */
  show(cells: readonly number[]): void {
    if (cells.length === 0) return;
    const { match } = this.#scene;
    const { index, territory } = match;
    const owner = territory.owners[cells[0]];
    const lit = new Set(cells);
    // If the game runs on, the light stays on the empire as it grows and shrinks.
    this.#spotlight = (cell) =>
      match.index === index
        ? lit.has(cell)
        : territory.owners[cell] === owner || !territory.isAlive(owner);
    this.#frameCells(cells);
    reveal(this.#canvas?.closest('.map'));
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const canvas = this.#canvas;
    this.hostDisconnected();
    if (!canvas?.isConnected) return;
    // An observer always reports once, just before the next paint, and then on every resize.
    this.#resizes.observe(canvas);
  }

  hostDisconnected(): void {
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  get #canvas(): HTMLCanvasElement | null {
    return this.#host.renderRoot.querySelector('canvas');
  }

  #frameCells(cells: readonly number[]): void {
    this.#cursor = cells[0];
    this.#viewport.show(cells);
  }

  #goTo(cell: number): void {
    this.#cursor = cell;
    this.#viewport.reveal(cell);
  }

  #goHome(capital: number): void {
    this.#spotlight = null;
    this.#frameCells([capital, ...this.#scene.takeable]);
  }

  /** Each of the reader's turns begins at their border, and cells chosen for them come into view. */
  #follow({ match, takeable, selected }: Scene): void {
    const [game, index] = this.#followed;
    if (takeable.size > 0 && (game !== match || index !== match.index)) {
      const [first] = takeable;
      this.#goTo(first);
      if (game !== match) this.#viewport.closeIn(first);
      this.#followed = [match, match.index];
    }
    const drawn = [takeable.size && match.index, ...selected].join();
    if (drawn !== this.#drawn) {
      this.#spotlight = null;
      if (this.#drawn !== null && selected.size > 0) this.#frameCells([...selected]);
    }
    this.#drawn = drawn;
  }

  #paint(): void {
    const canvas = this.#canvas;
    const context = canvas?.getContext('2d');
    if (!canvas?.clientWidth || !canvas.clientHeight || !context) return;
    const { clientWidth: width, clientHeight: height } = canvas;
    // A slide may have been scaled up.
    const density = Math.min(2, (devicePixelRatio * canvas.getBoundingClientRect().width) / width);
    if (width !== this.#viewport.width || height !== this.#viewport.height) {
      this.#viewport.resize(width, height);
      // The rulers and the buttons were rendered for the old size.
      this.#frame = requestAnimationFrame(() => this.#host.requestUpdate());
    }
    canvas.width = width * density;
    canvas.height = height * density;
    context.scale(density, density);
    new MapPainter(context, this.#scene, this.#viewport).paint(
      getComputedStyle(canvas).fontFamily,
      this.#usingKeys ? this.#cursor : null,
      this.#spotlight,
    );
  }

  #zoom(factor: number): void {
    this.#viewport.zoomBy(factor);
    if (this.#usingKeys) this.#viewport.reveal(this.#cursor);
    this.#host.requestUpdate();
  }

  #afterInput(usingKeys: boolean): void {
    this.#usingKeys = usingKeys;
    this.#spotlight = null;
    this.#host.requestUpdate();
  }

  #choose(cell: number): void {
    this.#drawn = null;
    this.#tap(cell);
  }

  #onTap = (cell: number, event: PointerEvent) => {
    this.#cursor = cell;
    // A mouse can hit a small cell; a finger needs a closer look first.
    const least = event.pointerType === 'mouse' ? TAPPABLE / 2 : TAPPABLE;
    if (this.#viewport.cellSize < least) this.#viewport.closeIn(cell);
    else this.#choose(cell);
    this.#afterInput(false);
  };

  #onKey = (event: KeyboardEvent) => {
    if (event.altKey || event.metaKey) return;
    const { columns, rows } = this.#viewport.grid;
    const next = cellAfterKey(event, this.#cursor, columns, rows);
    const { takeable, selected } = this.#scene;
    const home = homeIn(this.#scene);
    if (next !== null) this.#goTo(next);
    else if (event.ctrlKey) return;
    else if (isActivation(event)) this.#choose(this.#cursor);
    else if (letterOf(event) === 'H' && home !== undefined) this.#goHome(home);
    else if (letterOf(event) === 'N' && takeable.size > 0) {
      const cells = [...takeable];
      this.#goTo(cells.find((cell) => cell > this.#cursor) ?? cells[0]);
    } else if (event.key === 'Escape' && selected.size > 0) {
      for (const cell of [...selected]) this.#tap(cell);
    } else if (['+', '=', '-'].includes(event.key)) this.#zoom(event.key === '-' ? 0.5 : 2);
    else return;
    consume(event);
    this.#afterInput(true);
  };
}

mapCode.value = MapView;
