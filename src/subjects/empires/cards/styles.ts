import { css } from 'lit';

export const cardStyles = css`
  /* It fits a laptop's height. Where the panel must go below it, it is lower, to leave that room. */
  .card-table {
    --tallest: clamp(var(--stacked, 350px), (100% - 40.5em) * 999, 520px);
    position: relative;
    flex: 2.5 1 min(22em, var(--widest));
    max-width: var(
      --boardlets-board-size,
      min(var(--widest) * var(--zoom, 1), var(--shape) * var(--tallest))
    );
    min-width: 0;
  }
  .card-table .grid {
    position: absolute;
    inset: var(--top) 0 0 var(--left);
  }
  .cards {
    display: block;
    width: 100%;
    overflow: visible;
  }
  svg text {
    text-anchor: middle;
    font-weight: 700;
  }
  .coordinates text {
    fill: currentColor;
    font-weight: 400;
    opacity: 0.75;
  }
  .ground {
    fill: var(--cell);
  }
  .card,
  .chosen {
    fill: #1c1c22;
  }
  .face {
    fill: var(--boardlets-card, #fffdf8);
    stroke: #0003;
  }
  .beyond {
    opacity: 0.84;
  }
  .card .index {
    font-size: 14px;
    font-weight: 400;
    text-anchor: start;
  }
  :is(.hearts, .diamonds) path {
    fill: var(--worksheet-ink, #c4162a);
  }
  .back {
    fill: var(--boardlets-card-back, #aab4c8);
  }
  .banner,
  .territory {
    fill: var(--side);
  }
  .territory {
    stroke: var(--side);
    stroke-width: 8;
    stroke-linejoin: round;
  }
  .owned,
  .emblem {
    fill: #fff;
  }
  .owned .face {
    stroke: #ffffff26;
  }
  .owned:not(.capital) path {
    opacity: 0.6;
  }
  .ring,
  .ring-edge,
  .chosen rect {
    fill: none;
    stroke: var(--boardlets-takeable, #f5b400);
    stroke-width: 4;
  }
  /* A stroke, because WebKit ignores CSS filters on the shapes within an SVG. */
  .ring-edge {
    stroke: #000a;
    stroke-width: 6;
  }
  .chosen :is(rect, circle) {
    stroke: #fff;
    stroke-width: 2;
  }
  .chosen circle {
    fill: #fff;
  }
  .token {
    flex: none;
    width: 1.5em;
    height: 1.5em;
  }
  /* Solid empires would be one black mass on paper. */
  @media print {
    .territory,
    .owned .face {
      fill-opacity: 0.1;
      stroke: var(--side);
      stroke-width: 3;
    }
    .cards .owned .face {
      display: none;
    }
    .owned,
    .owned .emblem {
      fill: #000;
    }
  }
`;
