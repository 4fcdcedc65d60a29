import { css } from 'lit';

export const attackPanelStyles = css`
  @layer element {
    .attack {
      --more: 0em;
      gap: 0.4em;
      &.roomy {
        --more: 2em;
      }
    }
    .pair {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
      gap: 0.2em;
    }
    .who {
      position: relative;
      display: flex;
      gap: 0.4em;
      align-items: center;
      justify-content: center;
      height: 34px;
      padding-inline: 0.4em;
      border-bottom: 3px solid var(--accent);
      border-radius: var(--radius) var(--radius) 0 0;
      background: var(--wash);
      &.target {
        border-color: var(--wound);
      }
      > span {
        min-width: 0;
      }
      .name {
        font-size: 1.1em;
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
        opacity: 0;
      }
      &:has(:focus-visible) {
        outline: 2px solid var(--accent);
        outline-offset: 1px;
      }
    }
    /* The place of each of these says what it is. Its label is left for screen readers. */
    :is(.who, .setup) > label.choice {
      gap: 0;
      max-width: none;
      font-size: 0;
      select {
        min-height: 34px;
      }
    }
    .setup {
      display: grid;
      grid-template: 'figure chips' minmax(0, 1fr) 'figure aim' auto 'figure chances' 2.4em / auto minmax(
          0,
          1fr
        );
      gap: 0.3em 0.6em;
      height: calc(11.8em + var(--more));
      > .figure {
        grid-area: figure;
        width: 5.9em;
      }
      > label {
        grid-area: aim;
      }
      &.struggle {
        grid-template: none / minmax(0, 1fr);
        place-content: space-evenly;
        overflow-y: auto;
        > .sum {
          font-size: 0.9em;
        }
        > p b {
          font-size: 1.3em;
        }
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
      overflow-y: auto;
      background:
        linear-gradient(var(--paper), var(--paper)) bottom / 100% 0.6em no-repeat local,
        linear-gradient(transparent, var(--edge)) bottom / 100% 0.6em no-repeat;
      scrollbar-width: thin;
      > * {
        padding-inline: 3px;
      }
      > .note {
        font-style: italic;
      }
      > .sum {
        gap: 0 0.6em;
        color: var(--soft);
        font-size: 0.84em;
        line-height: 1.25;
        dt {
          font-size: 1em;
        }
      }
    }
    .chips {
      display: flex;
      flex-wrap: wrap;
      gap: 3px;
      padding-block: 3px;
      > .line {
        display: contents;
      }
      > .note {
        flex-basis: 100%;
        font-size: 1em;
      }
    }
    button.prompt {
      border: 2px solid var(--wound);
      color: var(--wound);
      font-weight: 700;
    }
    .setup > .chances {
      display: grid;
      grid-area: chances;
      grid-template-columns: repeat(4, 1fr);
      gap: 0;
      max-width: none;
      color: var(--soft);
      font-size: 0.8em;
      line-height: 1.2;
      text-align: center;
      b {
        display: block;
        color: var(--ink);
        font-size: min(1.3em, 4.2cqi);
      }
    }
    .go {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr) minmax(0, 1fr);
      gap: 0.4em;
      > button {
        height: 46px;
        padding-block: 0;
        padding-inline: 0.5em;
        line-height: 1;
      }
      > :is(.main, .next) {
        font-size: 1.15em;
        font-weight: 700;
      }
      > .next {
        border: 2px solid var(--accent);
        color: var(--accent);
        grid-area: 1 / 3;
        &:not([aria-disabled]):has(+ small) {
          padding-bottom: 18px;
        }
      }
      /* It lies over Next, and is no part of that button's name. */
      > small {
        display: -webkit-box;
        grid-area: 1 / 3;
        align-self: center;
        margin: 18px 4px 0;
        overflow: hidden;
        color: var(--accent);
        font-size: 11px;
        line-height: 1;
        text-align: center;
        overflow-wrap: anywhere;
        pointer-events: none;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
      }
      > [aria-disabled] + small {
        visibility: hidden;
      }
      /* Once the attack is made, Next is the likelier tap. */
      &.rolled > .main {
        border-width: 2px;
        background: var(--paper);
        color: var(--accent);
      }
      &.rolled > .next {
        background: var(--accent);
        &,
        + small {
          color: var(--paper);
        }
      }
    }
    @container (width < 480px) {
      .offer > .sum {
        display: block;
        > * {
          display: inline;
        }
        dt {
          font-weight: 700;
        }
        dd::after {
          content: ' ';
          margin-right: 0.4em;
        }
      }
      /* Whoever rolls real dice has the sum beside them, where it is never scrolled away. */
      .attack:has(> .sum) .offer > .sum {
        display: none;
      }
    }
    @container (width >= 480px) {
      .attack > .sum {
        display: none;
      }
    }
    @media (forced-colors) {
      .go > :is(.next, small) {
        forced-color-adjust: none;
      }
    }
    @container (max-width: 340px) {
      .setup {
        height: calc(13.8em + var(--more));
        > .figure {
          width: 4.6em;
        }
      }
    }
    @container (min-width: 760px) {
      .setup {
        height: calc(15em + var(--more));
        > .figure {
          width: 7.5em;
        }
      }
      .offer {
        font-size: 1.1em;
        > * + * {
          margin-top: 0.5em;
        }
      }
      .chips {
        gap: 5px;
      }
    }
  }
`;
