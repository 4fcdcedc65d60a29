import { css } from 'lit';

export const forecastStyles = css`
  @layer element {
    .danger {
      display: inline-flex;
      gap: 0.25em;
      align-items: center;
      color: var(--soft);
      font-family: var(--display);
      font-stretch: semi-condensed;
      letter-spacing: 0.04em;
      text-transform: uppercase;
      white-space: nowrap;
      &[data-danger='safe'] {
        color: var(--ok);
      }
      &[data-danger='risky'] {
        color: var(--accent);
      }
      &[data-danger='dangerous'],
      &[data-danger='deadly'] {
        color: var(--wound);
      }
      &[data-danger='deadly'] {
        padding: 0.05em 0.35em 0.05em 0.25em;
        border-radius: calc(var(--radius) * 0.7);
        background: var(--wound);
        color: var(--paper);
        forced-color-adjust: none;
        -webkit-print-color-adjust: exact;
        print-color-adjust: exact;
      }
      .glyph {
        width: 0.95em;
        height: 0.95em;
        stroke-width: 2.4;
      }
    }
    .forecast-line .danger {
      margin-inline-end: 0.2em;
      vertical-align: bottom;
    }
    .forecast {
      gap: var(--space-5);
      container-type: inline-size;
      .outlook {
        display: grid;
        gap: var(--space-3);
        padding: clamp(10px, 3cqi, 1.25em);
      }
      .forecast-verdict {
        display: flex;
        flex-wrap: wrap;
        gap: var(--space-2) var(--space-5);
        align-items: center;
        .danger {
          font-size: clamp(1em, 11cqi, var(--text-xxl));
          line-height: 1.1;
        }
        > span {
          flex: 1 18em;
          font-size: 1.1em;
        }
      }
      .stacked {
        display: block;
        width: 100%;
        height: 10px;
        border-radius: 3px;
        forced-color-adjust: none;
        rect {
          fill: currentColor;
        }
      }
      .win-bar {
        --side: var(--edge);
        .stacked {
          height: 16px;
          border-radius: 5px;
        }
        rect {
          fill: var(--side);
          stroke: var(--piece);
          stroke-width: 2;
        }
        ul {
          justify-content: space-between;
          margin-top: var(--space-1);
        }
      }
      .win-bar ul,
      .fate-key,
      .key {
        display: flex;
        flex-wrap: wrap;
        gap: 0 var(--space-4);
        padding: 0;
        font-size: var(--text-s);
        list-style: none;
      }
      .side-mark {
        margin-inline-end: 0.35em;
      }
      td {
        width: 3.4em;
        font-weight: 600;
        white-space: nowrap;
      }
      tr > :last-child {
        padding-right: 0;
      }
      [scope='col'] {
        vertical-align: bottom;
      }
      :is(.fate-bars, .fate-key) {
        .standing {
          color: var(--ok);
        }
        .unconscious {
          color: var(--bruise);
        }
        .dead {
          color: var(--wound);
        }
      }
      .fate-bars {
        /* The three differ in strength too, for where they have no colours. */
        rect.standing {
          opacity: 0.3;
        }
        rect.unconscious {
          opacity: 0.65;
        }
        .never {
          color: var(--soft);
          font-weight: 400;
        }
        [scope='row'] {
          width: 100%;
        }
        td {
          min-width: 3.1em;
        }
        .glyph {
          display: block;
          margin-inline-start: auto;
        }
      }
      .fighter-bar {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr);
        gap: 0.15em var(--space-2);
        align-items: center;
        .portrait {
          grid-row: span 2;
          font-size: 2.1em;
        }
      }
      .what-ifs {
        .unsettled td {
          font-style: italic;
          font-weight: 400;
        }
        td {
          width: clamp(3.4em, 11cqi, 5em);
        }
        [scope='col']:nth-child(3) {
          white-space: nowrap;
        }
        [scope='row'] > div {
          display: flex;
          flex-wrap: wrap;
          gap: 0 var(--space-2);
          align-items: center;
          justify-content: space-between;
        }
        .danger {
          font-size: var(--text-s);
        }
        &:not(.sizes) tr:nth-of-type(2) [scope='row'] {
          font-weight: 700;
        }
      }
      .chart {
        width: 100%;
        overflow: visible;
        forced-color-adjust: none;
        line {
          stroke: var(--edge);
        }
        .grid {
          stroke: var(--rule);
        }
        text {
          fill: var(--soft);
          font-size: 12px;
          text-anchor: middle;
          &.axis {
            text-anchor: start;
          }
          &.usual {
            fill: var(--ink);
            font-weight: 700;
          }
        }
      }
      .endings {
        height: 132px;
        rect {
          fill: color-mix(in srgb, var(--ink) 28%, var(--paper));
          &.usual {
            fill: var(--accent-fill);
          }
        }
      }
      .curve {
        height: 194px;
        .today {
          stroke: var(--accent-fill);
          stroke-opacity: 0.25;
          stroke-width: 22;
        }
        g line {
          stroke: currentColor;
          stroke-width: 2.5;
        }
        circle {
          fill: currentColor;
          stroke: currentColor;
          stroke-width: 2;
        }
        .curve-deaths {
          line {
            stroke-dasharray: 5 3;
          }
          circle {
            fill: var(--paper);
          }
        }
      }
      .curve-wins {
        color: var(--ok);
      }
      .curve-deaths {
        color: var(--wound);
      }
      .key li {
        font-weight: 600;
        &::before {
          content: '';
          display: inline-block;
          width: 1.6em;
          margin-inline-end: 0.4em;
          border-top: 3px solid;
          vertical-align: middle;
        }
        &.curve-deaths::before {
          border-top-style: dashed;
        }
      }
      .tactics label {
        flex-basis: 14em;
        max-width: none;
      }
      .sample {
        gap: var(--space-2);
        max-height: 24em;
        padding: var(--space-3);
        overflow: auto;
        font-size: 0.93em;
      }
      @container (max-width: 26em) {
        .what-ifs:not(.sizes) [scope='row'] > div {
          display: grid;
          justify-items: start;
          /* A row keeps its height while it waits for its word. */
          grid-template-rows: auto 1.3em;
        }
        .fate-bars [scope='col'] .word {
          position: absolute;
          width: 1px;
          height: 1px;
          overflow: hidden;
          clip-path: inset(50%);
        }
      }
      @container (width > 26em) {
        .fate-bars [scope='col'] .glyph,
        .fate-key {
          display: none;
        }
      }
    }
  }
`;
