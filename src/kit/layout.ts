import { css } from 'lit';
import { directionStyles } from './direction.js';

export const columnStyles = css`
  .columns {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: start;
    gap: 0.75em 1.5em;
  }
`;

/** Columns and sizes of text, for the elements that have more than a question and its choices. */
export const layoutStyles = css`
  ${columnStyles}
  ${directionStyles}
  .caption {
    font-size: 0.875em;
  }
  .headline,
  .final {
    font-size: 1.15em;
    font-weight: 700;
  }
`;
