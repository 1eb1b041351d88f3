import { css } from 'lit';

export const mapStyles = css`
  .map {
    flex: 2.5 1 26em;
    min-width: 0;
    display: grid;
    gap: 0.3em;
  }
  .pane {
    position: relative;
    border-radius: 0.25em;
    background: var(--wash);
    box-shadow: 0 0 0 1px var(--line);
    touch-action: manipulation;
    cursor: pointer;
  }
  .pane.zoomed {
    touch-action: pinch-zoom;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
`;
