import { css } from 'lit';

export const styles = css`
  .frame {
    --gold: color-mix(in srgb, var(--worksheet-ink, #f5b400) 33%, transparent);
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
    gap: 0.5em;
  }
  .fields {
    grid-template-columns: repeat(auto-fit, minmax(5.5em, 1fr));
  }
  [aria-invalid='true'] {
    border-color: var(--wrong) !important;
  }
  .abacus {
    flex: 1 1 15em;
    min-width: 0;
    padding: 0.5em;
    border-radius: var(--radius);
    background: var(--cell);
    /* Right to left, so that a long number starts scrolled to its last digit. */
    direction: rtl;
    overflow-x: auto;
  }
  @media (hover: none) {
    #keys {
      display: none;
    }
  }
  .places {
    width: max-content;
    margin-inline: auto;
  }
  .row {
    display: flex;
  }
  .walk small {
    font-size: 0.75em;
    white-space: nowrap;
  }
  .place {
    display: grid;
    width: 3.3em;
    text-align: center;
    transition: background 0.3s;
  }
  .same {
    background: var(--wash);
  }
  .deciding {
    background: var(--gold);
  }
  .place button {
    display: grid;
    place-items: center;
    height: 1.7em;
  }
  .place [aria-disabled='true'] {
    opacity: 0.25;
    cursor: default;
  }
  .digit {
    margin-inline: 0.1em;
    border: 1px solid color-mix(in srgb, currentColor 55%, transparent);
    border-radius: 0.2em;
    font-size: 1.75em;
    font-weight: 700;
    line-height: 1.5;
  }
  .missing {
    border-style: dashed;
    font-weight: 300;
    opacity: 0.65;
  }
  .winner .digit {
    border-color: currentColor;
    box-shadow: 0 0 0 2px;
  }
  .carried {
    display: block;
    animation: roll 0.3s calc(min(var(--order), 8) * 0.18s) backwards;
  }
  @keyframes roll {
    from {
      scale: 1 0;
    }
  }
  .panel .panel {
    flex: none;
  }
  .verdicts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5em;
  }
  .verdict {
    padding: 0.5em 0.75em;
    border-radius: var(--radius);
    background: var(--wash);
  }
  .verdict strong {
    display: block;
    font-size: 1.4em;
    line-height: 1.2;
  }
  .strong,
  mark {
    background: var(--gold);
    color: inherit;
  }
  mark {
    font-weight: 700;
  }
  .mirrors {
    padding-top: 0.5em;
    border-top: 1px solid var(--line);
  }
  .mirror {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0.5em;
    font-size: 1.25em;
  }
  .mirror > :first-child {
    text-align: right;
  }
  .lines {
    flex: 1.5 1 19em;
    max-width: 26em;
    min-width: 0;
    overflow: visible;
  }
  .lines text {
    fill: currentColor;
    font-size: 15px;
    font-weight: 700;
  }
  .lines tspan {
    font-size: 12px;
    font-weight: 400;
  }
  .axis {
    stroke: currentColor;
    stroke-width: 1.5;
  }
  .thread {
    --ink: color-mix(in oklab, var(--worksheet-ink, oklch(0.6 0.17 var(--hue))) 85%, currentColor);
    fill: var(--ink);
  }
  .thread path {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
  }
  .hundred {
    flex: 2 1 calc(var(--ems) * 1em);
    min-width: 0;
    container-type: inline-size;
    cursor: pointer;
  }
  .hundred span {
    display: grid;
    place-items: center;
    height: clamp(24px, 26em / var(--rows), 2.2em);
    margin: 1px;
    border-radius: 0.25em;
    background: color-mix(
      in srgb,
      var(--worksheet-ink, #e09b00) calc(4% + var(--strength) * 54%),
      transparent
    );
    font-size: min(0.9em, 100cqw / var(--ems));
    font-weight: 700;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .beaten span {
    font-weight: 400;
    background-image: linear-gradient(
      to top right,
      transparent 47%,
      color-mix(in srgb, currentColor 26%, transparent) 48% 52%,
      transparent 53%
    );
  }
  .hundred [data-chosen] span {
    background: var(--accent);
    color: var(--boardlets-on-accent, #fff);
  }
  @media (forced-colors: active) {
    .beaten span {
      text-decoration: line-through;
    }
    .hundred [data-chosen] span,
    .winner .digit {
      border: 3px solid;
    }
  }
`;
