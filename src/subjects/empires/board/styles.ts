import { css } from 'lit';

export const styles = css`
  .commentary {
    --caption: 4.4em;
  }
  .status {
    align-content: center;
    /* Room for a line from each player, or for a hint, so that the buttons below it stay put. */
    min-height: max(6.9em, var(--players, 0) * 1.15em + 2em);
    padding-block: 0.3em;
    line-height: 1.3;
  }
  .lead {
    font-size: 0.92em;
  }
  .deed .token {
    width: 1.15em;
    height: 1.15em;
  }
  .loss {
    font-weight: 700;
  }
  /* Room for both of the hint's labels. */
  .tools .strip .button {
    min-width: 4.2em;
  }
  .tools .quiet {
    min-height: calc(max(2.5em, 44px) + 0.3em);
    border: 0;
  }
  .offered .quiet .button[aria-expanded] {
    padding-inline: 0.7em;
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, transparent);
    font-weight: 700;
  }
  .corner {
    fill: var(--side, var(--boardlets-card, #fffdf8));
    stroke: #fff;
    stroke-width: 1.5;
    stroke-linejoin: round;
    transform-box: fill-box;
    transform-origin: 100% 0;
    animation: peel 0.5s ease-out;
  }
  .lost .corner {
    --cover: 2;
    animation-duration: 0.9s;
  }
  @keyframes peel {
    from {
      transform: scale(var(--cover, 3.5));
    }
  }
  .victory {
    fill: none;
    stroke: var(--boardlets-takeable, #f5b400);
    stroke-width: 6;
    stroke-linejoin: round;
    stroke-dasharray: 1;
    animation: encircle 1.2s ease-in-out;
  }
  @keyframes encircle {
    from {
      stroke-dashoffset: 1;
    }
  }
  .tally {
    display: grid;
    gap: 0.2em;
  }
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    padding: 0.75em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .member {
    display: grid;
    grid-template-columns: 1fr 4.5em 3em;
    align-items: center;
    gap: 0.5em;
    margin-top: 0.25em;
    font-size: var(--compact);
  }
  .member > span {
    text-align: end;
  }
  .member input[type='number']:disabled {
    visibility: hidden;
  }
  .crowd-controls {
    display: grid;
    grid-template-columns: 1fr 5.5em;
    gap: 0.75em;
  }
  .field > input[type='range'] {
    margin: 0;
    padding: 0;
    border: 0;
  }
  .scores {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
    font-size: min(1em, max(0.8em, 16px));
    color: inherit;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
  }
  .scores th,
  .scores td {
    padding: 0.15em 0.4em;
    border-bottom: 1px solid var(--line);
    font-weight: inherit;
    text-align: end;
  }
  .scores th:first-child {
    text-align: start;
  }
  .scores thead,
  .scores small {
    font-size: 0.78em;
  }
  .scores small {
    display: block;
    opacity: 0.8;
  }
  .scores button {
    width: 100%;
    text-align: start;
  }
  .scores button span {
    text-decoration: underline;
  }
  .scores [aria-current='true'] {
    background: var(--wash);
  }
  /* WebKit draws no shadow on a table row. */
  .scores [aria-current='true'] > :first-child {
    box-shadow: inset 0.2em 0 currentColor;
  }
  [dir='rtl'] .scores [aria-current='true'] > :first-child {
    box-shadow: inset -0.2em 0 currentColor;
  }
  .chart {
    flex: 1 1 17em;
    max-width: 26em;
    margin: 0;
  }
  .chart svg {
    display: block;
    overflow: visible;
  }
  .series {
    fill: none;
    stroke: color-mix(in oklab, var(--side) 82%, currentColor);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .axis {
    stroke: var(--line);
  }
  .moves {
    grid-template-columns: repeat(auto-fill, minmax(14em, 1fr));
  }
`;
