import { css } from 'lit';

/** The aims, the table of choices and the charts. */
export const oddsStyles = css`
  @layer element {
    .aims {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 5em), 1fr));
      gap: var(--space-2);
      button {
        display: grid;
        grid-template-rows: auto 1fr auto auto;
        gap: 0.15em;
        padding: var(--space-2);
        opacity: 1;
        line-height: 1.15;
        text-align: start;
        &[aria-pressed='false'] {
          background: var(--piece);
          box-shadow: var(--lift);
        }
        &[aria-pressed='true'] .caps {
          color: inherit;
        }
        > b {
          font-size: var(--text-s);
        }
        .glyph {
          margin-inline-end: 0.25em;
        }
      }
    }
    @media screen {
      .choices {
        max-height: 24.5em;
      }
    }
    .choices {
      overflow: auto;
      scroll-padding-top: 2.5em;
      table {
        table-layout: fixed;
      }
      th {
        padding-block: 0;
        + th {
          width: min(4.4em, 19cqi);
        }
      }
      button {
        width: 100%;
        min-height: 28px;
        padding: 0;
        border: 0;
        background: none;
        color: inherit;
        font-weight: inherit;
        text-align: inherit;
        &:hover {
          text-decoration: underline;
        }
        &:focus-visible {
          outline-offset: -2px;
        }
      }
      .best {
        color: var(--accent);
        white-space: nowrap;
      }
      [scope='col'] {
        position: sticky;
        top: 0;
        background: var(--paper);
        white-space: nowrap;
      }
      [aria-sort] {
        color: var(--ink);
        button::after {
          content: '↓' / '';
        }
      }
      [aria-sort='ascending'] button::after {
        content: '↑' / '';
      }
      [aria-current='true'] {
        background: color-mix(in srgb, var(--accent-fill) 14%, var(--paper));
        > * {
          font-weight: 700;
        }
      }
    }
    @container (max-width: 430px) {
      .aims {
        gap: var(--space-1);
        font-size-adjust: var(--text-fit);
        .glyph {
          display: none;
        }
        .numeral {
          font-size: var(--text-l);
        }
      }
      /* A narrow column has room for the chosen aim's figure, but not for the other aims'. */
      .choices:not(.drop) tr > :nth-child(3),
      .choices:not(.capture) tr > :nth-child(4),
      .choices:not(.disable) tr > :nth-child(6) {
        display: none;
      }
    }
    .bars {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr) auto;
      gap: 0.35em 0.6em;
      align-items: center;
      font-size: 0.93em;
      svg {
        width: 100%;
        height: 1em;
        border-radius: 3px;
        background: var(--tone);
      }
      svg + span {
        font-weight: 600;
        text-align: right;
        white-space: nowrap;
      }
      .armor {
        color: var(--accent-fill);
      }
    }
    .bars rect,
    .fight rect {
      fill: currentColor;
    }
    [part='fight-table'] :is(th, td) {
      padding-right: 0;
      font-size: min(1em, 5cqi);
    }
    .fight {
      width: 100%;
      height: 88px;
      path {
        stroke: var(--rule);
      }
      text {
        fill: var(--soft);
        font-size: 11px;
        text-anchor: middle;
      }
      .bruise {
        fill-opacity: 0.55;
      }
    }
  }
`;
