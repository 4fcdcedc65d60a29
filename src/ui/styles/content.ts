import { css } from 'lit';

/** Tables and logs. */
export const contentStyles = css`
  @layer content {
    table {
      width: 100%;
      border-collapse: collapse;
      font-size: 0.93em;
      overflow-wrap: normal;
    }
    th,
    td {
      padding: 0.35em 0.3em;
      border-bottom: 1px solid var(--rule);
      text-align: right;
      &:first-child {
        padding-left: 0;
        text-align: left;
        overflow-wrap: anywhere;
      }
      small {
        display: block;
      }
    }
    @container (max-width: 430px) {
      table {
        font-size-adjust: var(--text-fit);
      }
    }
    [scope='col']:first-child {
      overflow-wrap: normal;
    }
    [scope='row'] {
      font-weight: 400;
    }
    pre {
      font-size: var(--text-s);
      white-space: pre-wrap;
    }
    .copyable {
      max-height: 14em;
      padding: var(--space-2);
      border-radius: var(--radius);
      background: var(--tone);
      overflow: auto;
      -webkit-user-select: all;
      user-select: all;
    }
    /* A download's text goes under all the buttons of its line. */
    .by-hand {
      flex: 1 100%;
      order: 1;
      min-width: 0;
    }
    .log {
      max-height: 16em;
      padding: 0;
      overflow: auto;
      list-style: none;
      small {
        margin-right: 0.6em;
      }
      .day {
        display: block;
        margin-bottom: 0.2em;
      }
      s {
        color: var(--soft);
      }
      li + li {
        margin-top: 0.4em;
      }
    }
    .wound {
      color: var(--wound);
    }
    .bruise {
      color: var(--bruise);
    }
    .armor {
      color: var(--armor);
    }
    a {
      color: var(--accent);
    }
    #title a {
      color: inherit;
      text-decoration-thickness: 1px;
      text-underline-offset: 0.15em;
    }
  }
`;
