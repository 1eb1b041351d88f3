import { unsafeCSS } from 'lit';
import { BACK, FORWARD } from './board/icons.js';

/** Back and Next point the way that the text runs, unless they are in a row that is always `ltr`. */
export const directionStyles = unsafeCSS(
  `.ltr{direction:ltr}[dir=rtl] :is([d='${BACK}'],[d='${FORWARD}']):not(.ltr *){transform:matrix(-1,0,0,1,24,0)}`,
);
