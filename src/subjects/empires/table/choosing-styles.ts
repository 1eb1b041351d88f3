import { css } from 'lit';

/** For a table on which cards are chosen. */
export const choosingStyles = css`
  .tappable {
    border-radius: 12%;
    cursor: pointer;
  }
  @media (hover: hover) {
    .tappable:hover {
      box-shadow: 0 0 0.3em 0.1em var(--boardlets-takeable, #f5b400);
    }
  }
  /* It keeps its width, whichever other buttons are there. */
  .panel .strip .primary {
    max-width: min(36%, 12em);
  }
  /* Two tones, since it may fall on a white card or on a dark empire. */
  .card-table [data-cell]:focus-visible {
    border-radius: 12%;
    outline: 3px solid #000;
    outline-offset: -1px;
    box-shadow: 0 0 0 4px #fff;
    z-index: 1;
  }
`;
