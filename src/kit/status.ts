import { html, type TemplateResult } from 'lit';
import { paragraph } from './views.js';

/** The box that says what to do next. It is spoken whenever it changes, unless `live` is false. */
export const status = (
  content: unknown,
  { complaint = false, live = true, final = false } = {},
): TemplateResult =>
  html`<div
    part="status"
    class="status ${complaint ? 'complaint' : final ? 'final' : ''}"
    ?data-say=${live}
  >
    ${typeof content === 'string' ? paragraph(content) : content}
  </div>`;
