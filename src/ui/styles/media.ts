import { css } from 'lit';

/** Reduced motion, forced colours and print. */
export const mediaStyles = css`
  @layer media {
    @media (prefers-reduced-motion) {
      .card *,
      .card ::before,
      .card ::after {
        animation: none !important;
        transition: none !important;
      }
    }
    @media (forced-colors), print {
      .card {
        --accent: var(--ink);
        --armor: var(--ink);
        --wound: var(--ink);
        --bruise: var(--ink);
        --ok: var(--ink);
        --soft: var(--ink);
        --piece: var(--paper);
        --plate: var(--paper);
        --on-plate: var(--ink);
        --outline: var(--ink);
      }
      .card [data-side] {
        --side: var(--ink);
      }
      .box.box:not(.pen *) {
        border-color: var(--ink);
        background: none;
        color: var(--ink);
        animation: none;
      }
      .status.status {
        border-color: currentColor;
        background: none;
        color: var(--ink);
      }
      .figure .flesh {
        fill: var(--paper);
      }
    }
    @media (forced-colors) {
      .card {
        --paper: Canvas;
        --ink: CanvasText;
        --accent: Highlight;
        --accent-fill: Highlight;
        --on-accent: HighlightText;
        --choice: Highlight;
      }
      /* Their text is the colour of the paper, which the browser would also paint behind it. */
      button.main,
      button[aria-pressed='true'],
      .picked .die {
        forced-color-adjust: none;
      }
      button[aria-pressed='true'] {
        outline: 3px solid Highlight;
        outline-offset: -4px;
      }
    }
    @media print {
      .card {
        --paper: #fff;
        --ink: #000;
        --accent-fill: #000;
        --on-accent: #fff;
        break-inside: avoid;
      }
      .figure .picked,
      .controls {
        display: none;
      }
    }
  }
`;
