import { css } from 'lit';

export const styles = css`
  .projector {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    margin: 0;
    padding: 0;
    border: 0;
    color: inherit;
    overflow: hidden;
  }
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 1.5vmin;
    box-sizing: border-box;
    height: 100%;
    padding: 2vmin 2.5vmin 1.5vmin;
    outline: none;
  }
  .screen.dark {
    filter: brightness(0);
  }
  /* A mouse that lies idle over a choice would put that on the board. */
  .idle .view {
    pointer-events: none;
  }
  .screen.idle {
    cursor: none;
  }
  .view {
    position: relative;
  }
  .view.scrolls {
    overflow: hidden auto;
  }
  .slide {
    --boardlets-font-size: 16px;
    /* It is scaled from this corner, whichever way the page runs. */
    position: absolute;
    left: 0;
    display: flow-root;
    font-size: 19px;
    line-height: 1.35;
    transform-origin: 0 0;
  }
  @media (min-width: 600px) {
    .slide.split {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      align-items: center;
      gap: 1em;
      font-size: 17px;
    }
  }
  /* The page's own layout for a lesson is of no use here. */
  .slide > div > ::slotted(*) {
    --boardlets-font-size: 16px !important;
    position: static !important;
    float: none !important;
    max-width: none !important;
  }
  .slide > div > ::slotted(:not([data-presented])) {
    margin: 0.3em 0 !important;
  }
  .slide > div > ::slotted(:not(img, svg, video)) {
    width: auto !important;
  }
  .frame.lectern {
    gap: 0.4em;
    max-width: none;
    margin: 0;
    font-size: clamp(14px, min(2.2vh, 1.5vw), 44px);
  }
  .deck {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
    min-height: max(2.4em, 44px);
  }
  .deck .button {
    min-height: max(2.3em, 44px);
  }
  .deck .primary {
    flex-grow: 0;
    min-width: 7em;
  }
  .deck .apart {
    margin-inline-start: auto;
  }
  .deck .number {
    margin-inline-end: 0.6em;
    font-variant-numeric: tabular-nums;
  }
  .votes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    font-size: 1.7em;
  }
  .vote {
    --bar: color-mix(in srgb, var(--edge, var(--accent)) 26%, transparent);
    flex: 1 1 6.5em;
    display: flex;
    align-items: center;
    padding-inline-start: 0.5em;
    border: 2px solid var(--edge, var(--line));
    border-radius: 0.35em;
    background: linear-gradient(90deg, var(--bar) var(--share), transparent 0);
    animation: none;
  }
  .vote strong {
    display: flex;
    align-items: center;
    gap: 0.2em;
    margin-inline-end: auto;
  }
  .vote strong .icon {
    color: var(--edge);
    stroke-width: 3;
  }
  .vote button {
    display: grid;
    place-items: center;
    width: max(2.2em, 44px);
    height: max(2.2em, 44px);
    font-size: 0.7em;
  }
  .vote input,
  .total input {
    width: 2em;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 700;
    text-align: center;
  }
  .moral {
    flex: 1 1 6em;
    padding-inline-start: 0.3em;
    font-size: 1.25em;
    line-height: 1.15;
  }
  .total {
    font-size: 1.7em;
    font-weight: 700;
    line-height: 1;
  }
  .total input {
    width: 3em;
    border: 2px solid;
    border-radius: 0.2em;
  }
  .teams {
    display: grid;
    gap: 0.5em;
  }
`;
