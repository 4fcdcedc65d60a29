import { css } from 'lit';

export const resultStyles = css`
  @layer element {
    .outcome {
      --tone: var(--ink);
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.25em;
      align-content: start;
      min-height: 4em;
      padding: 0.4em 0.6em 0.5em;
      border-left: 5px solid var(--tone);
      border-radius: var(--radius);
      background: color-mix(in srgb, var(--tone) 9%, var(--paper));
      &.wounding {
        --tone: var(--wound);
      }
      &.bruising {
        --tone: var(--bruise);
      }
      &.blank {
        --tone: var(--rule);
        align-content: center;
      }
      > :is(p, ol, .line, .burst) {
        font-size: 0.86em;
      }
      > .line {
        gap: 0 0.6em;
      }
      .face {
        min-width: 1.5em;
        line-height: 1.3;
      }
    }
    .headline {
      display: flex;
      gap: 0.4em;
      align-items: start;
      > b {
        flex: 1;
        color: var(--tone);
        font-family: var(--blunt-heading-font, inherit);
        font-size: 1.35em;
        font-weight: 800;
        line-height: 1.15;
        &.long {
          font-size: 1em;
        }
      }
    }
    .marks {
      display: flex;
      flex-wrap: wrap;
      gap: 0.2em 1em;
      > div {
        display: flex;
        gap: 0.5em;
        align-items: center;
        > small {
          flex: none;
          min-width: 4.8em;
        }
      }
      .box {
        width: 1.15em;
        height: 1.15em;
      }
    }
    .blows {
      padding: 0;
      list-style: none;
    }
    .owed {
      > span {
        flex-basis: 100%;
        font-weight: 700;
      }
      label {
        max-width: 6em;
      }
    }
    @media (prefers-reduced-motion: no-preference) {
      /* Two misses in a row read alike, so each result shows that it is new. */
      .outcome:not(.blank) {
        transition: translate 0.2s;
        @starting-style {
          translate: 0.8em;
        }
      }
    }
    @container (min-width: 760px) {
      .outcome {
        min-height: 10.5em;
        padding: 0.7em 1em;
        gap: 0.45em;
        > :is(p, ol, .line, .burst) {
          font-size: 1em;
        }
      }
      @supports selector(::details-content) {
        .burst > summary {
          display: none;
        }
        .burst::details-content {
          content-visibility: visible;
        }
      }
      .headline > b {
        font-size: 1.9em;
        &.long {
          font-size: 1.35em;
        }
      }
      .marks .box {
        width: 1.6em;
        height: 1.6em;
      }
    }
  }
`;
