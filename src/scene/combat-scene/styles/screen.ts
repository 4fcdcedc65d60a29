import { css } from 'lit';

/** Where the parts of the game master's screen and a player's go. */
export const screenStyles = css`
  @layer element {
    .card {
      /* In a grid, the body would be styled and laid out twice for each change. */
      display: flex;
      flex-direction: column;
      padding: 0.5em 0.6em;
    }
    .card,
    .body,
    .overview {
      gap: 0.4em;
    }
    /* Its own text is then the measure of its width, so larger text gets the narrower layout. */
    .body {
      container: body / inline-size;
    }
    .header {
      row-gap: 0;
      .titles {
        display: contents;
      }
      #title {
        flex: 1 5em;
      }
      .subtitle {
        flex-basis: 100%;
        order: 1;
      }
    }
    .score b {
      color: var(--ink);
      font-size: 1.15em;
    }
    .table-top,
    .main-column,
    .side-column {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.4em 1.6em;
      align-content: start;
    }
    .news {
      scroll-margin: 0.5em;
    }
    /* In one column, the result comes straight after Roll. */
    @container (width < 47.5em) {
      .main-column,
      .side-column {
        display: contents;
      }
      .overview,
      .attack,
      .off-turn,
      .news {
        order: -1;
      }
    }
    @container (width < 30em) {
      .panels > .tabs > .tab {
        display: grid;
        place-items: center;
        padding: 0.3em 0.15em;
        font-family: var(--display);
        font-stretch: semi-condensed;
        > .glyph {
          margin: 0;
        }
      }
    }
    /* A title takes two lines before the last tab takes a row to itself. Very large text needs the rows. */
    @container (18em <= width < 30em) {
      .panels > .tabs {
        flex-wrap: nowrap;
        > .tab {
          align-content: start;
          overflow-wrap: normal;
        }
      }
    }
    @container (width >= 47.5em) {
      .card {
        padding: 0.8em 1.2em 1em;
      }
      .card,
      .body,
      .overview {
        gap: 0.6em;
      }
      .header {
        #title {
          flex: 0 1 auto;
        }
        .subtitle {
          flex: 1 12em;
          order: 0;
          font-size: 1.2em;
        }
      }
      .table-top {
        grid-template-columns: minmax(0, 1fr) minmax(0, 1.15fr);
        row-gap: 0.9em;
        align-items: start;
        > .overview {
          grid-column: 1 / -1;
        }
      }
      .side-column {
        gap: 0.6em;
      }
      .attack {
        --setup: 15.6em;
        --gauge: 1.7em;
        gap: 0.6em;
      }
      .setup {
        gap: 0.5em 1em;
      }
      .who {
        padding-block: 0.3em;
        font-size: 1.15em;
      }
      .offer {
        font-size: 1.08em;
        > * + * {
          margin-top: 0.3em;
        }
      }
      .chips {
        gap: 5px;
      }
      .news > * > .stage {
        min-height: 12em;
        padding: 0.8em 1.1em;
        font-size: clamp(1em, 1.75cqi, 1.7em);
      }
      .news .story {
        font-size: max(13px, 0.72em);
      }
      @supports selector(::details-content) {
        .burst > summary {
          display: none;
        }
        .burst::details-content {
          content-visibility: visible;
        }
      }
      /* Beside the attack, it must not push the tiles off the screen. */
      .sheet .close {
        scroll-margin-bottom: 20em;
      }
      .side-column:not(:has(.drawer, .sheet)) > .earlier {
        display: grid;
      }
    }
    @container (width >= 100em) {
      .card > .header,
      .body > [data-panel] {
        font-size: 1.25em;
      }
    }
    @media (forced-colors) {
      /* Their text is the colour of the paper, which the browser would also paint behind it. */
      .turn-order .now,
      .whose-turn.own,
      .more[aria-expanded='true'],
      .more > b {
        forced-color-adjust: none;
      }
    }
    @media print {
      .table-top {
        grid-template-columns: minmax(0, 1fr);
      }
    }
    /* A phone that is held sideways has the attack beside the tiles. */
    @media screen and (height < 500px) {
      @container (width >= 35em) {
        .card {
          gap: 0.2em;
          padding-block: 0.2em;
        }
        .header {
          #title {
            flex: 0 1 auto;
            font-size: var(--text-l);
          }
          .subtitle {
            flex: 1 12em;
            order: 0;
            font-size: 1em;
          }
        }
        .table-top {
          grid-template: 'overview attack' auto 'side attack' 1fr / minmax(0, 1.1fr) minmax(0, 1fr);
          gap: 0.4em 1em;
          > .overview {
            grid-area: overview;
            gap: 0.2em;
          }
          > .side-column {
            display: grid;
            grid-area: side;
          }
          > .main-column {
            position: sticky;
            top: 0;
            display: grid;
            grid-area: attack;
            align-self: start;
          }
          .attack {
            --setup: 10.6em;
            --gauge: 1.3em;
            gap: 0.4em;
          }
          .setup {
            gap: 0.25em 0.6em;
          }
          :is(.who, .offer) {
            padding-block: 0;
            font-size: 1em;
          }
          .board {
            --tile: 3.4em;
            --between: 0.25em;
            column-gap: 0.6em;
          }
          .side > .heading {
            font-size: var(--text-xs);
          }
          .tile {
            --face: 2.35em;
            --name: 0.84em;
            --name-row: 1.6em;
            --inset: 0.3em;
          }
          .stage {
            min-height: 0;
            font-size: 1em;
          }
        }
      }
    }
  }
`;
