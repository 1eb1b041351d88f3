import { css } from 'lit';

export const styles = css`
  .scene {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  /* With its choices and a verdict, it fits a phone, or a laptop under large prose. */
  .table {
    max-width: var(--boardlets-board-size, min(19em, 330px));
  }
  /* Without a width of its own, a container would vanish in a float. */
  @supports (contain-intrinsic-width: 1em) {
    .stage {
      container-type: inline-size;
      contain-intrinsic-width: 46em;
    }
  }
  /* Where there is room, the words go beside the board, and the choices take the whole width. */
  @container (min-width:33em) {
    .scene {
      grid-template-columns: minmax(0, 3fr) minmax(0, 4fr);
      column-gap: 1.5em;
    }
    .table {
      grid-area: 1/1/3;
    }
    .words {
      align-self: end;
    }
    .panel {
      align-self: start;
    }
    @media screen {
      .choices {
        grid-area: 3/1/4/3;
      }
    }
  }
`;
