import { css } from 'lit';

export const attackPanelStyles = css`
  @layer element {
    .attack {
      gap: 0.4em;
    }
    .pair {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
      gap: 0.2em;
      select {
        font-weight: 700;
        text-overflow: ellipsis;
      }
      [name='target'] {
        border-color: var(--wound);
      }
    }
    /* The place of each of these says what it is. Its label is left for screen readers. */
    :is(.pair, .setup) > label.choice {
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
      height: 11.8em;
      > .figure {
        grid-area: figure;
        width: 5.9em;
      }
      > label {
        grid-area: aim;
      }
    }
    .chips {
      display: flex;
      flex-wrap: wrap;
      grid-area: chips;
      gap: 3px;
      align-content: start;
      margin: -3px;
      padding: 3px;
      overflow-y: auto;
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
      }
    }
    @container (max-width: 340px) {
      .setup {
        height: 13.8em;
        > .figure {
          width: 4.6em;
        }
      }
    }
    @container (min-width: 760px) {
      .setup {
        height: 15em;
        > .figure {
          width: 7.5em;
        }
      }
      .chips {
        gap: 5px;
        font-size: 1.1em;
      }
    }
  }
`;
