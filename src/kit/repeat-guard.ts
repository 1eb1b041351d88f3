// People tap twice. The first tap may put another control under the finger, or give the same one
// another meaning, and the second must not act on that. A key that is held down is much the same.
import { consume, isActivation } from './grid/keys.js';

/** Taps this close in time and place are one gesture. Most systems allow a double click as long. */
const GESTURE_MS = 500;
const GESTURE_PX = 20;

const CONTROLS = 'button,a,label,select,summary,canvas,[data-cell]';

type PressEvent = PointerEvent | KeyboardEvent;

interface Press {
  readonly event: PressEvent;
  readonly control?: Element;
  /** What the control offered. Null once a repeat would mean something else. */
  offer: string | null;
  /** Where the control was in the document. Null once we have scrolled it away. */
  place: string | null;
  readonly isIgnored: boolean;
}

// One for the page, since the second tap may land on another widget, from another script.
const home = globalThis as Record<symbol, { last?: Press } | undefined>;
const gesture = (home[Symbol.for('boardlets.gesture')] ??= {});

/** A cell or a switch shows its own state, and is still the same control when that changes. */
const offerOf = (control?: Element): string =>
  control?.matches('button:not([aria-pressed],[aria-expanded])')
    ? [control.textContent, control.getAttribute('aria-disabled')].join()
    : '';

function placeOf(control?: Element): string {
  const box = control?.getBoundingClientRect();
  return box ? [box.x, box.y + scrollY, box.width].map(Math.round).join() : '';
}

const isRecent = (event: Event, earlier: Event) => event.timeStamp - earlier.timeStamp < GESTURE_MS;

const isNear = (event: PointerEvent, earlier: PressEvent) =>
  !('key' in earlier) &&
  Math.hypot(event.screenX - earlier.screenX, event.screenY - earlier.screenY) < GESTURE_PX;

/** True if this press goes on from the last, but would not do again what that one did. */
function isStray(event: PressEvent, control: Element | undefined, last: Press): boolean {
  const isKey = 'key' in event;
  if (!(isKey ? event.repeat : isRecent(event, last.event) && isNear(event, last.event)))
    return false;
  if (last.isIgnored) return true;
  if (control === last.control) return offerOf(control) !== last.offer;
  // If the first control has stayed put, this one was beside it all along.
  return isKey || placeOf(last.control) !== last.place;
}

function onPress(event: PressEvent): void {
  const { last } = gesture;
  // A widget inside another hears the same event twice.
  if (!event.isTrusted || event === last?.event) return;
  const path = event.composedPath() as Partial<Element>[];
  if ('key' in event && (!isActivation(event) || path[0].matches?.('input,textarea'))) return;
  const control = path.find((node) => node.matches?.(CONTROLS)) as Element | undefined;
  const isIgnored = last !== undefined && isStray(event, control, last);
  gesture.last = { event, control, offer: offerOf(control), place: placeOf(control), isIgnored };
  if (isIgnored && control) consume(event);
}

function onClick(event: Event): void {
  const { last } = gesture;
  const control = last?.control;
  if (!event.isTrusted || !control || !event.composedPath().includes(control)) return;
  // The computer's move, say, can also change a control while it is held down.
  const hasChanged = last.offer !== null && last.offer !== offerOf(control);
  if ((last.isIgnored || hasChanged) && isRecent(event, last.event)) consume(event);
}

/** A mouse that has left the spot has ended its gesture. */
function onMove(event: PointerEvent): void {
  if (gesture.last && !event.buttons && !isNear(event, gesture.last.event))
    gesture.last = undefined;
}

/** Says that the press in hand did something that is never meant twice, such as making a move. */
export function spendPress(): void {
  if (gesture.last) gesture.last.offer = null;
}

/** Scrolls in answer to a press. Whatever that brings under the finger is not pressed in turn. */
export function reveal(element?: Element | null, block: ScrollLogicalPosition = 'nearest'): void {
  const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  if (gesture.last && (top < 0 || bottom > innerHeight)) gesture.last.place = null;
  element?.scrollIntoView({ block });
}

/** Within `root`, a control that appears or changes under the finger ignores the rest of that gesture. */
export function guardRepeats(root: EventTarget): void {
  root.addEventListener('pointerdown', onPress as EventListener, true);
  root.addEventListener('keydown', onPress as EventListener, true);
  root.addEventListener('click', onClick, true);
  root.addEventListener('pointermove', onMove as EventListener);
}
