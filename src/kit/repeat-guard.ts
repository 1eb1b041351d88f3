// People tap twice. The first tap may put another control under the finger, or give the same one
// another meaning, and the second must not act on that.
import { consume, isActivation } from './grid/keys.js';

/** Presses this close in time and place are one gesture. Most systems allow a double click as long. */
const GESTURE_MS = 500;
const GESTURE_PX = 20;

const CONTROLS = 'button,a,label,select,summary,canvas,[data-cell]';

interface Press {
  readonly event: PointerEvent | KeyboardEvent;
  readonly control?: Element;
  /** What the control offered when it was pressed. Null once a repeat would mean something else. */
  offer: string | null;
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

function isNear(event: Press['event'], earlier: Press['event']): boolean {
  if ('key' in event || 'key' in earlier) return event.type === earlier.type;
  return Math.hypot(event.screenX - earlier.screenX, event.screenY - earlier.screenY) < GESTURE_PX;
}

const isRecent = (event: Event, { event: earlier }: Press) =>
  event.timeStamp - earlier.timeStamp < GESTURE_MS;

function onPress(event: Press['event']): void {
  const { last } = gesture;
  // A widget inside another hears the same event twice.
  if (!event.isTrusted || event === last?.event) return;
  if ('key' in event && !isActivation(event)) {
    gesture.last = undefined;
    return;
  }
  const control = (event.composedPath() as Partial<Element>[]).find((node) =>
    node.matches?.(CONTROLS),
  ) as Element | undefined;
  const offer = offerOf(control);
  const isIgnored =
    last !== undefined &&
    (isRecent(event, last) || ('key' in event && event.repeat)) &&
    isNear(event, last.event) &&
    (last.isIgnored || control !== last.control || offer !== last.offer);
  gesture.last = { event, control, offer, isIgnored };
  if (isIgnored && control && !isTyping(event)) consume(event);
}

const isTyping = (event: Event) =>
  'key' in event && (event.composedPath()[0] as Element).matches('input,textarea');

function onClick(event: Event): void {
  const { last } = gesture;
  const control = last?.control;
  if (!event.isTrusted || !control || !event.composedPath().includes(control)) return;
  // The computer's move, say, can also change a control while it is held down.
  const hasChanged = last.offer !== null && last.offer !== offerOf(control);
  if ((last.isIgnored || hasChanged) && isRecent(event, last)) consume(event);
}

/** Says that the press in hand did something that is never meant twice, such as making a move. */
export function spendPress(): void {
  if (gesture.last) gesture.last.offer = null;
}

/** Within `root`, a control that appears or changes under the finger ignores the rest of that gesture. */
export function guardRepeats(root: EventTarget): void {
  root.addEventListener('pointerdown', onPress as EventListener, true);
  root.addEventListener('keydown', onPress as EventListener, true);
  root.addEventListener('click', onClick, true);
  // A mouse that has left the spot has ended its gesture.
  root.addEventListener('pointermove', ((event: PointerEvent) => {
    const earlier = gesture.last?.event;
    if (earlier && !event.buttons && !('key' in earlier) && !isNear(event, earlier))
      gesture.last = undefined;
  }) as EventListener);
}
