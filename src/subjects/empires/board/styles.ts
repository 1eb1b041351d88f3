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
