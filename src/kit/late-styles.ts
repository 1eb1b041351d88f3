import type { CSSResultOrNative, ReactiveElement } from 'lit';
import { adoptSheets } from './adoption.js';

/** Adds styles that come with code on demand, for this element and every later one of its class. */
export function addStyles(host: ReactiveElement, style: CSSResultOrNative): void {
  const { elementStyles } = host.constructor as typeof ReactiveElement;
  if (!elementStyles.includes(style)) elementStyles.push(style);
  adoptSheets(host);
}
