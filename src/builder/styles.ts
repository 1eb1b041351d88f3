import { css } from 'lit';

export const styles = css`
  .frame {
    max-width: 76em;
    overflow-wrap: anywhere;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.75em;
  }
  h1 {
    flex: 100 1 10em;
    margin: 0;
    font-size: 1.75em;
    line-height: 1.6;
  }
  header .toolbar {
    flex: 0 1 auto;
  }
  a {
    color: inherit;
  }
  img {
    max-width: 100%;
  }
  h2 {
    margin: 0;
    font-size: 1.1em;
  }
  .workbench {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 1em;
  }
  .stack {
    flex: 2 1 22em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
    min-width: 0;
  }
  .stack + .stack {
    flex: 3 1 28em;
  }
  .sheet,
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  .sheet {
    padding: 0.9em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .sandbox,
  .shown > * {
    margin-block: 0;
  }
  .remarks {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  @supports selector(:has(*)) {
    .remarks:not(:has(*)) {
      position: absolute;
    }
  }
  /* At the foot of the screen they are in view wherever the page is scrolled to, and move no control. */
  .notices {
    position: sticky;
    bottom: 0.5em;
    z-index: 2;
    max-width: 40em;
    margin-inline: auto;
  }
  .note {
    --edge: #c99a2e;
  }
  .latest {
    border-radius: var(--radius);
    background: Canvas;
  }
  .latest .notice {
    box-shadow:
      0 0 0 1px var(--edge),
      0 0.2em 1em #0005;
  }
  .part {
    gap: 0.3em;
    padding-left: 0.75em;
    border-left: 0.25em solid var(--edge, var(--line));
  }
  /* A board may have hundreds of notes, too many to lay out at once. */
  @supports (content-visibility: auto) {
    .part:nth-of-type(n + 30) {
      content-visibility: auto;
      contain-intrinsic-size: auto 10em;
      overflow-clip-margin: 0.5em;
    }
  }
  .verdict {
    display: flex;
    align-items: start;
    gap: 0.5em;
  }
  .verdict .label {
    flex: none;
  }
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.5em;
  }
  .button span {
    overflow-wrap: normal;
  }
  .switcher {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  .switcher button {
    min-height: 2.4em;
    padding: 0 0.8em;
    border-color: var(--line);
    font-size: 0.9em;
  }
  .switcher [aria-pressed='true'] {
    border-color: currentColor;
    background: color-mix(in srgb, var(--accent) 20%, transparent);
    font-weight: 700;
  }
  select {
    text-overflow: ellipsis;
  }
  .output {
    min-height: 12em;
    font-family: ui-monospace, monospace;
    font-size: 0.8em;
  }
  .picture {
    width: 20em;
    margin-inline: auto;
    border: 1px solid var(--line);
  }
  summary {
    padding-block: 0.4em;
    cursor: pointer;
  }
`;
