import { css, unsafeCSS } from 'lit';
import { BACK, FORWARD } from './icons.js';

const ARROWS = unsafeCSS(`[dir=rtl] :is([d='${BACK}'],[d='${FORWARD}']):not(.ltr *)`);

/** Back and Next point the way that the text runs, unless they are in a row that is always `ltr`. */
export const directionStyles = css`
  .ltr {
    direction: ltr;
  }
  ${ARROWS} {
    transform: matrix(-1, 0, 0, 1, 24, 0);
  }
`;
