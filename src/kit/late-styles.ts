import type { CSSResultOrNative, ReactiveElement } from 'lit';
import { adoptSheets } from './adoption.js';
import type { Host } from './host.js';

/** Adds styles that come with code on demand, for this element and every later one of its class. */
export function addStyles(host: Host, style: CSSResultOrNative): void {
  const { elementStyles } = host.constructor as typeof ReactiveElement;
  if (!elementStyles.includes(style)) elementStyles.push(style);
  adoptSheets(host);
}
