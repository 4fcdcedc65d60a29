import { css } from 'lit';

/** What a scene adds to the stage, its lists of fighters, an open sheet and the aftermath. */
export const panelStyles = css`
  @layer element {
    .blows {
      display: grid;
      gap: 0.25em;
      padding: 0;
      list-style: none;
      li {
        --die: 1.6em;
        display: flex;
        flex-wrap: wrap;
        gap: 0.1em 0.5em;
        align-items: center;
        color: var(--ink);
        > .portrait {
          font-size: 1.6em;
        }
        > span:not([class]) {
          flex: 1 9em;
        }
        &.wounding b {
          color: var(--wound);
        }
        &.bruising b {
          color: var(--bruise);
        }
      }
      .track {
        display: flex;
        gap: 0.4em;
        align-items: center;
      }
    }
    @container (width < 30em) {
      .blows {
        gap: 0.1em;
        li > .handful {
          display: none;
        }
        li > .portrait {
          font-size: 1.3em;
        }
      }
    }
    .owed {
      > span:first-child {
        flex-basis: 100%;
        font-weight: 700;
      }
      label {
        max-width: 7em;
      }
    }
    .earlier {
      display: none;
      gap: var(--space-2);
      color: var(--soft);
      font-size: var(--text-s);
      > p {
        padding-inline-start: var(--space-3);
        border-inline-start: 2px solid var(--rule);
      }
    }
    .sheet {
      gap: var(--space-2);
      padding: var(--space-2) 0;
      border-top: 3px solid var(--accent-fill);
      > :not(.line) {
        margin-block: 0;
      }
      > .top {
        align-items: center;
        > .portrait {
          font-size: 2.2em;
        }
        .name {
          flex: 1 3em;
          font: 700 var(--text-l) var(--display);
        }
      }
      /* Bringing this into view brings the top of the sheet with it. */
      .close {
        scroll-margin-block: 2em min(38em, 80vh);
      }
    }
    .fighters {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }
    .fighter {
      gap: var(--space-1);
      align-items: center;
      padding-block: 0.2em;
      + .fighter {
        border-top: 1px solid var(--rule);
      }
      > .portrait {
        font-size: 1.8em;
      }
      > .about {
        flex: 1 4em;
        min-width: 0;
        margin-inline-start: 0.2em;
        /* Injuries keep room to be read, and the controls go under them. */
        &:has(> .note) {
          flex-basis: min(14em, 100% - 3em);
        }
      }
      > .line {
        margin-inline-start: auto;
        gap: var(--space-1);
        align-items: center;
      }
      /* The row says whose it is, and the field's value says what it is. */
      label {
        flex: none;
        gap: 0;
        width: 46px;
        max-width: none;
        font-size: 0;
        > * {
          min-height: 32px;
        }
        &.choice {
          width: 124px;
        }
      }
    }
    .stage.ending {
      --glow: var(--accent);
      justify-items: center;
      padding-block: 1em;
      text-align: center;
      > .line {
        justify-content: center;
      }
      .portrait {
        font-size: 3em;
      }
      > b {
        color: var(--accent);
        font-size: 2em;
      }
    }
    .fates {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-2);
      > div {
        display: flex;
        flex: auto;
        flex-wrap: wrap;
        gap: var(--space-2) var(--space-4);
        align-content: start;
        min-width: min(100%, 11.5em);
        padding: var(--space-3);
        border: 1px solid transparent;
        border-radius: var(--radius);
        background: color-mix(in srgb, var(--fate, var(--ink)) 7%, var(--paper));
      }
      dt {
        width: 0;
        min-width: 100%;
        color: var(--fate, var(--ink));
      }
      dd {
        display: flex;
        gap: var(--space-2);
        align-items: center;
        font-weight: 600;
      }
      .portrait {
        font-size: 2em;
      }
      .dead {
        --fate: var(--wound);
      }
      .unconscious {
        --fate: var(--bruise);
      }
      .still-standing {
        --fate: var(--ok);
      }
    }
    .recap {
      max-height: none;
      padding: var(--space-3) var(--space-4);
      background: var(--wash);
      line-height: 1.5;
      &.named > :first-child {
        font: 700 var(--text-l) var(--display);
      }
    }
  }
`;
