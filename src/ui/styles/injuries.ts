import { css, unsafeCSS } from 'lit';

const beats = Array.from({ length: 10 }, (_, beat) => `[data-beat='${beat}'] { --beat: ${beat}; }`);

/** Each box's place in the order in which marks land. */
export const beatStyles = unsafeCSS(beats.join(''));

/** The figure, the strip and the boxes. */
export const injuryStyles = css`
  @layer content {
    .figure {
      width: 100%;
      overflow: visible;
      stroke-linecap: round;
      stroke-linejoin: round;
      .flesh {
        fill: color-mix(in srgb, var(--ink) 17%, var(--paper));
      }
      .tint,
      .aside rect {
        fill: currentColor;
      }
      [data-location] {
        fill: transparent;
        stroke: var(--outline, var(--paper));
        stroke-width: 0.8;
      }
      .covered {
        stroke: var(--armor);
        stroke-width: 1.8;
      }
      .picked {
        fill: none;
        stroke: var(--accent-fill);
        stroke-width: 7;
      }
      .mark,
      .out,
      .cross {
        pointer-events: none;
      }
      .mark {
        stroke: var(--ink);
        stroke-width: 1.9;
      }
      .on-full {
        stroke: var(--paper);
      }
      .out {
        fill: var(--ink);
        stroke: var(--paper);
      }
      &.dead g {
        opacity: 0.45;
      }
      .cross {
        stroke: var(--wound);
        stroke-width: 7;
      }
      text {
        fill: var(--soft);
        font: 700 11px var(--display);
        text-anchor: middle;
      }
      .aside text {
        fill: currentColor;
        font-size: 16px;
      }
    }
    .figure .pickable:hover {
      stroke: var(--accent);
      stroke-width: 2.2;
      cursor: pointer;
    }
    /* What is left is thick and what is lost is thin, so the strip reads without its colours. */
    .strip {
      display: block;
      width: 100%;
      height: 0.55em;
      stroke: currentColor;
      stroke-width: 1;
      .spent {
        color: var(--rule);
      }
      .left {
        color: var(--ok);
        stroke-width: 2;
      }
      .low {
        color: var(--accent-fill);
      }
    }
    .track {
      display: grid;
      gap: 2px;
    }
    .boxes {
      display: flex;
      flex-wrap: wrap;
      gap: 2px;
    }
    .box {
      position: relative;
      flex: none;
      width: var(--box, 24px);
      height: var(--box, 24px);
      min-height: 0;
      padding: 0;
      border: 1px solid var(--edge);
      border-radius: min(calc(var(--radius) * 0.6), 25%);
      background: var(--paper);
      /* Marks are borders, not backgrounds, so they survive printing and forced colours. */
      &::before,
      &::after {
        content: '';
        position: absolute;
        inset: 50% 8% auto;
        border-top: calc(var(--box, 24px) / 8) solid;
        border-radius: 2px;
        translate: 0 -50%;
        rotate: -45deg;
        scale: 0 1;
      }
      &::after {
        rotate: 45deg;
      }
      &.bruise {
        border-color: currentColor;
        background: color-mix(in srgb, currentColor 15%, var(--paper));
      }
      &.wound {
        border-color: var(--wound);
        background: var(--wound);
        color: var(--paper);
      }
      &:is(.bruise, .wound)::before,
      &.wound::after {
        scale: 1;
      }
      &[data-beat] {
        --landing: 0.22s calc(var(--landing-delay, 0s) + var(--beat) * 50ms) ease-out backwards;
      }
      &.marked {
        animation: box-marked var(--landing);
      }
      &.crossed {
        animation: box-crossed var(--landing);
      }
      &.marked::before,
      &.wound[data-beat]::after {
        animation: stroke-drawn var(--landing);
      }
    }
    @keyframes stroke-drawn {
      from {
        scale: 0 1;
      }
    }
    @keyframes box-marked {
      from {
        border-color: var(--edge);
        background: var(--paper);
      }
      50% {
        scale: 1.2;
      }
    }
    @keyframes box-crossed {
      from {
        border-color: var(--bruise);
        background: color-mix(in srgb, var(--bruise) 15%, var(--paper));
        color: var(--bruise);
      }
      50% {
        scale: 1.2;
      }
    }
  }
`;
