import { css } from 'lit';

export const styles = css`
  .choices {
    grid-template-columns: minmax(0, 1fr);
  }
  .choice {
    display: flex;
    align-items: center;
    gap: 0.7em;
    min-height: 2.75em;
    padding: 0.4em 0.75em;
    border-radius: var(--radius);
    text-align: start;
    cursor: pointer;
  }
  .choice .label {
    order: 0;
    flex: none;
  }
  .choice .prose {
    min-width: 0;
  }
  .choice input,
  .box {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    margin: 0;
    font: inherit;
  }
  .box {
    border: 1px solid;
  }
  .caption {
    font-size: 0.875em;
  }
  .field > input {
    max-width: 14em;
    font-size: 1.15em;
  }
  @media screen {
    .ticked {
      --edge: var(--accent);
      background: color-mix(in srgb, var(--accent) 12%, transparent);
    }
  }
  /* Two more lines to write on. */
  .ruled {
    height: 2.4em;
    margin-top: 1.6em;
    border-block: 1px solid;
  }
`;
