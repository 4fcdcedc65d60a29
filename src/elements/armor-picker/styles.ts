import { css } from 'lit';

export const pickerStyles = css`
  @layer element {
    .worn {
      gap: var(--space-1) var(--space-2);
      align-items: center;
      padding: var(--space-2);
      &.line > span {
        flex-basis: 6em;
        line-height: 1.2;
      }
      > .line {
        gap: 0;
        margin-inline-start: auto;
      }
      span > .display {
        font-size: 1.1em;
      }
    }
    /* A piece's strength, on a shield. */
    .plate {
      order: -1;
      min-width: 1.9em;
      padding: 0.3em 0.25em 0.5em;
      border-radius: 0.2em 0.2em 50% 50% / 0.2em 0.2em 60% 60%;
      border: 1px solid transparent;
      background: var(--armor);
      color: var(--paper);
      font-size: var(--text-l);
      text-align: center;
    }
    .points {
      font-size: 1.3em;
      &.bare {
        color: var(--soft);
        font-weight: 400;
      }
    }
    td small {
      font-size: var(--text-xs);
    }
    [part='odds'] .numeral {
      font-size: 1.35em;
    }
    [part='odds'] td {
      white-space: nowrap;
    }
    /* The catalog's entries are longer than other choices. */
    [part='pieces'] label.choice:has([name='catalog']) {
      max-width: 26em;
    }
    @container (max-width: 340px) {
      [part='odds'] label.choice {
        flex-basis: 100%;
        max-width: none;
      }
      [part='odds'] td {
        padding-inline-end: 0;
      }
      [part='odds'] th + th {
        padding-inline: 0.6em 0;
      }
    }
    @media print {
      .plate {
        border-color: #000;
        background: none;
        color: #000;
      }
    }
  }
`;
