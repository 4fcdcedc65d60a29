import { css } from 'lit';

/** The attack's fields, its sum and its chances. */
export const formStyles = css`
  @layer element {
    /* Fields inside a size container are styled again at each layout, and so at each key. */
    .spread.set-up,
    .spread.set-up .figured {
      container-type: normal;
    }
    .spread.set-up .figured {
      --figure-width: clamp(60px, 21cqi, 140px);
      @container (min-width: 46em) {
        --figure-width: clamp(60px, 10cqi, 140px);
      }
    }
    .sum {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: 0.1em 0.7em;
      align-items: baseline;
      dt {
        white-space: nowrap;
      }
    }
    @container (width < 30em) {
      .sum {
        font-size-adjust: var(--text-fit);
      }
    }
    .verdict {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: var(--space-2);
      align-items: center;
      padding: var(--space-3);
      border-radius: var(--radius);
      background: var(--wash);
      > .chances {
        grid-column: 1 / -1;
      }
      > [part] {
        font-size: var(--text-s);
      }
    }
    .chances {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(2.6em, 1fr));
      gap: clamp(4px, 1.6cqi, 1em);
    }
    .gauge {
      --fill: var(--ink);
      display: grid;
      gap: 0.1em;
      container-type: inline-size;
      white-space: nowrap;
      .numeral {
        font-size: min(var(--gauge, 2em), 36cqi);
        font-size-adjust: var(--display-fit);
      }
      svg {
        width: 100%;
        height: 0.3em;
        border-radius: 1em;
        background: var(--rule);
        fill: var(--fill);
      }
      &.to-hurt {
        --fill: var(--accent-fill);
      }
      &.to-down {
        --fill: var(--bruise);
      }
      &.to-dead {
        --fill: var(--wound);
      }
    }
    button.option:not([aria-pressed='true'], :hover) {
      border-color: var(--rule);
      background: none;
    }
    button.roll {
      flex: 1 6em;
      min-height: 2.3em;
      font: 700 var(--text-l) var(--display);
      letter-spacing: 0.04em;
    }
    .situations {
      min-width: 0;
      padding: 0;
      border: 0;
      > .line {
        gap: var(--space-1);
        margin-top: var(--space-1);
      }
    }
    .typed-dice {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.6em;
      align-items: center;
      > .note {
        flex: 1 10em;
      }
      .own-rolls {
        display: grid;
        flex: 1 100%;
        grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr));
        gap: 0.4em 0.8em;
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
          max-width: none;
          white-space: nowrap;
        }
        small {
          color: var(--accent);
        }
      }
    }
  }
`;
