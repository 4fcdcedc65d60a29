import { css } from 'lit';

/** The card, its type and its layout. */
export const cardStyles = css`
  @layer card {
    :host {
      display: block;
      min-width: 0;
      margin-block: 12px;
      /* The card resets what it inherits. These act outside it: on the line ends around it, and on its frame. */
      white-space: normal !important;
      writing-mode: horizontal-tb !important;
    }
    :host([hidden]) {
      display: none;
    }
    * {
      box-sizing: border-box;
      margin: 0;
    }
    .frame {
      container-type: inline-size;
      contain-intrinsic-inline-size: 280px;
      font-size: medium;
      outline-color: color-mix(in lab, currentColor, currentColor);
      transition: color 1ms;
    }
    .card {
      all: initial;
      position: relative;
      padding: clamp(10px, 3cqi, 1.25em);
      border: 1px solid var(--rule);
      border-radius: calc(var(--radius) * 2);
      background: var(--paper);
      color: var(--ink);
      color-scheme: light;
      font-family: var(--blunt-font, inherit);
      font-size: var(--blunt-font-size, 0.9375em);
      font-variant-numeric: tabular-nums;
      line-height: 1.35;
      overflow-wrap: anywhere;
      visibility: inherit;
    }
    /* No reset reaches the direction. A translation that runs right to left says so on the element. */
    :host(:not([dir])) .card {
      direction: ltr;
    }
    [data-dark] .card:not(.light),
    .card.dark {
      color-scheme: dark;
    }
    [data-panel] {
      display: contents;
    }
    .card,
    .body,
    .stack,
    .section,
    .panel {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-3);
      align-content: start;
    }
    .section {
      gap: var(--space-2);
      min-width: 0;
      padding: 0;
      border: 0;
    }
    .line {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-2);
      align-items: end;
    }
    .portrait {
      font-size: 2.7em;
    }
    .header {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-1) var(--space-3);
      align-items: center;
      > .portrait {
        font-size: clamp(2.9em, 12cqi, 4.2em);
      }
      > .line {
        gap: var(--space-1);
        align-items: center;
        margin-inline-start: auto;
      }
    }
    .titles {
      display: grid;
      flex: 1 7em;
      gap: var(--space-1);
      min-width: 0;
    }
    .title-line {
      position: relative;
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-1) var(--space-2);
      align-items: center;
      /* The button that opens the card reaches along the line, under all else that is on it. */
      button::before {
        content: '';
        position: absolute;
        inset: 0;
      }
      a,
      ::slotted(*) {
        position: relative;
        z-index: 1;
      }
    }
    .subtitle {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-1) var(--space-2);
      align-items: center;
    }
    #title,
    .display,
    .numeral,
    .heading {
      font-family: var(--display);
      font-stretch: semi-condensed;
      font-weight: 700;
      line-height: 1.1;
    }
    #title {
      font-size: clamp(1.45em, 6cqi, 2em);
    }
    .numeral {
      font-size: var(--text-xl);
      white-space: nowrap;
    }
    .heading {
      display: flex;
      gap: var(--space-2);
      align-items: center;
      letter-spacing: 0.05em;
      text-transform: uppercase;
      &::after {
        content: '';
        flex: 1;
        border-top: 2px solid var(--rule);
      }
    }
    legend {
      padding: 0;
    }
    /* A legend is no item of its fieldset's grid. */
    .section > legend {
      width: 100%;
      margin-bottom: var(--space-2);
    }
    /* A number stays on its own side of a name that runs right to left. */
    b,
    small {
      unicode-bidi: isolate;
    }
    small,
    .note {
      color: var(--soft);
      font-size: var(--text-s);
    }
    .caps,
    label,
    [scope='col'] {
      color: var(--soft);
      font-size: 1em;
      font-variant-caps: all-small-caps;
      font-weight: 600;
      letter-spacing: 0.04em;
      line-height: 1.15;
    }
    .glyph {
      flex: none;
      width: 1.15em;
      height: 1.15em;
      fill: none;
      stroke: currentColor;
      stroke-linecap: round;
      stroke-linejoin: round;
      stroke-width: 2;
      vertical-align: -0.2em;
    }
    .status,
    .tag {
      display: inline-flex;
      gap: 0.3em;
      align-items: center;
      padding: 0.15em 0.55em;
      border: 1px solid transparent;
      border-radius: calc(var(--radius) * 0.7);
      background: color-mix(in srgb, currentColor 11%, var(--paper));
      font-size: var(--text-s);
      font-weight: 600;
    }
    .status {
      color: var(--ok);
      font-family: var(--display);
      font-stretch: semi-condensed;
      font-weight: 700;
      letter-spacing: 0.05em;
      text-transform: uppercase;
      &.hurt {
        background: var(--accent-fill);
        color: var(--on-accent);
      }
      &.maimed {
        color: var(--wound);
      }
      &.unconscious {
        background: var(--bruise);
        color: var(--paper);
      }
      &.dead {
        background: var(--wound);
        color: var(--paper);
      }
    }
    .piece {
      border: 1px solid transparent;
      border-radius: var(--radius);
      background: var(--piece);
      box-shadow: var(--lift);
    }
    .panel,
    .result,
    .notice,
    .error {
      padding: var(--space-2) var(--space-3);
      border: 1px solid transparent;
      border-radius: var(--radius);
      background: var(--wash);
    }
    .panel {
      padding: clamp(8px, 2.5cqi, 1em);
    }
    .notice {
      background: color-mix(in srgb, var(--accent-fill) 14%, var(--paper));
    }
    .error {
      background: color-mix(in srgb, var(--wound) 8%, var(--paper));
      color: var(--wound);
    }
    .notice,
    .error {
      border-inline-start: 4px solid var(--accent-fill);
    }
    .error {
      border-inline-start-color: var(--wound);
    }
    .line > :is(.error, .notice) {
      flex-basis: 100%;
    }
    .line > span,
    span + .line {
      align-self: center;
    }
    .line > span:not(.portrait, .tag) {
      flex: 1 5em;
    }
    .notice.line > span:first-child {
      flex-basis: 16em;
    }
    .unseen {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    /* In a narrow card the line under the title takes the whole width, so that the tools stay beside the title. */
    @container (max-width: 26em) {
      .card:not(.closed) > .header {
        gap: var(--space-2);
        .titles {
          display: contents;
        }
        .titles > :first-child {
          flex: 1 3.5em;
        }
        .subtitle {
          flex-basis: 100%;
          order: 1;
        }
      }
    }
    .card.bare {
      padding: 0;
      border: 0;
      background: none;
    }
    @media screen {
      .closed {
        padding: var(--space-2) var(--space-3);
        .body {
          display: none;
        }
        #title {
          font-size: var(--text-l);
        }
        .titles {
          gap: 0;
        }
        .header > .portrait {
          font-size: 2.7em;
        }
      }
    }
  }
`;
