import { css } from 'lit';

export const tableStyles = css`
  .frame {
    max-width: 54em;
  }
  .card-table {
    position: relative;
    flex: 2.5 1 min(22em, var(--widest));
    max-width: var(--boardlets-board-size, var(--widest));
    min-width: 0;
  }
  .card-table .grid {
    position: absolute;
    inset: var(--top) 0 0 var(--left);
  }
  .tappable {
    cursor: pointer;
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
    shape-rendering: crispEdges;
  }
  .owned .ground {
    fill: var(--side);
    fill-opacity: 0.4;
  }
  .face {
    --paper: var(--boardlets-card, #fffdf8);
    fill: var(--paper);
    stroke: #0004;
  }
  .owned .face {
    fill: color-mix(in srgb, var(--side) 13%, var(--paper));
  }
  /* An owned card is tinted already, and fading it too would leave its text too faint. */
  .beyond:not(.owned) {
    opacity: 0.84;
  }
  .ink {
    fill: #1c1c22;
  }
  .ink.hearts,
  .ink.diamonds {
    fill: var(--worksheet-ink, #c4162a);
  }
  .ink.joker {
    fill: var(--worksheet-ink, #6a3cc0);
  }
  .worth {
    fill: #4a4a55;
  }
  .back {
    fill: var(--boardlets-card-back, #41598c);
  }
  .pattern {
    fill: none;
    stroke: #fff9;
    stroke-width: 1.5;
  }
  .banner {
    fill: var(--side);
  }
  .emblem {
    fill: #fff;
  }
  .territory,
  .series {
    fill: none;
    stroke: color-mix(in oklab, var(--side) 82%, currentColor);
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .ring {
    fill: none;
    stroke: var(--boardlets-takeable, #f5b400);
    stroke-width: 5;
  }
  /* A stroke, because WebKit ignores CSS filters on the shapes within an SVG. */
  .ring-edge {
    fill: none;
    stroke: #000a;
    stroke-width: 7;
  }
  .token {
    flex: none;
    width: 1.5em;
    height: 1.5em;
  }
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
  .map .button {
    flex-direction: row;
    gap: 0.3em;
    min-height: 2.2em;
  }
  .detail {
    font-size: 0.875em;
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
  .who {
    display: flex;
    align-items: center;
    gap: 0.45em;
  }
`;
