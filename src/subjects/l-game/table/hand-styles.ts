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
  .misplaced,
  .raised {
    transition-duration: 0.15s;
  }
  .raised {
    opacity: 0.9;
    animation: arrive 0.1s 0.1s backwards;
  }
  /* A pale rim and a filled body lift it clear of whatever it covers. */
  .raised .body {
    fill-opacity: 0.6;
    stroke: #fff;
  }
  /* An L that has nowhere to go rattles, once the last move has landed. */
  .blocked path {
    animation: rattle 0.15s 0.45s 3;
  }
  @keyframes rattle {
    30% {
      rotate: 2deg;
    }
    70% {
      rotate: -2deg;
    }
  }
  .cross {
    stroke: var(--side);
    stroke-width: 7;
    animation: arrive 0.3s 0.4s backwards;
  }
  /* Three lines, so that the buttons below stay where they are. */
  .status {
    min-height: 5.2em;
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
