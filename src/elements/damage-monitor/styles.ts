import { css } from 'lit';

export const monitorStyles = css`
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
  .boxes {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
  }
  .box {
    position: relative;
    width: 24px;
    height: 24px;
    min-height: 0;
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: calc(var(--radius) / 2);
    /* Marks are borders, not backgrounds, so they survive printing and forced colours. */
    &::before,
    &::after {
      content: '';
      position: absolute;
      inset: calc(50% - 1px) 4% auto;
      border-top: 2px solid;
      rotate: -45deg;
      scale: 0;
      transition: scale 0.25s;
    }
    &::after {
      rotate: 45deg;
    }
    &.bruise,
    &.wound {
      background: color-mix(in srgb, currentColor 12%, var(--paper));
      &::before {
        scale: 1;
      }
    }
    &.wound::after {
      scale: 1;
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
  .blanks {
    display: none;
  }
  @media print {
    .body .columns {
      display: block;
    }
    .box.box,
    .row .die {
      border-color: #000;
      background: none;
      color: #000;
    }
    .figure path.picked {
      stroke-width: 1;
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
`;
