import { css } from 'lit';
import { gridStyles } from '../../../kit/grid/cell-grid.js';
import { cardStyles } from '../cards/styles.js';

const shared = css`
  .frame {
    max-width: 54em;
  }
  .detail {
    font-size: 0.875em;
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.45em;
  }
`;

export const tableStyles = [gridStyles, cardStyles, shared];
