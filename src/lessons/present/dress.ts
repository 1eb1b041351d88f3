import { css, type CSSResult } from 'lit';
import { teachingAids } from '../../kit/classroom/aids.js';
import { addStyles } from '../../kit/late-styles.js';
import { isWidget } from '../classroom/widgets.js';
import type { Slide } from './slides.js';

const sheets = new Map<string, CSSResult>();

/** An upright phone keeps a widget's own layout. */
function sheetFor(tag: string): CSSResult {
  const sheet =
    sheets.get(tag) ??
    css`
      :host([data-presented]) {
        margin: 0 !important;
        padding: 0 !important;
        border: 0 !important;
        background: none !important;
      }
      :host([data-presented]) .frame {
        max-width: none;
      }
      :host([data-presented]) :is(.keys, .moves) {
        display: none;
      }
      /* A verdict's sentences run on, to leave the height to the board. */
      :host([data-presented]) [part='feedback'] {
        display: block;
      }
      :host([data-presented]) [part='feedback'] > :is(p, .label) {
        display: inline;
        margin-inline-end: 0.3em;
      }
      :host([data-presented]) [part='feedback'] .icon {
        margin-inline-end: 0.2em;
        vertical-align: -0.25em;
      }
      @media (min-width: 600px) {
        ${teachingAids.get(tag)?.styles ?? css``}
      }
      :host([data-presented='beside']) :is(.prompt, .words, .choices, .panel) {
        display: none;
      }
      :host([data-presented='beside']) :is([part='frame'], .scene) {
        display: block;
      }
    `;
  sheets.set(tag, sheet);
  return sheet;
}

/** Readies a slide's elements for the projector, and gives a function that undoes it. */
export function dress({ widgets, beside, others = [] }: Slide): () => void {
  const loaded = (beside ? [beside] : widgets).filter(isWidget);
  const mark = (isOn: boolean) => {
    for (const widget of loaded) {
      if (isOn) widget.setAttribute('data-presented', beside ? 'beside' : '');
      else widget.removeAttribute('data-presented');
      widget.requestUpdate();
    }
  };
  for (const widget of loaded) addStyles(widget, sheetFor(widget.localName));
  mark(true);
  const displays = others.map(({ style }) => style.display);
  for (const { style } of others) style.setProperty('display', 'none', 'important');
  return () => {
    mark(false);
    others.forEach(({ style }, index) => style.setProperty('display', displays[index]));
  };
}
