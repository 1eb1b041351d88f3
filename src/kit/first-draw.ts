import type { ReactiveController, ReactiveElement } from 'lit';
import { widgetAround } from './tags.js';

type Host = ReactiveElement & { performUpdate(): void };

/** The widgets that are yet to be drawn, and those of them that the reader is nearing. */
const waiting = new Map<Element, FirstDraw>();
const near = new Set<Element>();
let observer: IntersectionObserver | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function drawNext(): void {
  const [next] = near.size > 0 ? near : waiting.keys();
  timer = setTimeout(drawNext);
  waiting.get(next)?.draw();
}

function drawAll(): void {
  for (const each of waiting.values()) each.draw();
}

function noteNear(entries: IntersectionObserverEntry[]): void {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting && waiting.has(target)) near.add(target);
  }
}

function isOnScreen(element: Element): boolean {
  // A widget in a set has no place on the page until the set has been drawn.
  (widgetAround(element) as Partial<Host> | null)?.performUpdate?.();
  const box = element.getClientRects().item(0);
  return box !== null && box.top < innerHeight && box.bottom >= 0;
}

/**
 * Decides when a widget is first drawn: at once if it is on screen, and otherwise in a task of its
 * own, nearest first. None waits for a scroll, since screen readers and Tab do not scroll first.
 */
export class FirstDraw implements ReactiveController {
  #host: Host;
  #isDue = false;

  constructor(host: ReactiveElement) {
    this.#host = host as Host;
    host.addController(this);
  }

  /** True if the widget may draw now. Otherwise it joins the queue. */
  ask(): boolean {
    const host = this.#host;
    if (this.#isDue || waiting.has(host) || !host.isConnected) return this.#isDue;
    if (isOnScreen(host)) return (this.#isDue = true);
    if (waiting.size === 0) {
      timer = setTimeout(drawNext);
      addEventListener('beforeprint', drawAll);
    }
    waiting.set(host, this);
    (observer ??= new IntersectionObserver(noteNear, { rootMargin: '100%' })).observe(host);
    return false;
  }

  /** Lets the widget's next update draw it. */
  hurry(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    this.hostDisconnected();
    this.#host.requestUpdate();
  }

  draw(): void {
    this.hurry();
    this.#host.performUpdate();
  }

  hostDisconnected(): void {
    if (!waiting.delete(this.#host)) return;
    near.delete(this.#host);
    observer?.unobserve(this.#host);
    if (waiting.size > 0) return;
    observer?.disconnect();
    clearTimeout(timer);
    removeEventListener('beforeprint', drawAll);
  }
}
