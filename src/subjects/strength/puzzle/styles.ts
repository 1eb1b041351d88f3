import { css } from 'lit';

export const styles = css`
  .frame {
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
  .number {
    padding: 0.3em 0;
    font-size: 2em;
    font-weight: 700;
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
    padding-top: 0.5em;
  }
  .tile {
    position: relative;
    min-width: max(2em, 16%);
    padding: 0 0.2em;
    min-height: 2.7em;
    border: 2px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: 0.3em;
    background: var(--cell);
    font-size: 1.5em;
    font-weight: 700;
    transition: translate 0.15s;
  }
  @media screen {
    .tile[aria-pressed='true']::after {
      content: attr(data-badge);
      position: absolute;
      top: -0.7em;
      right: 0;
      width: 1.6em;
      line-height: 1.6;
      border-radius: 50%;
      background: var(--edge, var(--accent));
      color: var(--boardlets-on-accent, #fff);
      font-size: 0.55em;
    }
    .tile[aria-pressed='true'] {
      border-color: var(--edge, var(--accent));
      background: color-mix(in srgb, var(--edge, var(--accent)) 16%, transparent);
      translate: 0 -0.12em;
    }
  }
  .right > [aria-pressed='true'] {
    animation: swell 0.4s;
  }
  .tray {
    display: flex;
    gap: 0.5em;
  }
  .status {
    flex: 1;
  }
`;
