import { css } from 'lit';

export const styles = css`
  .frame {
    max-width: none;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 2em;
  }
  .progress {
    flex: 1 1 19em;
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.3em;
    font-size: 0.9em;
  }
  .bar {
    grid-column: 1 / -1;
    border-radius: 1em;
    background: var(--line);
    overflow: hidden;
  }
  .bar div {
    height: 0.4em;
    background: var(--right);
    transition: width 0.4s;
  }
  @media (forced-colors: active) {
    .bar {
      border: 1px solid;
    }
    .bar div {
      background: CanvasText;
    }
  }
  .stops {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
  }
  .stop {
    display: grid;
    place-items: center;
    width: 2.15em;
    height: 2.15em;
    border-color: var(--line);
    border-radius: 50%;
  }
  .stop.solved {
    border-color: var(--right);
    background: color-mix(in srgb, var(--right) 18%, transparent);
  }
  .stop[aria-current='step'] {
    border: 3px solid var(--accent);
    font-weight: 700;
  }
  .solved .icon,
  .right {
    animation: pop 0.4s;
  }
  @keyframes pop {
    from {
      scale: 0;
    }
  }
  /* At the far end, so that it stays put as the button before it comes and goes. */
  .apart {
    margin-inline-start: auto;
  }

  .step {
    display: flow-root;
    outline: none;
  }
  .button {
    scroll-margin: 0.5em;
  }
  .results {
    display: grid;
    gap: 0.5em;
    margin-top: 1em;
  }
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5em;
  }
  .name {
    width: 60%;
    border-bottom: 1px solid;
  }
  @media screen {
    .turner {
      margin-top: 1em;
    }
    .step.away {
      display: none;
    }
  }
  @media print {
    :host {
      color: #000;
      --worksheet-ink: #222;
      --boardlets-red: #000;
      --boardlets-blue: #555;
      --boardlets-cell: transparent;
      --boardlets-accent: #000;
      --boardlets-card: #fff;
      --boardlets-card-back: #777;
      --boardlets-takeable: #000;
    }
    .step {
      break-inside: avoid;
    }
    .step.numbered {
      --boardlets-font-size: 12px;
      margin-top: 1em;
      border-top: 1px solid;
    }
    .step.bare {
      display: inline-block;
      width: 48%;
      margin-inline-end: 2%;
      vertical-align: top;
    }
    /* Each row of those is a line, and one alone may end a page. */
    @supports (orphans: 1) {
      :host {
        orphans: 1;
        widows: 1;
      }
    }
    .key {
      break-before: page;
      break-after: page;
    }
  }
`;
