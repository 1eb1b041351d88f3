import { css } from 'lit';

export const editorStyles = css`
  .on-board {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  .easel .status {
    min-height: 2.6em;
  }
  /* An author's words run their own way, as they will for readers. */
  input,
  textarea,
  li,
  small,
  strong {
    unicode-bidi: plaintext;
  }
  .language {
    grid-template-columns: repeat(auto-fill, minmax(11em, 1fr));
  }
  .messages {
    display: grid;
    gap: 0.7em;
    max-height: 65vh;
    margin-bottom: 0;
    padding: 0.5em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow-y: auto;
    list-style: none;
  }
  .messages li {
    display: grid;
    gap: 0.3em;
  }
  .messages small {
    display: block;
    font-size: inherit;
    font-style: italic;
  }
  .reworded textarea {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 10%, transparent);
  }
  .notation {
    grid-template-columns: minmax(0, 1fr);
  }
  .notation input {
    font-family: ui-monospace, monospace;
  }
  .part,
  .option {
    padding: 0.6em;
    border: 1px solid var(--line);
    border-left: 0.25em solid var(--edge, var(--line));
    border-radius: 0.2em var(--radius) var(--radius) 0.2em;
  }
  .option {
    display: grid;
    grid-template-columns: 7.5em minmax(0, 1fr);
    gap: 0.4em 0.75em;
  }
  .option > .thumb {
    grid-row: span 2;
  }
  .option .toolbar {
    grid-column: 1/-1;
    align-items: center;
  }
  .option .check {
    margin-inline-start: 0.3em;
    font-size: 0.875em;
  }
  .typed {
    display: grid;
    gap: 0.3em;
  }
  @media (max-width: 499px) {
    .option {
      grid-template-columns: 6em minmax(0, 1fr);
    }
    .option > .thumb {
      grid-row: auto;
      height: 6em;
    }
    .typed {
      grid-column: 1/-1;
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
  .unknown {
    font-size: 3em;
    opacity: 0.6;
  }
  .proposals {
    display: grid;
    gap: 0.4em;
  }
  .proposals .offers {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4em;
  }
  .proposals .offer {
    padding: 0.3em;
    border-style: dashed;
  }
  .proposals .thumb {
    height: 5.5em;
    padding: 0.15em;
    background: none;
  }
  .proposals strong {
    font-size: 0.8em;
    font-weight: 400;
    text-align: center;
  }
  .stops,
  .branch {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
  }
  .stops {
    max-height: 16em;
    padding: 2px;
    overflow: auto;
  }
  .branch {
    max-width: 100%;
    padding-inline: 0.35em;
    border-inline: 2px solid color-mix(in srgb, currentColor 55%, transparent);
    border-radius: 0.9em;
    background: var(--wash);
  }
  .noted::after {
    content: '';
    position: absolute;
    inset: 3px 3px auto auto;
    border: 4px solid #c99a2e;
    border-radius: 50%;
  }
  .ink {
    border: 0.45em solid;
    border-radius: 50%;
  }
  .ink-green {
    color: #1f8a4c;
  }
  .ink-red {
    color: #d2452f;
  }
  .ink-blue {
    color: #2a6bd0;
  }
  .ink-yellow {
    color: #e0a800;
  }
  .rich {
    border: 1px solid color-mix(in srgb, currentColor 55%, transparent);
    border-radius: calc(var(--radius) * 0.7);
  }
  .writing {
    position: relative;
    min-height: 2.75em;
    padding: 0.6em;
    border-radius: inherit;
    outline-offset: 0;
    white-space: pre-wrap;
    overflow-wrap: break-word;
    font-variant-ligatures: none;
  }
  .roomy .writing {
    min-height: 12em;
  }
  .writing::before {
    content: attr(aria-placeholder);
    float: left;
    height: 0;
    color: color-mix(in srgb, CanvasText 65%, Canvas);
    pointer-events: none;
  }
  .writing > * {
    margin: 0;
  }
  .writing > * + * {
    margin-top: 0.6em;
  }
  .writing a,
  .reference {
    text-decoration: underline 2px var(--accent);
    text-underline-offset: 0.15em;
  }
  .reference {
    text-decoration-style: dotted;
  }
  .formats {
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border-top: 1px solid var(--line);
  }
  .formats .square {
    width: 40px;
    min-height: 40px;
    border-color: transparent;
  }
  .aim {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    padding: 0.5em;
    border-top: 1px solid var(--line);
  }
`;
