import { css } from 'lit';
import { touchStyles } from '../../../kit/grid/gesture.js';

/** For a table that is played on. They go after `tableStyles`. */
export const handStyles = css`
  ${touchStyles}
  .halo,
  .mark {
    fill: none;
    stroke: currentColor;
  }
  .badge {
    flex: none;
    width: 0.8em;
    aspect-ratio: 2/3;
  }
  .badge .body {
    stroke-width: 22;
  }
  .piece.tracing {
    opacity: 0.14;
  }
  .piece.misplaced {
    opacity: 0.5;
    transition-duration: 0.15s;
  }
  .piece.discs {
    transition-duration: 0.2s;
  }
  .disc circle {
    transition: scale 0.15s;
  }
  .lifted circle {
    scale: 1.2;
  }
  .traced,
  .target {
    fill: var(--side);
  }
  .target {
    stroke: #fff;
    stroke-width: 3;
  }
  .traced {
    opacity: 0.8;
  }
  .halo {
    stroke: var(--accent);
    stroke-width: 5;
  }
  .mark {
    stroke-width: 5;
    stroke-dasharray: 12 11;
  }
  .suggested {
    stroke: color-mix(in oklab, var(--right) 80%, currentColor);
    stroke-width: 6;
    opacity: 1;
  }
  .outline.suggested {
    stroke-dasharray: 12 12;
  }
  @media print {
    .target,
    .halo {
      display: none;
    }
  }
`;
