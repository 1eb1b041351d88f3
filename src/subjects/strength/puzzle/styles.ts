import { css } from 'lit';

export const styles = css`
  .frame {
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
  .number {
    padding: 0.3em 0;
    font-size: 1.75em;
    font-weight: 700;
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6em;
    padding-top: 0.5em;
  }
  .tile {
    position: relative;
    min-width: 2.3em;
    min-height: 2.7em;
    padding: 0 0.35em;
    border: 2px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: 0.3em;
    background: var(--cell);
    font-size: 1.5em;
    font-weight: 700;
    transition: translate 0.15s;
  }
  .tile small {
    position: absolute;
    top: -0.7em;
    right: -0.5em;
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--accent);
    color: var(--boardlets-on-accent, #fff);
    font-size: 0.55em;
  }
  @media screen {
    .tile[aria-pressed='true'] {
      border-color: var(--accent);
      background: color-mix(in srgb, var(--accent) 16%, transparent);
      translate: 0 -0.12em;
    }
  }
  .status {
    min-height: 2.6em;
  }
`;
