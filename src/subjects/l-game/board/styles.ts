import { css } from 'lit';

export const styles = css`
  .players {
    display: flex;
    gap: 0.3em;
  }
  .player {
    flex: 1 1 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    padding: 0.25em;
    border-bottom: 1px solid var(--line);
    margin-bottom: 2px;
  }
  .player,
  .panel > .caption {
    font-size: calc(0.875 * var(--compact));
  }
  .player.active {
    border-bottom: 3px solid var(--side);
    margin-bottom: 0;
    font-weight: 700;
  }
  .analysis {
    display: grid;
    gap: 0.25em;
    font-size: 0.9em;
  }
  .group {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 2.2em;
    padding: 0 0.7em;
    border-inline-start: 0.3em solid var(--line);
    border-radius: 0.2em;
    background: var(--wash);
    text-align: start;
  }
  .group :first-child {
    flex: 1;
  }
  .group::after {
    content: '';
    width: 0.45em;
    height: 0.45em;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: -45deg;
  }
  [dir='rtl'] .group::after {
    rotate: 135deg;
  }
  .frame .group[aria-expanded='true']::after {
    rotate: 45deg;
  }
  .group.win {
    border-inline-start-color: var(--right);
  }
  .group.loss {
    border-inline-start-color: var(--wrong);
  }
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.4em, 1fr));
    align-items: start;
    max-height: 22em;
    overflow-y: auto;
    font-size: 0.85em;
  }
  .options button {
    padding: 0.35em;
    line-height: 1.2;
    outline-offset: -2px;
  }
`;
