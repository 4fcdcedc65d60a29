import { css } from 'lit';

export const monitorStyles = css`
  @layer element {
    .rows {
      .figure {
        grid-row: 3 / span 4;
      }
      /* In a narrow column the head and torso, which have the longest row, take the full width. */
      .row:nth-of-type(-n + 2) {
        grid-column: 1 / -1;
      }
    }
    @container (min-width: 440px) {
      .rows {
        .figure {
          grid-row: 1 / span 6;
          align-self: center;
        }
        .row:nth-of-type(n) {
          grid-column: 2;
        }
      }
    }
    .row .line {
      gap: 0 0.4em;
      align-items: baseline;
      margin-bottom: 2px;
      span {
        flex: 1 auto;
        font-size: 0.86em;
      }
    }
    .die {
      padding: 0 0.35em;
      border: 1px solid var(--rule);
      border-radius: var(--radius);
      font-size: 0.75em;
      .picked & {
        border-color: var(--accent);
        background: var(--accent);
        color: var(--paper);
      }
    }
    .pen {
      display: flex;
      gap: 0.3em;
      align-items: center;
      i.box {
        width: 14px;
        height: 14px;
        border: 0;
        background: none;
        color: inherit;
      }
    }
    .penalty {
      padding-left: 0.5em;
      border-left: 3px solid var(--bruise);
      font-size: 0.93em;
    }
    [part='injury'] label {
      max-width: 5.5em;
    }
    .notes {
      white-space: pre-line;
    }
    .blanks {
      display: none;
    }
    @media print {
      .body .columns {
        display: block;
      }
      .row .die {
        border-color: #000;
        background: none;
        color: #000;
      }
      .blanks {
        display: block;
        p {
          padding-top: 1.6em;
          border-bottom: 1px solid;
          color: var(--edge);
          font-size: 0.75em;
        }
      }
    }
  }
`;
