import { css } from 'lit';

/** Where the parts of a scene go, and its panels. */
export const screenStyles = css`
  @layer element {
    .card {
      padding: 0.5em 0.6em;
    }
    .card,
    .body {
      gap: 0.45em;
    }
    .header > small {
      flex-basis: 100%;
      order: 1;
    }
    .score {
      font-size: 1.05em;
      b {
        color: var(--ink);
      }
    }
    .table-top {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.45em 1.2em;
      align-items: start;
    }
    .more,
    .panels {
      gap: 0;
      > .line {
        gap: 0;
        border-top: 1px solid var(--rule);
        font-size: 0.9em;
        > .tab {
          flex: auto;
          border-radius: 0;
          &::after {
            display: none;
          }
          &[aria-expanded='true'] {
            border-top: 3px solid var(--accent);
            background: var(--wash);
            color: var(--ink);
          }
        }
      }
    }
    .earlier {
      display: none;
      gap: 0.4em;
      color: var(--soft);
      font-size: 0.9em;
    }
    .more {
      container-type: inline-size;
    }
    .sheet {
      padding: 0.5em 0 0;
      border-top: 3px solid var(--accent);
      > :last-child {
        margin-block: 0;
      }
      textarea {
        field-sizing: content;
      }
      /* Bringing this into view brings the top of the sheet with it. */
      .close {
        margin-left: auto;
        scroll-margin-block: 2em min(38em, 80vh);
      }
    }
    .fighter {
      row-gap: 0;
      align-items: center;
      > span {
        min-width: 0;
      }
      .name {
        justify-content: start;
        padding: 0;
        font-size: 1em;
      }
      > .note {
        flex-basis: 100%;
      }
      > .line {
        align-items: center;
      }
      /* The row says whose it is, and the field's value says what it is. */
      label {
        flex: none;
        width: 52px;
        max-width: none;
        font-size: 0;
        > * {
          min-height: 32px;
        }
        &.choice {
          width: 140px;
        }
      }
    }
    .fates {
      display: grid;
      grid-template-columns: auto 1fr;
      gap: 0.3em 0.8em;
      dt {
        font-weight: 700;
      }
      .dead {
        color: var(--wound);
      }
      .unconscious {
        color: var(--bruise);
      }
      .still-standing {
        color: var(--ok);
      }
    }
    .recap {
      padding: 0.55em 0.7em;
      border-radius: var(--radius);
      background: var(--wash);
      white-space: pre-line;
    }
    .whose-turn {
      color: var(--accent);
      font-family: var(--blunt-heading-font, inherit);
      font-size: 1.5em;
      font-weight: 700;
      /* A player's has one line, and lights up for their own turn. */
      .body > & {
        padding: 0.1em 0.5em;
        border-radius: var(--radius);
        overflow: hidden;
        background: var(--wash);
        font-size: 1.15em;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      &.own {
        background: var(--accent);
        color: var(--paper);
      }
    }
    .news {
      scroll-margin: 0.5em;
    }
    @container (min-width: 760px) {
      .card {
        padding: 0.8em 1em;
      }
      .body {
        gap: 0.8em;
      }
      .score {
        font-size: 1.3em;
      }
      .table-top {
        grid-template:
          'attack news' auto
          'attack aside' auto
          'more aside' 1fr / minmax(0, 1fr) minmax(0, 1fr);
        grid-template-rows: min-content min-content 1fr;
        > .attack {
          grid-area: attack;
        }
        > .news {
          grid-area: news;
        }
        > .more {
          grid-area: more;
        }
        > .aside {
          grid-area: aside;
        }
      }
      /* Beside the attack, it must not push the tiles off the screen. */
      .sheet .close {
        scroll-margin-bottom: 20em;
      }
      .aside:not(:has(.panel, .sheet)) > .earlier {
        display: grid;
      }
      .watch {
        font-size: clamp(1em, 1.7cqi, 2em);
      }
      .card:has(.watch) .header {
        font-size: clamp(1em, 1.7cqi, 2em);
      }
    }
  }
`;
