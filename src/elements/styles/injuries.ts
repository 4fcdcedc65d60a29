import { css } from 'lit';

/** The figure and the boxes. */
export const injuryStyles = css`
  @layer content {
    .figure {
      width: 100%;
      overflow: visible;
      fill: currentColor;
      [data-location] {
        stroke: currentColor;
        stroke-opacity: 0.55;
        stroke-linejoin: round;
      }
      .band {
        fill: currentColor;
        fill-opacity: 0.85;
        &.bruise {
          fill-opacity: 0.6;
        }
      }
      .cross {
        stroke: var(--ink);
        stroke-width: 3.5;
        stroke-linecap: round;
        pointer-events: none;
      }
      &.dead {
        g {
          opacity: 0.5;
        }
        > .cross {
          stroke: var(--wound);
          stroke-width: 7;
        }
      }
      .out {
        stroke-dasharray: 3 2;
        stroke-opacity: 1;
      }
      .picked {
        stroke: var(--accent);
        stroke-opacity: 1;
        stroke-width: 3;
      }
      text {
        fill: var(--soft);
        font-size: 11px;
        text-anchor: middle;
      }
    }
    .pickable [data-location]:hover {
      stroke-width: 2;
      cursor: pointer;
    }
    .boxes {
      display: flex;
      flex-wrap: wrap;
      gap: 1px;
    }
    .box {
      position: relative;
      width: 24px;
      height: 24px;
      min-height: 0;
      padding: 0;
      border: 1px solid var(--edge);
      border-radius: calc(var(--radius) / 2);
      /* Marks are borders, not backgrounds, so they survive printing and forced colours. */
      &::before,
      &::after {
        content: '';
        position: absolute;
        inset: calc(50% - 1px) 4% auto;
        border-top: 2px solid;
        rotate: -45deg;
        scale: 0;
        transition: scale 0.25s;
      }
      &::after {
        rotate: 45deg;
      }
      &.bruise,
      &.wound {
        background: color-mix(in srgb, currentColor 12%, var(--paper));
        &::before {
          scale: 1;
        }
      }
      &.wound::after {
        scale: 1;
      }
    }
  }
`;
