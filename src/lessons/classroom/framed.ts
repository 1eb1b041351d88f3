import { html } from 'lit';
import type { Widget } from '../../kit/widget.js';

/** A box like the widget's own, which the page's text styles do not reach. */
export const framed = (host: Widget, content: unknown, look = 'screen-only'): unknown =>
  html`<div
    class="frame classroom ${look}"
    lang=${host.localizer.translate.lang}
    dir=${host.localizer.translate.dir}
  >
    ${content}
  </div>`;
