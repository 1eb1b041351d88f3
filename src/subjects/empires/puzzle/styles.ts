import { css } from 'lit';

export const styles = css`
  .sketch {
    width: 100%;
    max-height: 4.5em;
    fill: var(--line);
    fill-opacity: 0.5;
  }
  .held {
    fill: var(--side);
  }
  .taken {
    fill: currentColor;
    fill-opacity: 1;
  }
  .choice strong {
    font-size: 0.85em;
    word-spacing: -0.12em;
  }
  .choice small {
    display: block;
    line-height: 1.2;
  }
  .standing {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1em;
  }
  @media print {
    canvas {
      filter: grayscale(1);
    }
  }
`;
