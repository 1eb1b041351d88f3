import { css } from 'lit';

export const styles = css`
  .status {
    align-content: center;
    min-height: 6.4em;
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
    grid-template-columns: 1fr 5em;
    gap: 0.5em;
    margin-top: 0.25em;
  }
  .member input[type='number']:disabled {
    opacity: 0.3;
  }
  .map-controls {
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
    color: inherit;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
  }
  .scores th,
  .scores td {
    padding: 0.25em 0.4em;
    border-bottom: 1px solid var(--line);
    font-weight: inherit;
    text-align: right;
  }
  .scores th:first-child {
    text-align: left;
  }
  .scores thead,
  .scores small {
    font-size: 0.78em;
  }
  .scores small {
    display: block;
    opacity: 0.8;
  }
  .scores [aria-current='true'] {
    background: var(--wash);
  }
  /* WebKit draws no shadow on a table row. */
  .scores [aria-current='true'] > :first-child {
    box-shadow: inset 0.2em 0 currentColor;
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
  .chart .series {
    stroke-width: 2;
  }
  .axis {
    stroke: var(--line);
  }
  .moves {
    grid-template-columns: repeat(auto-fill, minmax(14em, 1fr));
  }
`;
