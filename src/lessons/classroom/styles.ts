import { css } from 'lit';

export const styles = css`
  .classroom {
    margin-bottom: 0.75em;
  }
  .desk {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
  }
  .desk > :first-child {
    margin-inline-end: auto;
  }
  .desk.end {
    justify-content: end;
  }
  .desk.end > :first-child {
    margin-inline-end: 0;
  }
  a.button {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }
  .own {
    flex: 1 1 20em;
  }
  .below {
    width: 100%;
  }
  .own .button {
    padding-inline: 0.55em;
  }
  .offers > .primary {
    order: -1;
  }
  .pupil {
    flex: 1 1 6em;
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
    max-width: max-content;
    min-height: 44px;
    font-weight: 700;
  }
  .pupil bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .booth {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
    width: 100%;
    max-width: 46em;
    margin-inline: auto;
    padding: clamp(0.6em, 3%, 1.2em);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline: none;
    scroll-margin: 0.5em;
  }
  .booth.narrow {
    max-width: 28em;
  }
  .booth .headline {
    overflow-wrap: anywhere;
  }
  .booth .field > input {
    min-height: 2.75em;
  }
  .booth .count {
    max-width: 7em;
  }
  .handing {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.75em 1.2em;
  }
  /* A camera needs black on white, whatever the page. */
  .qr {
    flex: 1 1 16em;
    max-width: 22em;
    align-self: start;
    border-radius: 0.4em;
    shape-rendering: crispEdges;
  }
  .handing .panel {
    align-content: start;
  }
  .handing textarea {
    font-family: ui-monospace, monospace;
    font-size: max(0.8em, 12px);
    word-break: break-all;
  }
  .streak {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .streak .headline {
    margin-inline-end: auto;
  }
  .streak i {
    display: grid;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border: 2px solid var(--line);
    border-radius: 50%;
  }
  .streak .won {
    border-color: var(--right);
    background: color-mix(in srgb, var(--right) 18%, transparent);
  }
  .exercise > * {
    margin: 0;
  }
`;
