import { css, unsafeCSS } from 'lit';
import { MOST_COUNTED } from '../board.js';

/** A strict policy forbids inline styles, so a number reaches the styles as an attribute. */
const counted = ['count', 'rows', 'columns'].flatMap((name) =>
  Array.from({ length: MOST_COUNTED }, (_, at) => `[data-${name}='${at + 1}'] { --${name}: ${at + 1}; }`),
);

/** The sides with their tiles, the order of turns, the reserves and a player's own fighter. */
export const boardStyles = css`
  @layer element {
    ${unsafeCSS(counted.join(''))}
    .board {
      --tile: 3.4em;
      --between: 0.25em;
      --hanging: 0.55em;
      display: flex;
      flex-wrap: wrap;
      gap: calc(var(--hanging) - 0.05em) 0.6em;
      justify-content: center;
      /* Room for the rings and the tags, which a scrolling box would cut off. */
      margin: -2px -5px;
      padding: 2px 5px var(--hanging);
    }
    @media screen {
      .board:not(.shown) {
        max-height: max(18.5em, 42vh);
        overflow-y: auto;
      }
    }
    .wing {
      display: contents;
    }
    .side {
      display: grid;
      flex: var(--count) 1 calc(var(--count) * (var(--tile) + var(--between)) - var(--between));
      grid-template-columns: minmax(0, 1fr);
      gap: 0.3em;
      align-content: start;
      min-width: 0;
      max-width: calc(var(--count) * 12em);
      > .heading {
        gap: 0.4em;
        color: var(--side);
        font-size: var(--text-xs);
        > span {
          overflow: hidden;
          text-overflow: ellipsis;
          white-space: nowrap;
        }
        &::after {
          border-color: color-mix(in srgb, var(--side) 35%, transparent);
        }
      }
      &[data-count='${MOST_COUNTED}'] {
        max-width: none;
      }
    }
    .tiles {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(calc(var(--tile) - 1px), 1fr));
      gap: 0.75em var(--between);
    }
    .name {
      display: flex;
      min-width: 0;
      > span {
        display: flex;
        min-width: 0;
        white-space: pre;
        > :first-child {
          overflow: hidden;
          text-overflow: ellipsis;
        }
      }
    }
    .turn-order {
      display: flex;
      gap: 0.3em;
      height: 1.75em;
      padding: 0;
      overflow: hidden;
      list-style: none;
      mask: linear-gradient(to left, transparent, #000 2.5em);
      li {
        position: relative;
        display: flex;
        flex: none;
        gap: 0.3em;
        align-items: center;
        max-width: 60%;
        white-space: nowrap;
      }
      .portrait {
        font-size: 1.4em;
      }
      .name {
        font-size: var(--text-s);
        font-weight: 600;
      }
      .now {
        padding: 0 0.7em 0 0.25em;
        border: 1px solid transparent;
        border-radius: 1em;
        background: var(--accent-fill);
        color: var(--on-accent);
        small {
          color: inherit;
        }
      }
      .round {
        margin-inline-start: 0.2em;
        padding-inline-start: 0.5em;
        border-inline-start: 2px solid var(--edge);
      }
      .later .portrait {
        opacity: 0.55;
      }
    }
    @container (width < 37.5em) {
      .turn-order li:not(.now) > :is(.name, small) {
        position: absolute;
        width: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }
    .reserves {
      gap: var(--space-1) var(--space-2);
      align-items: center;
      button {
        display: flex;
        gap: 0.4em;
        align-items: center;
        border: 1px dashed var(--edge);
        background: none;
      }
      .portrait {
        font-size: 1.5em;
      }
    }
    .last-attack {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.6em;
      align-items: baseline;
      padding: 0.3em 0.6em;
      border-inline-start: 4px solid var(--edge);
      border-radius: var(--radius);
      background: var(--wash);
      &.wounding {
        border-color: var(--wound);
      }
      &.bruising {
        border-color: var(--bruise);
      }
      > b {
        font-size: 1.15em;
      }
      > p {
        flex-basis: 100%;
        font-size: var(--text-s);
      }
    }
    .own-card {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: 0.2em 0.7em;
      align-items: center;
      padding: 0.5em 0.6em 0;
      overflow: hidden;
      > .portrait {
        grid-row: span 3;
        font-size: 3.8em;
      }
      > .line {
        gap: 0.1em 0.5em;
        align-items: center;
      }
      .name {
        font: 700 1.4em / 1.15 var(--display);
      }
      .tags {
        display: contents;
      }
      > small {
        margin-bottom: 0.3em;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      > .whose-turn {
        grid-column: 1 / -1;
        margin-inline: -0.55em;
        padding: 0.2em 0.6em;
        overflow: hidden;
        background: var(--wash);
        font-size: 1.15em;
        text-align: center;
        text-overflow: ellipsis;
        white-space: nowrap;
        &.own {
          background: var(--accent-fill);
          color: var(--on-accent);
          letter-spacing: 0.08em;
          text-transform: uppercase;
        }
      }
      &.turn {
        box-shadow: 0 0 0 3px var(--accent-fill);
      }
    }
    @container (width >= 37.5em) {
      .board {
        --tile: 5.6em;
        --between: 0.55em;
        --hanging: 0.85em;
        column-gap: 1.8em;
      }
      .side > .heading {
        font-size: 1em;
      }
      .turn-order {
        gap: 0.9em;
        height: 2.1em;
      }
    }
  }
`;
