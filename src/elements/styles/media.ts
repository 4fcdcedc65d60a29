import { css } from 'lit';

/** Reduced motion, forced colours and print. */
export const mediaStyles = css`
  @media (prefers-reduced-motion) {
    .card *,
    .card ::before,
    .card ::after {
      transition: none !important;
    }
  }
  @media (forced-colors) {
    button[aria-pressed='true'] {
      outline: 3px solid Highlight;
      outline-offset: -4px;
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
    .controls {
      display: none;
    }
    .status.dead {
      background: none;
      color: #000;
    }
  }
`;
