// Pages bind shortcuts to any key event and swipes to any pointer event. So whatever a widget
// handles is kept from the page whole, from the press to the release.
import { isActivation } from './grid/keys.js';

const FIELDS = 'input,textarea,select';
/** A press on one of these may become a drag. Any other is the page's to take as a swipe. */
const MOVABLE = `[data-touch],${FIELDS}`;

// These are for all widgets, since a press may pass the focus to another.
/** The keys that are down, and that the page did not hear go down. */
const keptKeys = new Set<string>();
let isPointerKept = false;

/** True if an event began on one of the root's own controls, and not in the author's prose. */
const isOn = ({ target, currentTarget }: Event, selector: string) =>
  (target as Element).closest(selector)?.getRootNode() === currentTarget;

const isForControl = (event: KeyboardEvent) =>
  isOn(event, FIELDS)
    ? event.key !== 'Tab' && event.key !== 'Escape'
    : isActivation(event) && isOn(event, 'button,summary,a');

/** Keeps the keys of fields and buttons, any key that was given to `consume()`, and drags. */
export function keepInput(root: EventTarget): void {
  function keep(types: string, isKept: (event: KeyboardEvent & PointerEvent) => unknown): void {
    const listener = (event: Event) => {
      if (isKept(event as KeyboardEvent & PointerEvent)) event.stopPropagation();
    };
    for (const type of types.split(' ')) root.addEventListener(type, listener, { passive: true });
  }

  // A key counts as kept on its way in, until it is seen on its way out.
  root.addEventListener('keydown', (event) => keptKeys.add((event as KeyboardEvent).code), true);
  keep('keydown', (event) => {
    const isKept = isForControl(event);
    if (!isKept) keptKeys.delete(event.code);
    return isKept;
  });
  keep('keypress', ({ code }) => keptKeys.has(code));
  keep('keyup', ({ code }) => keptKeys.delete(code));

  keep('pointerdown', (event) => (isPointerKept = isOn(event, MOVABLE)));
  // Once the mouse moves freely, a later drag over the widget is the page's own.
  keep('pointermove', ({ buttons }) => (isPointerKept &&= buttons > 0));
  keep('pointerup pointercancel touchstart touchmove touchend touchcancel', () => isPointerKept);
}
