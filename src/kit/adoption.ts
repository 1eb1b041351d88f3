// Keeps an element styled and working in whichever document the page puts it.
import type { CSSResultOrNative, ReactiveElement } from 'lit';
import type { Host } from './host.js';

/**
 * Always true, but Dark Reader leaves alone whatever starts as a rule for print. Our colours already
 * follow the page's text, and its own would make cards unreadable and all the players grey.
 */
const UNRECOLOURED = '@media print,not print';

/** A sheet serves only the document whose window made it. */
const sheets = new WeakMap<Window, Map<CSSResultOrNative, CSSStyleSheet>>();

function sheetFor(style: CSSResultOrNative, view: typeof window): CSSStyleSheet | [] {
  if (!('cssText' in style)) return view === window ? style : [];
  const made = sheets.get(view) ?? new Map<CSSResultOrNative, CSSStyleSheet>();
  let sheet = made.get(style);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(`${UNRECOLOURED}{${style.cssText}}`);
    sheets.set(view, made.set(style, sheet));
  }
  return sheet;
}

/** Gives an element's shadow root its styles, as is needed again in each document that it enters. */
export function adoptSheets(
  host: Host,
  styles = (host.constructor as typeof ReactiveElement).elementStyles,
  root = host.renderRoot as ShadowRoot | undefined,
): void {
  const view = host.ownerDocument.defaultView;
  if (root && view) root.adoptedStyleSheets = styles.flatMap((style) => sheetFor(style, view));
}

/** Lit's own way throws in any document but the script's. */
export function createStyledRoot(host: ReactiveElement): ShadowRoot {
  const { shadowRootOptions, elementStyles } = host.constructor as typeof ReactiveElement;
  const root = host.shadowRoot ?? host.attachShadow(shadowRootOptions);
  adoptSheets(host, elementStyles, root);
  return root;
}

/** Makes an element itself again after a move to another document, where Firefox takes its class away. */
export function settleIn(host: ReactiveElement): void {
  const own = customElements.get(host.localName);
  if (own) Object.setPrototypeOf(host, own.prototype as object);
  adoptSheets(host);
}
