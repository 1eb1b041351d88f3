import { css } from 'lit';

export const mapStyles = css`
  .map {
    flex: 2.5 1 26em;
    min-width: 0;
    padding-top: 18px;
  }
  .pane {
    position: relative;
    width: 100%;
    max-height: 540px;
    border-radius: 0.25em;
    background: var(--wash);
    box-shadow: 0 0 0 1px var(--line);
    touch-action: pan-x pan-y;
    user-select: none;
    cursor: pointer;
  }
  .pane > * {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  .rulers {
    overflow: visible;
    fill: currentColor;
    dominant-baseline: central;
    pointer-events: none;
  }
  /* Each button has a slot of its own, so that none slides under the finger when another goes. */
  .map-bar {
    display: grid;
    grid-template: minmax(44px, auto) / 1fr repeat(3, 44px);
    align-items: center;
  }
  .map-bar .button {
    width: 44px;
    min-height: 44px;
    padding: 0;
    border: 0;
    gap: 0;
    font-size: 18px;
  }
  .map-bar span {
    font-size: 0;
  }
  .columns:has(.map) {
    container-type: inline-size;
    contain-intrinsic-width: 45em;
  }
  /* Here the panel wraps below the map, and both must fit on a low screen. */
  @container (width < 44.5em) {
    .pane {
      max-height: max(240px, 590px - 13em);
    }
  }
`;
