import { css } from 'lit';

export const styles = css`
  :host {
    margin-block: 1em;
  }
  .frame {
    max-width: 76em;
    gap: 1em;
    font-size: 1rem;
  }
  h1,
  h2,
  h3,
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h1 {
    font-size: 1.5em;
    line-height: 1.2;
  }
  h1 small {
    display: block;
    font-size: 0.6em;
    font-weight: 400;
  }
  h2 {
    font-size: 1.15em;
  }
  h3 {
    font-size: 1em;
  }
  h3 small {
    font-weight: 400;
    white-space: nowrap;
  }
  .heading,
  .choosers,
  .keeping {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
  }
  .heading > :first-child {
    flex: 1 1 12em;
  }
  .choosers .field {
    max-width: 16em;
  }
  .keeping {
    align-items: end;
  }
  .apart {
    margin-inline-start: auto;
  }
  .card,
  dialog[open] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.7em;
    padding: clamp(0.6em, 2.5vw, 1.1em);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .intake {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
  }
  video {
    flex: 1 1 18em;
    min-width: 0;
    max-width: 32em;
    border-radius: var(--radius);
    background: #000;
  }
  .mirror {
    scale: -1 1;
  }
  .loud {
    font-size: 1.5em;
    font-weight: 700;
  }
  .notices {
    display: block;
    border-color: #c99a2e;
    background: color-mix(in srgb, #c99a2e 9%, transparent);
  }
  summary {
    font-weight: 700;
    cursor: pointer;
  }
  .notices li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.5em;
    margin-top: 0.4em;
    padding-top: 0.4em;
    border-top: 1px solid var(--line);
  }
  .notices p {
    flex: 1 1 20em;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .findings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
    gap: 1em;
  }
  .hard {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
    width: 100%;
    padding: 0.35em 0.4em;
    text-align: start;
  }
  .gist {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .meter {
    height: 0.5em;
    border-radius: 1em;
    background: linear-gradient(90deg, var(--right) var(--share), var(--line) 0);
  }
  .rule {
    display: grid;
    gap: 0.3em;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    max-height: 12em;
    padding: 3px;
    overflow-y: auto;
  }
  .chip {
    padding: 0.25em 0.7em;
    border-color: var(--line);
    border-radius: 1em;
    font-size: 0.9em;
    outline-offset: 0;
  }
  .chip b {
    display: inline-block;
  }
  .attempt small {
    display: block;
  }
  /* The heading stays in view only in a box that scrolls. */
  .scroller.long {
    max-height: 85vh;
  }
  .scroller {
    overflow: auto;
    scroll-padding-top: 2.5em;
    scroll-padding-inline-start: 9em;
  }
  [role='grid'] {
    --name: clamp(6.5em, 24vw, 13em);
    min-width: calc(var(--name) + 4em + var(--questions) * 2.3em);
    max-width: calc(var(--name) + 4em + var(--questions) * 5em);
    font-variant-numeric: tabular-nums;
  }
  [role='row'] {
    display: flex;
    height: 2.2em;
  }
  @supports (content-visibility: auto) {
    @media screen {
      [role='row'] + [role='row'] {
        content-visibility: auto;
      }
    }
  }
  [role='row'] > * {
    flex: 1 1 0;
    min-width: 0;
    border: 1px solid Canvas;
    line-height: 2.1;
    text-align: center;
    outline-offset: -3px;
    cursor: pointer;
  }
  [role='row'] > :first-child {
    position: sticky;
    inset-inline-start: 0;
    flex: 0 0 var(--name);
    padding-inline: 0.3em;
    border-bottom-color: var(--line);
    background: Canvas;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [role='row'] > :nth-child(2) {
    flex: 0 0 4em;
    padding-inline-end: 0.6em;
    border-bottom-color: var(--line);
    font-weight: 700;
    text-align: end;
  }
  .head {
    position: sticky;
    z-index: 1;
    top: 0;
    background: Canvas;
    font-weight: 700;
  }
  .full {
    background: color-mix(in srgb, var(--right) 22%, Canvas);
  }
  .part-marks {
    background: color-mix(in srgb, #e0a818 34%, Canvas);
  }
  .unsolved {
    background: color-mix(in srgb, var(--wrong) 34%, Canvas);
  }
  .written {
    background: color-mix(in srgb, var(--accent) 20%, Canvas);
  }
  .untried {
    background: var(--wash);
  }
  .signs {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1.2em;
  }
  .signs i {
    display: inline-block;
    width: 2em;
    margin-inline-end: 0.4em;
    font-style: normal;
    text-align: center;
  }
  @media (hover: hover) {
    [role='row'] > :hover,
    .hard:hover,
    .chip:hover {
      box-shadow: inset 0 0 0 9em var(--wash);
    }
  }
  dialog {
    width: min(56em, 100% - 0.5em);
    max-width: none;
    margin-top: min(4vh, 4vw);
    background: Canvas;
    color: CanvasText;
  }
  dialog::backdrop {
    background: #0008;
  }
  dialog > [hints] {
    margin: 0.3em 0;
  }
  .attempts {
    display: grid;
    gap: 0.3em;
  }
  .attempt,
  .said {
    display: flex;
    align-items: center;
    gap: 0.5em;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .said span {
    white-space: pre-line;
  }
  .said small {
    margin-inline-start: auto;
    white-space: nowrap;
  }
  .attempt {
    min-height: 44px;
    padding: 0.2em 0.6em;
    border: 2px solid var(--line);
  }
  .attempt[aria-pressed='true'] {
    border-color: var(--edge);
    background: color-mix(in srgb, var(--edge) 10%, transparent);
  }
  :is(.attempt, .said) .icon {
    color: var(--edge);
    stroke-width: 3;
  }
  @media print {
    .frame {
      display: block;
      break-inside: auto;
    }
    .frame > * + * {
      margin-top: 1em;
    }
    .intake {
      display: none;
    }
    .scroller,
    .scroller.long,
    .chips {
      max-height: none;
      overflow: visible;
    }
    [role='grid'] {
      min-width: 0;
      font-size: min(1em, 22em / var(--questions));
    }
  }
`;
