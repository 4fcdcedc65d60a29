import { css } from 'lit';

/** Reduced motion, forced colours and print. */
export const mediaStyles = css`
  @layer media {
    @media (prefers-reduced-motion) {
      .card *,
      .card ::before,
      .card ::after {
        transition: none !important;
      }
    }
    @media (forced-colors) {
      /* Their text is the colour of the paper, which the browser would also paint behind it. */
      button.main,
      button[aria-pressed='true'],
      .status.dead,
      .picked .die {
        forced-color-adjust: none;
      }
      button[aria-pressed='true'] {
        outline: 3px solid Highlight;
        outline-offset: -4px;
      }
      .band.bruise {
        fill-opacity: 0.35;
      }
      .card {
        --paper: Canvas;
        --ink: CanvasText;
        --accent: Highlight;
        --wound: CanvasText;
        --bruise: CanvasText;
      }
    }
    @media print {
      .card {
        --paper: #fff;
        --ink: #000;
        --accent: #000;
        --wound: #000;
        --bruise: #000;
        --ok: #000;
        break-inside: avoid;
      }
      .box {
        border-color: #000;
        background: none;
      }
      .band.bruise {
        fill-opacity: 0.3;
      }
      .figure .picked {
        stroke-width: 1;
      }
      .controls {
        display: none;
      }
      .status.dead {
        background: none;
        color: #000;
      }
    }
  }
`;
