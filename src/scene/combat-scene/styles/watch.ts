import { css } from 'lit';

/** The fight with no controls. On a wide screen the sides face each other across the result, and fill its height. */
export const watchStyles = css`
  @layer element {
    .watch,
    .middle {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.6em;
    }
    .middle > .whose-turn {
      color: var(--accent);
      font-size: 1.7em;
      text-align: center;
    }
    @media screen {
      @container (width >= 56em) {
        .card:has(.watch) > .header,
        .watch {
          font-size: 1.35cqi;
        }
        .watch {
          grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
          /* The rest of the screen is the header's. */
          height: clamp(22em, 100vh - 4.4em - 26px, 56cqi);
          > .turn-order {
            margin-bottom: 0.2em;
          }
          .board,
          > .middle {
            grid-area: 2 / 1;
          }
          .board {
            display: grid;
            grid-template: minmax(0, 1fr) / minmax(0, 1fr) 40% minmax(0, 1fr);
            gap: 1.2em;
          }
          > .middle {
            display: flex;
            flex-direction: column;
            justify-self: center;
            width: 40%;
            min-height: 0;
          }
          .board:not(:has(.wing + .wing)) {
            grid-template-columns: minmax(0, 1fr) 40%;
          }
          &:not(:has(.wing + .wing)) {
            > .middle {
              justify-self: end;
            }
            .tiles {
              grid-template-columns: repeat(calc(var(--columns) + 1), minmax(0, 1fr));
            }
          }
          .stage {
            flex: 1;
            gap: 0.7em;
            align-content: safe center;
            min-height: 0;
            font-size: 1.32em;
            &:has(.burst, .blows) {
              font-size: 1.2em;
            }
          }
          .fates {
            flex: 0 1 auto;
            font-size: 0.75em;
            overflow: hidden;
          }
          .wing {
            display: flex;
            flex-direction: column;
            gap: 0.8em;
            + .wing {
              grid-column: 3;
            }
          }
          .side {
            flex: var(--rows) 1 1.5em;
            grid-template-rows: auto minmax(0, 1fr);
            max-width: none;
            min-height: 0;
          }
          .tiles {
            grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
            grid-auto-rows: minmax(0, 1fr);
            gap: 0.6em 0.5em;
          }
          .tile {
            container: tile / size;
          }
          .corner {
            grid-template: 'face total' auto 'name name' auto 'dice dice' 2em / auto minmax(0, 1fr);
            gap: 0.15em 0.4em;
            > .portrait {
              font-size: 3.2em;
            }
            > .numeral {
              font-size: 2.6em;
            }
            &.rolls-defense {
              grid-template: 'total face' auto 'name name' auto 'dice dice' 2em / minmax(0, 1fr) auto;
            }
            &:not(:has(.die)) {
              grid-template-rows: auto auto 0;
            }
          }
          .story {
            font-size: 0.72em;
          }
          /* A burst, a mob or a blast has more to show in the same room. */
          .hits {
            display: none;
          }
          .stage.dead.long:has(.burst) > .headline > b {
            font-size: 1.35em;
          }
          .stage:has(.burst) > .marks {
            display: grid;
            > .track {
              display: flex;
              > .caps {
                width: 5.2em;
              }
            }
          }
          .stage:has(.blows > :nth-child(4) .box, .blows > :nth-child(9)) {
            font-size: 0.85em;
          }
        }
      }
      /* Only the tiles above are such containers, and all in them follows their size. */
      @container tile (width > 0) {
        .watch .tile > .front {
          --face: min(46cqh, 58cqi);
          --name: 1em;
          --inset: 5cqi;
          grid-template-rows: minmax(0, 1fr) auto auto minmax(5cqh, auto);
          gap: 2cqh;
          height: 100cqh;
          padding-top: 4cqh;
          font-size: min(20cqh, 16cqi, 2.2em);
        }
      }
      /* A tile with room to spare also shows where they are hurt. */
      @container tile (width >= 200px) and (height >= 200px) {
        .watch .tile > .front {
          --face: min(48cqh, 44cqi);
          font-size: min(12cqh, 13cqi, 2.2em);
          grid-template:
            'face figure' minmax(0, 1fr)
            'name name' auto 'strip strip' auto 'tags tags' minmax(5cqh, auto)
            / minmax(0, 4fr) minmax(0, 3fr);
          .face > :not(.portrait) {
            font-size: 0.2em;
          }
          > .figure {
            display: block;
            grid-area: figure;
            height: 100%;
            padding-right: 4cqi;
          }
        }
      }
    }
  }
`;
