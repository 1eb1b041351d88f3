import { css } from 'lit';

export const styles = css`
  /* The game stays drawn, so that it prints, and comes back as it was left. */
  @media screen {
    .how ~ :not([aria-live]) {
      display: none !important;
    }
  }
  .how {
    container-type: inline-size;
    scroll-margin: 0.5em;
    font-size: var(--compact);
  }
  .how,
  .how-task {
    outline: none;
  }
  .how-layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    max-width: 25em;
    margin-inline: auto;
  }
  .how-head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.6em;
    border-bottom: 1px solid var(--line);
    font-size: 0.9em;
  }
  .how-head .button {
    margin-inline-start: auto;
    padding: 0 0.3em;
    border-color: transparent;
    font-size: 0.95em;
  }
  .how-steps {
    display: flex;
    gap: 0.25em;
    margin: 0;
    padding: 0;
    font-size: 0.85em;
  }
  .how-steps li {
    display: grid;
    place-items: center;
    width: 1.8em;
    height: 1.8em;
    border: 1px solid var(--line);
    border-radius: 50%;
    line-height: 1;
  }
  .how-steps .now {
    border: 2px solid var(--accent);
    background: var(--accent);
    color: var(--boardlets-on-accent, #fff);
    font-weight: 700;
  }
  .how-steps .done {
    border-color: var(--right);
    background: var(--right);
    color: #fff;
    animation: how-done 0.3s ease-out;
  }
  @keyframes how-done {
    from {
      scale: 0.5;
    }
  }
  /* Room for the longest task, so that the board stays put from step to step. */
  .how-task {
    min-height: 5.6em;
  }
  .how-task strong {
    display: block;
  }
  .how-board > * {
    margin: 0;
    /* The board's own words matter less than the task. */
    --boardlets-font-size: max(15px, 0.9em);
    /* With the task above it and its buttons below, it fits a phone. */
    --boardlets-board-size: 18em;
  }
  .how-board > ::part(players),
  .how-board > ::part(scoreboard),
  .how-board > ::part(chart),
  .how-board > [inert]::part(status),
  .how-board > [inert]::part(controls) {
    display: none;
  }
  .how-verdict {
    align-self: start;
    gap: 0.6em;
    padding-block: 0.6em 0.75em;
  }
  .how-verdict .button {
    max-width: none;
  }
  @container (min-width: 38em) {
    .how-layout {
      grid-template: auto auto 1fr / 22em minmax(0, 1fr);
      gap: 0.75em 1.5em;
      max-width: 46em;
    }
    .how-board {
      grid-area: 1 / 1 / -1;
    }
    .how-board > * {
      --boardlets-board-size: 100%;
    }
    .how-task {
      font-size: 1.1em;
    }
    .how-task strong {
      margin-bottom: 0.2em;
      font-size: 1.2em;
    }
  }
`;
