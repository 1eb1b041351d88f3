import { css } from 'lit';

export const styles = css`
  .card-table {
    --stacked: 270px;
    --zoom: 1.3;
  }
  .columns .panel {
    max-width: 22em;
  }
  .choices {
    --choice-width: 100%;
  }
  .choice {
    display: flex;
    align-items: center;
    padding: 0.1em 0.6em;
  }
  .choice .label {
    order: 0;
    flex: 0 0 2.3em;
  }
  .hand {
    flex: 0 1 calc(var(--across) * clamp(3.2em, 7vw, 5.5em));
    fill: currentColor;
  }
  .hand svg {
    display: block;
  }
  .hand .card .index {
    font-size: 16px;
  }
  .standing {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.9em;
    font-size: 0.9em;
  }
  @media print {
    canvas {
      filter: grayscale(1);
    }
  }
`;
