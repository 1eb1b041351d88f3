import { css } from 'lit';

export const cardStyles = css`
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
`;
