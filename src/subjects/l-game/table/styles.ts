import { css } from 'lit';

export const tableStyles = css`
  .table {
    position: relative;
    flex: 1 1 17em;
    max-width: var(--boardlets-board-size, 21em);
    margin-inline: auto;
    width: 100%;
  }
  .table .grid {
    position: absolute;
    inset: 6.05% 0.93% 0.93% 6.05%;
  }
  .art {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .small {
    max-width: 192px;
  }
  .art text {
    fill: currentColor;
    opacity: 0.75;
    font-size: 19px;
    text-anchor: middle;
  }
  .paper {
    fill: var(--cell);
    stroke: color-mix(in srgb, currentColor 62%, transparent);
    stroke-width: 3;
  }
  .lines {
    stroke: var(--line);
    stroke-width: 2;
  }
  .small .lines,
  .small .paper {
    stroke-width: 4;
  }
  .red {
    --side: var(--boardlets-red, color-mix(in oklab, #e03a2a 88%, currentColor));
  }
  .blue {
    --side: var(--boardlets-blue, color-mix(in oklab, #2a6bd0 84%, currentColor));
  }
  .piece {
    fill: var(--side);
    stroke: var(--side);
    stroke-width: 6;
    transition:
      transform 0.35s ease,
      opacity 0.2s;
  }
  .red .body {
    fill-opacity: 0.16;
  }
  .hatch {
    stroke-linecap: butt;
  }
  .small .disc {
    stroke-width: 8;
  }
  .small .piece {
    stroke-width: 8;
  }
  .disc {
    fill: var(--boardlets-disc, #16161a);
    stroke: color-mix(in srgb, currentColor 80%, transparent);
    stroke-width: 3;
    transition: transform 0.3s 0.1s ease;
  }
  .outline,
  .arrow {
    fill: none;
    stroke: var(--side, currentColor);
  }
  .outline {
    stroke-width: 3;
    stroke-dasharray: 1 8;
    opacity: 0.7;
  }
  .ghost {
    fill: var(--side);
    fill-opacity: 0.13;
    stroke-dasharray: 7 9;
  }
  .arrow {
    stroke-width: 9;
  }
  @media (forced-colors: active) {
    .red,
    .blue {
      --side: CanvasText;
    }
  }
`;
