import { css } from 'lit';

export const styles = css`
  .sketch {
    pointer-events: none;
    animation: arrive 0.3s;
  }
  /* Each colour has a stroke of its own, for paper and for eyes that cannot tell them apart. */
  .in-green {
    --ink: #0e9f4f;
  }
  .in-red {
    --ink: #e8282b;
    --dashes: calc(16 * var(--unit)) calc(12 * var(--unit));
  }
  .in-blue {
    --ink: #1a7ff0;
    --dashes: 0 calc(12 * var(--unit));
  }
  .in-yellow {
    --ink: #e09b00;
    --dashes: calc(26 * var(--unit)) calc(12 * var(--unit)) 0 calc(12 * var(--unit));
  }
  .sketch .rim {
    fill: none;
    stroke: #fff;
    stroke-width: calc(11 * var(--unit));
    opacity: 0.9;
  }
  .sketch .tint {
    fill: var(--ink);
    fill-opacity: 0.28;
    stroke: var(--ink);
    stroke-width: calc(7 * var(--unit));
    stroke-dasharray: var(--dashes, none);
    stroke-linecap: round;
  }
  .pointer {
    fill: var(--ink);
    stroke: #fff;
    stroke-width: 6;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .remark {
    font-size: 0.9em;
  }
  .remark span:not(:empty) {
    display: block;
    padding-inline-start: 0.75em;
    border-inline-start: 0.25em solid var(--line);
  }
  /* Room is kept for a remark as it is for the notes, so that Next stays under the finger. */
  .remark.engine {
    min-height: 5.6em;
  }
  .in-variation ~ * .room {
    margin-top: 1.8em;
  }
  .annotated ~ * .room {
    margin-top: 5.6em;
  }
  .lines-of-play {
    max-height: 14em;
  }
  .variation {
    grid-column: 1/-1;
    margin: 0.15em 0 0.25em 0.6em;
    padding-inline-start: 0.3em;
    border-inline-start: 2px solid var(--line);
  }
  .variation ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10em, 1fr));
    margin: 0;
    padding: 0;
    list-style: none;
  }
  /* Pictures run on like words, and a box does the work of the parentheses. */
  .lines-of-play.pictures,
  .pictures .variation ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.15em;
  }
  .lines-of-play.pictures {
    max-height: 21em;
  }
  .lines-of-play.pictures button {
    width: 4.5em;
  }
  .pictures .variation {
    margin: 0;
    padding: 0.1em;
    border: 1px dashed color-mix(in srgb, currentColor 45%, transparent);
    border-radius: var(--radius);
    background: var(--wash);
  }
  .verdict {
    padding: 0 0.3em;
    border-radius: 0.5em;
    background: color-mix(in srgb, var(--edge) 75%, #000);
    color: #fff;
    font-size: 0.9em;
    line-height: 1.3;
  }
  .pictures .verdict {
    margin-inline-start: auto;
  }
  [part='link'] input {
    width: 100%;
    min-height: 2.4em;
    padding: 0 0.5em;
    border: 1px solid color-mix(in srgb, currentColor 55%, transparent);
    border-radius: calc(var(--radius) * 0.7);
    background: none;
    color: inherit;
    font: inherit;
  }
  :host,
  [part='link'],
  [part='review'],
  .reviewing {
    scroll-margin: 0.5em;
  }
  [part='news']:focus-visible {
    outline: none;
  }
`;
