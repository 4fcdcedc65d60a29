import { css } from 'lit';

/** A turn's controls. */
export const controlStyles = css`
  @layer element {
    .attack {
      --more: 0em;
      --setup: 10.6em;
      --gauge: 1.3em;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.4em;
      align-content: start;
      &.roomy {
        --more: 1.3em;
      }
    }
    .off-turn > .line {
      justify-content: end;
    }
    .pair {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    }
    .who {
      position: relative;
      display: flex;
      gap: 0.4em;
      align-items: center;
      padding-inline: 0.3em 0.6em;
      border: 1px solid transparent;
      border-radius: var(--radius);
      background: var(--wash);
      > .portrait {
        font-size: 1.75em;
      }
      > [aria-hidden]:not(.portrait) {
        flex: 1;
        min-width: 0;
      }
      .name {
        font: 700 1.15em / 1.2 var(--display);
        font-stretch: semi-condensed;
      }
      > .tag {
        flex: none;
      }
      &:not(.own)::after {
        content: '';
        margin-top: -3px;
        padding: 2.5px;
        border: solid var(--soft);
        border-width: 0 2px 2px 0;
        rotate: 45deg;
        pointer-events: none;
      }
      > label {
        position: absolute;
        inset: 0;
        z-index: 1;
        opacity: 0;
      }
      &:has(:focus-visible) {
        outline: 2px solid var(--accent);
        outline-offset: 1px;
      }
    }
    /* The place of each of these says what it is. Its label is left for screen readers. */
    :is(.who, .setup) > label.choice {
      grid-template: 0 1fr / minmax(0, 1fr);
      gap: 0;
      max-width: none;
      color: transparent;
      white-space: nowrap;
      select {
        min-height: 32px;
      }
    }
    .setup {
      display: grid;
      grid-template: 'figure chips' minmax(0, 1fr) 'figure aim' auto 'figure chances' auto / auto minmax(
          0,
          1fr
        );
      gap: 0.25em 0.6em;
      height: calc(var(--setup) + var(--more));
      > .figure {
        grid-area: figure;
        width: min(var(--setup) / 2, 22cqi);
        height: 100%;
      }
      > :is(label, .hint) {
        grid-area: aim;
      }
      > .hint {
        color: var(--accent);
        font-size: var(--text-s);
        font-weight: 600;
      }
      > .chances {
        grid-area: chances;
        .gauge {
          gap: 0;
        }
        .caps {
          line-height: 0.9;
        }
      }
      &.blast {
        grid-template: 'chips' minmax(0, 1fr) / minmax(0, 1fr);
        :is(th, td) {
          padding-block: 0.1em;
        }
      }
      &.struggle {
        grid-template: none / minmax(0, 1fr);
        place-content: space-evenly;
        overflow-y: auto;
      }
      &.untargeted {
        grid-template: none / none;
        place-content: center;
        place-items: center;
        gap: 0.6em;
        border: 1px dashed var(--edge);
        border-radius: var(--radius);
        text-align: center;
      }
    }
    /* What has no room scrolls. The shade at the foot says so, until the paper that ends the content covers it. */
    .offer {
      grid-area: chips;
      margin: -3px;
      padding-inline: 3px;
      overflow-y: auto;
      background:
        linear-gradient(var(--paper), var(--paper)) bottom / 100% 1em no-repeat local,
        linear-gradient(transparent, var(--edge)) 0 calc(100% - 2px) / 100% 0.5em no-repeat;
      scrollbar-width: thin;
      > .note {
        font-style: italic;
      }
      > .sum {
        gap: 0 0.6em;
        color: var(--soft);
        font-size: var(--text-s);
        line-height: 1.2;
      }
    }
    .chips {
      display: flex;
      flex-wrap: wrap;
      gap: 3px;
      padding-block: 3px;
      > .chip {
        padding-inline: 0.6em;
      }
    }
    button.correct:has(small) {
      display: inline-grid;
      align-content: center;
      padding-block: 0;
      line-height: 1;
      > small {
        color: inherit;
        font-size: var(--text-xs);
        font-weight: 400;
      }
    }
    button.prompt {
      border-color: var(--accent);
      background: color-mix(in srgb, var(--accent-fill) 22%, var(--paper));
      font-weight: 700;
    }
    .go {
      display: flex;
      flex-wrap: wrap;
      gap: 0.4em;
      scroll-margin: 0.4em;
      > .more {
        position: relative;
        display: grid;
        gap: 0.15em;
        place-content: center;
        place-items: center;
        padding-inline: 0.45em;
        background: var(--tone);
        font: 700 var(--text-xs) / 1 var(--display);
        font-stretch: semi-condensed;
        &[aria-expanded='true'] {
          background: var(--choice);
          color: var(--paper);
        }
        > .glyph {
          font-size: 1.25em;
        }
        > b::after {
          content: attr(data-amount);
          position: absolute;
          inset: -0.35em -0.35em auto auto;
          min-width: 1.5em;
          border-radius: 1em;
          background: var(--accent-fill);
          color: var(--on-accent);
          line-height: 1.5;
        }
      }
      > .roll,
      .next {
        flex: 1 1 5.4em;
      }
      > .roll {
        flex-basis: 4em;
        padding-inline: 0;
        font-size: 1.35em;
      }
      /* It has the room of Roll, so that Next does not move. */
      > .roll.worded {
        flex-basis: calc(4em * 1.35);
        min-height: 0;
        padding-block: 0;
        font-size: 1em;
        letter-spacing: 0;
      }
      .error,
      .settings {
        flex-basis: 100%;
      }
    }
    .settings label.choice {
      display: flex;
      flex: 0 1 auto;
      gap: var(--space-2);
      align-items: center;
      min-width: 0;
      white-space: nowrap;
      select {
        width: auto;
        min-width: 0;
        padding-inline: 0.3em 1.3em;
        min-height: 28px;
        height: 28px;
        padding-block: 0;
      }
    }
    .next {
      position: relative;
      display: grid;
      > button {
        min-height: 2.3em;
        padding-inline: 0;
        font: 700 1.35em / 1 var(--display);
        letter-spacing: 0.04em;
        &:not([aria-disabled]):has(+ small) {
          padding: 0 0 0.7em;
        }
      }
      /* It lies over Next, and is no part of that button's name. */
      > small {
        position: absolute;
        inset: auto 4px 0.45em;
        z-index: 1;
        display: flex;
        flex-wrap: wrap;
        height: 1lh;
        overflow: hidden;
        font-size: var(--text-xs);
        text-align: center;
        white-space: nowrap;
        pointer-events: none;
        /* Words that are too long wrap out of sight, and leave the line to those without the name. */
        &::before {
          content: attr(data-short);
          content: attr(data-short) / '';
          flex: 1 0 0;
          overflow: hidden;
          text-overflow: ellipsis;
        }
        > span {
          flex: 99999 0 auto;
        }
      }
      > .main + small {
        color: var(--on-accent);
        forced-color-adjust: none;
      }
      > [aria-disabled] + small {
        visibility: hidden;
      }
    }
    .other-doings {
      gap: var(--space-1);
    }
    .doings {
      border: 0;
      > .tab {
        min-height: 2.4em;
        padding-inline: 0.2em;
      }
    }
    .modifiers {
      gap: var(--space-2);
      > .sum {
        font-size: var(--text-s);
      }
      .rolls {
        scroll-margin: 0.5em;
      }
    }
    .folds {
      display: flex;
      flex-wrap: wrap;
      column-gap: 1.5em;
      div:has(> [open]) {
        flex: 1 100%;
        min-width: 0;
      }
    }
    @container (width < 30em) {
      .offer .chip {
        min-height: max(28px, 2em);
        padding-inline: 0.5em;
        font: 700 0.9em var(--display);
        font-size-adjust: var(--display-fit);
        font-stretch: semi-condensed;
        > .glyph {
          margin-inline-end: 0.2em;
        }
      }
      .offer > .sum {
        display: block;
        > * {
          display: inline;
        }
        dt::after {
          content: '\\a0';
        }
        dd::after {
          content: ' ';
          margin-right: 0.4em;
        }
      }
    }
    /* On a phone the chips have the whole width. What still has no room makes it taller, and is never cut. */
    @container (15em <= width < 24em) {
      .attack.roomy {
        --more: 1.75em;
      }
      .setup:has(> .figure) {
        grid-template:
          'chips chips' auto 'figure sum' 1fr 'figure note' auto 'figure aim' auto 'figure chances' auto
          / auto minmax(0, 1fr);
        row-gap: 0;
        height: auto;
        min-height: calc(var(--setup) + var(--more));
        > .figure {
          height: 0;
          min-height: 100%;
        }
        > .chances {
          margin-top: 0.25em;
        }
        > .offer {
          display: contents;
          > .chips {
            grid-area: chips;
            padding-top: 0;
          }
          > .sum {
            grid-area: sum;
          }
          > .note {
            grid-area: note;
            max-height: 2.8em;
            overflow-y: auto;
          }
        }
      }
    }
    /* Whoever rolls real dice has the sum beside them, where it is never scrolled away. */
    .attack:has(> .modifiers) .offer > .sum {
      display: none;
    }
    @container (width < 20em) {
      .attack {
        --setup: 12.4em;
      }
      .who > .portrait {
        display: none;
      }
    }
    /* Very large text cannot keep to one height. */
    @container (width < 15em) {
      .pair {
        grid-template-columns: minmax(0, 1fr) auto;
        row-gap: var(--space-1);
        > :last-child {
          grid-column: 1 / -1;
          min-height: 2.4em;
        }
      }
      .setup {
        grid-template: 'chips chips' auto 'figure aim' auto 'chances chances' auto / auto minmax(0, 1fr);
        height: auto;
        > label {
          align-self: center;
        }
      }
    }
  }
`;
