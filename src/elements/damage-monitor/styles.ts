import { css } from 'lit';

export const monitorStyles = css`
  @layer element {
    .subtitle .strip {
      flex: 0 1 7em;
      min-width: 3.5em;
    }
    .profile {
      display: flex;
      flex-wrap: wrap;
      align-self: start;
      overflow: hidden;
      border: 1px solid transparent;
      border-radius: var(--radius);
      background: var(--wash) padding-box;
    }
    .stats {
      display: flex;
      flex: 1 auto;
      flex-wrap: wrap;
      gap: var(--space-2) clamp(6px, 2cqi, 1.5em);
      place-content: center space-evenly;
      padding: 0.6em clamp(6px, 2.5cqi, 1.5em);
      background: var(--plate);
      color: var(--on-plate);
      > div {
        display: flex;
        flex-direction: column-reverse;
        text-align: center;
      }
      .caps {
        color: color-mix(in srgb, currentColor 80%, var(--plate));
        font-size: 0.93em;
      }
      .numeral {
        font-size: clamp(1.6em, 6cqi, 2.1em);
      }
    }
    .carried,
    .notes {
      display: grid;
      flex: 12 1 25em;
      gap: 0.4em;
      align-content: center;
      padding: 0.6em clamp(8px, 2.5cqi, 1em);
    }
    /* The icons say which list is which. */
    @container (max-width: 400px) {
      .kit dt {
        position: absolute;
        clip-path: inset(50%);
      }
    }
    .kit {
      display: flex;
      flex-wrap: wrap;
      gap: 0.35em;
      align-items: center;
      dt {
        min-width: 4.3em;
      }
      .tag {
        background: var(--piece);
        box-shadow: 0 0 0 1px var(--rule);
        font-weight: 400;
      }
      .glyph {
        color: var(--soft);
      }
      b {
        white-space: nowrap;
      }
    }
    .notes {
      color: var(--soft);
      font-size: 0.93em;
      font-style: italic;
      white-space: pre-line;
    }
    .figured.rows {
      grid-template-rows: repeat(7, auto);
      > .figure {
        grid-row: 3 / span 4;
        align-self: center;
      }
      .row + .row {
        margin-top: var(--space-2);
      }
      /* In a narrow column the head and torso, which have the longest row, take the full width. */
      .row:nth-of-type(-n + 2) {
        grid-column: 1 / -1;
      }
    }
    @container (min-width: 420px) {
      .figured.rows {
        > .figure {
          --figure-width: clamp(64px, 100cqi - 325px, 150px);
          grid-row: 1 / span 6;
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
      > .display {
        font-size: 1.07em;
      }
      > span {
        flex: 1 auto;
        align-self: auto;
        font-size: var(--text-s);
        font-weight: 600;
      }
      > .armor {
        font-size: var(--text-xs);
      }
    }
    .die {
      min-width: 1.7em;
      padding: 0 0.35em;
      border-radius: calc(var(--radius) * 0.6);
      background: var(--tone);
      font-size: var(--text-xs);
      font-weight: 600;
      text-align: center;
      .picked & {
        background: var(--accent-fill);
        color: var(--on-accent);
      }
    }
    .pens.line {
      gap: var(--space-1);
      justify-content: end;
      > span.note {
        flex-basis: 3em;
        padding-inline-end: var(--space-1);
        text-align: end;
      }
    }
    .pen {
      display: flex;
      gap: 0.3em;
      align-items: center;
      i.box {
        --box: 16px;
        border: 0;
        background: none;
        color: inherit;
      }
    }
    .penalty {
      padding-inline-start: var(--space-2);
      border-inline-start: 3px solid var(--wound);
      font-size: 0.93em;
      font-weight: 600;
      + .penalty {
        margin-top: calc(var(--space-2) * -1);
      }
    }
    .actions .line {
      max-width: 38em;
    }
    .actions label.choice {
      max-width: none;
    }
    .damage {
      label.choice {
        flex-basis: 6.5em;
      }
      label:not(.choice) {
        flex: 0.4 4.2em;
      }
      input {
        font-weight: 700;
      }
    }
    .options.line {
      gap: var(--space-1);
      align-items: center;
      > span:empty {
        flex-basis: 0;
      }
    }
    /* It takes the room of the line that the hit will leave, so nothing moves as that is made. */
    .outcome > .result {
      padding: 0 0 0 var(--space-2);
      border: 0;
      border-inline-start: 3px solid var(--accent-fill);
      border-radius: 0;
      background: none;
      font-size: var(--text-s);
    }
    .outcome:not(:has(*)) {
      position: absolute;
    }
    .actions label.short:has([name='hours'], [name='days']) {
      flex: 0 5.5em;
    }
    .line > span[part='forecast'] {
      flex-basis: 9em;
      align-self: end;
      padding-bottom: 0.3em;
      &:empty {
        display: none;
      }
    }
    .area:first-child > .tabs {
      border: 0;
    }
    .prompt {
      background: color-mix(in srgb, var(--accent-fill) 12%, var(--paper));
    }
    .shocks {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-2) var(--space-4);
    }
    [part='thresholds'] .numeral {
      font-size: 1.4em;
    }
    .injury {
      align-items: center;
      + .injury {
        margin-top: calc(var(--space-1) * -1);
      }
      &.line > span {
        flex-basis: 10em;
      }
      small {
        display: block;
      }
      .line {
        flex: 0 1 auto;
        gap: var(--space-1);
        align-items: center;
        margin-inline-start: auto;
      }
      label {
        display: flex;
        flex: none;
        gap: 0.4em;
        align-items: center;
        max-width: none;
      }
      input {
        width: 3.8em;
        min-height: 1.9em;
      }
    }
    @media screen {
      .blanks,
      .under:not(:has(> :not(.blanks))) {
        display: none;
      }
    }
    @media print {
      .spread > div {
        display: block;
      }
      .row .die {
        background: none;
        color: #000;
      }
      .blanks {
        p {
          padding-top: 1.6em;
          border-bottom: 1px solid;
          color: var(--edge);
          font-size: var(--text-xs);
        }
      }
    }
  }
`;
