import { css } from 'lit';

/**
 * Neutral colours are mixed from the page's text colour, so a widget suits any page, even a dark
 * one that does not declare its scheme.
 */
export const theme = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
    margin-block: 1.5em;
  }
  :host([hidden]) {
    display: none;
  }
  .frame {
    all: initial;
    --accent: var(--boardlets-accent, #2563c4);
    --right: var(--boardlets-right, #1f8a4c);
    --wrong: var(--boardlets-wrong, #d2452f);
    --line: var(--boardlets-line, color-mix(in srgb, currentColor 24%, transparent));
    --wash: color-mix(in srgb, currentColor 6%, transparent);
    --cell: var(--boardlets-cell, color-mix(in srgb, #c9a25e 19%, transparent));
    --radius: var(--boardlets-radius, 0.6em);
    /* Keeps text for screen readers from escaping a scrolling box and lengthening the page. */
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
    max-width: 46em;
    margin-inline: auto;
    color: inherit;
    color-scheme: inherit;
    visibility: inherit;
    font-family: inherit;
    /* As large as the prose, within a phone's width. A 10px root font is no prose, and counts as 16px. */
    font-size: var(
      --boardlets-font-size,
      clamp(clamp(14px, 36px - 2em, 16px), 1em, max(1rem, 5.5vw))
    );
    line-height: 1.4;
    overflow-wrap: break-word;
    -webkit-tap-highlight-color: transparent;
    break-inside: avoid;
  }
  .frame * {
    box-sizing: border-box;
  }
  /* Boards, numbers and notation keep their direction in every language. */
  svg,
  [part='board'] {
    direction: ltr;
  }
  p {
    margin: 0;
    unicode-bidi: plaintext;
  }
  button {
    font: inherit;
    color: inherit;
    background: none;
    border: 1px solid transparent;
    border-radius: var(--radius);
    padding: 0;
    cursor: pointer;
    touch-action: manipulation;
  }
  :focus-visible {
    outline: 2px solid;
    outline-offset: 2px;
  }
  .frame:focus-visible {
    outline: none;
  }
  .panel {
    flex: 1 1 17em;
    min-width: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
  }
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: max(2.9em, 44px);
    padding: 0.3em 0.8em;
    border-color: var(--line);
    font-size: 0.9em;
    line-height: 1.2;
  }
  .primary {
    flex-grow: 1;
    max-width: 14em;
    border-color: transparent;
    background: var(--accent);
    color: var(--boardlets-on-accent, #fff);
    font-weight: 700;
  }
  .primary:focus-visible {
    outline-color: var(--accent);
  }
  .button[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  @media (hover: hover) {
    .button[aria-disabled='false']:hover {
      box-shadow: inset 0 0 0 9em var(--wash);
    }
  }
  .icon {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .status,
  .notice {
    display: grid;
    padding: 0.5em 0.75em;
    border-inline-start: 0.25em solid var(--edge, var(--accent));
    border-radius: var(--radius);
    border-start-start-radius: 0.2em;
    border-end-start-radius: 0.2em;
    background: color-mix(in srgb, var(--edge, var(--accent)) 10%, transparent);
  }
  .status {
    align-items: center;
    min-height: 3.8em;
  }
  .notice {
    gap: 0.4em;
    animation: arrive 0.25s;
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
  .complaint,
  .wrong {
    --edge: var(--wrong);
  }
  .right {
    --edge: var(--right);
  }
  .prose {
    display: block;
    --boardlets-prose: block;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  @media (prefers-reduced-motion: reduce) {
    .frame * {
      transition: none !important;
      animation: none !important;
    }
  }
  /* Forced colours drop the backgrounds and shadows that mark the current item. */
  @media screen and (forced-colors: active) {
    .frame :is([aria-current='true'], [aria-pressed='true']) {
      border: 4px double;
    }
  }
  @media screen {
    .print-only {
      display: none !important;
    }
  }
  @media print {
    .frame {
      max-width: none !important;
      color: #000;
    }
    .toolbar,
    .button,
    .status,
    .screen-only {
      display: none !important;
    }
  }
`;
