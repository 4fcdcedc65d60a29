import { css } from 'lit';

/** The calculator's parts, for any element that draws them. */
export const attackStyles = css`
  @layer element {
    /* Fields inside a size container are styled again at each layout, and so at each key. */
    .set-up > * {
      container-type: normal;
    }
    .set-up .beside {
      grid-template-columns: clamp(64px, 21%, 120px) minmax(0, 1fr);
    }
    .sum {
      display: grid;
      grid-template-columns: auto 1fr;
      gap: 0.1em 0.7em;
      align-items: baseline;
    }
    .sum dt {
      color: var(--soft);
      font-size: 0.86em;
      white-space: nowrap;
    }
    .hits {
      padding-left: 1.1em;
      list-style: disc;
    }
    .verdict span {
      font-weight: 600;
    }
    .chances {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.7em;
      justify-content: space-between;
      max-width: 26em;
      span {
        white-space: nowrap;
      }
    }
    .situations {
      min-width: 0;
      padding: 0;
      border: 0;
    }
    .typed-dice {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.6em;
      align-items: center;
      > .note {
        flex: 1 10em;
      }
      .rolls {
        display: flex;
        flex: 1 100%;
        flex-wrap: wrap;
        gap: 0.4em;
        > div {
          flex: 1 4.4em;
          max-width: 11em;
        }
        label {
          white-space: nowrap;
        }
        small {
          color: var(--accent);
        }
      }
    }
    .face {
      display: inline-block;
      min-width: 1.7em;
      margin: 1px;
      border: 1.5px solid;
      border-radius: var(--radius);
      background: var(--paper);
      line-height: 1.5;
      text-align: center;
    }
    .aims {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: 0.3em;
      button {
        display: grid;
        align-content: start;
        padding: 0.4em;
        opacity: 1;
        font-size: 0.93em;
        text-align: left;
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
          width: 4.9em;
        }
      }
      button {
        width: 100%;
        min-height: 28px;
        padding: 0;
        border: 0;
        background: none;
        color: inherit;
        text-align: inherit;
        &:hover {
          text-decoration: underline;
        }
        &:focus-visible {
          outline-offset: -2px;
        }
      }
      [scope='col'] {
        position: sticky;
        top: 0;
        background: var(--paper);
        white-space: nowrap;
      }
      [aria-sort] {
        color: var(--accent);
        font-weight: 700;
        button::after {
          content: '↓' / '';
        }
      }
      [aria-sort='ascending'] button::after {
        content: '↑' / '';
      }
      [aria-current='true'] {
        background: var(--wash);
        > * {
          font-weight: 700;
        }
      }
    }
    @container (max-width: 430px) {
      .aims button {
        padding-inline: 0.3em;
        font-size: 0.84em;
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
      grid-template-columns: auto 1fr auto;
      gap: 0.25em 0.6em;
      align-items: center;
      font-size: 0.93em;
      white-space: nowrap;
      svg {
        width: 100%;
        height: 12px;
        border-left: 1px solid var(--edge);
      }
      svg + span {
        text-align: right;
      }
    }
    .bars rect,
    .fight rect {
      fill: currentColor;
    }
    [part='fight-table'] :is(th, td) {
      padding-right: 0;
      white-space: nowrap;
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
        fill-opacity: 0.45;
      }
    }
  }
`;
