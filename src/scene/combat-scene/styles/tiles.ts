import { css } from 'lit';

/**
 * A tile is a piece on the table. The turn lights it, a target has a sight on it, one who has acted lies flat with a
 * tick, and one who is down is tipped over. Only the strip and the stamps use the colours of injuries.
 */
export const tileStyles = css`
  @layer element {
    .tile {
      --face: 2.35em;
      --name: 0.84em;
      --name-row: 1.6em;
      --inset: 0.3em;
      position: relative;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }
    .tile > .front {
      position: relative;
      display: grid;
      grid-template:
        'face' auto 'name' var(--name-row) 'strip' auto 'tags' minmax(calc(var(--inset) + 0.1em), 1fr)
        / minmax(0, 1fr);
      padding: var(--inset) 0 0;
      border: 1px solid transparent;
      border-radius: var(--radius);
      background: color-mix(in srgb, var(--side) 9%, var(--piece));
      box-shadow: var(--lift);
      color: var(--ink);
      line-height: 1.2;
      > .name {
        flex-wrap: wrap;
        grid-area: name;
        place-content: center;
        padding-inline: 2px;
        font: 700 var(--name) / 1.1 var(--display);
        font-stretch: semi-condensed;
        &.long {
          font-size: calc(var(--name) * 0.84);
          line-height: 1.05;
        }
      }
      > .strip {
        grid-area: strip;
        justify-self: center;
        width: calc(100% - 2 * var(--inset));
        height: calc(var(--name) / 2);
      }
      > .figure {
        display: none;
      }
      &:is(button):hover {
        background: color-mix(in srgb, var(--side) 16%, var(--piece));
      }
    }
    .face {
      position: relative;
      display: grid;
      grid-area: face;
      place-self: center;
      font-size: var(--face);
      > .portrait {
        font-size: 1em;
      }
      > :is(.weapon, .token, .fate) {
        position: absolute;
        z-index: 1;
        display: grid;
        place-content: center;
        width: 1.4em;
        height: 1.4em;
        border-radius: 50%;
        background: var(--paper);
        box-shadow: 0 0 0 1px var(--rule);
        font-size: 0.31em;
        > .glyph {
          width: 1em;
          height: 1em;
          stroke-width: 2.3;
        }
      }
      > .weapon {
        inset: auto -0.55em -0.1em auto;
      }
      > .token {
        inset: -0.1em auto auto -0.5em;
        background: var(--soft);
        color: var(--paper);
        > .glyph {
          stroke-width: 3;
        }
      }
      > .fate {
        inset: -0.1em auto auto -0.5em;
        background: var(--ink);
        color: var(--paper);
        font-size: 0.36em;
      }
    }
    .stamps {
      z-index: 2;
      display: grid;
      grid-area: face;
      gap: 1px;
      place-self: end center;
      max-width: 100%;
      font: 700 calc(var(--name) * 0.8) / 1.25 var(--display);
      font-stretch: semi-condensed;
      letter-spacing: -0.02em;
      overflow-wrap: normal;
      text-align: center;
      b {
        padding-inline: clamp(1px, 0.4cqi, 0.3em);
        overflow: hidden;
        border-radius: 2px;
        background: var(--ink);
        color: var(--paper);
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      :is(.dead, .limb) {
        background: var(--wound);
      }
      :is(.unconscious, .save-due) {
        background: var(--bruise);
      }
      .lost::before {
        content: '×';
      }
    }
    .tile .tags {
      z-index: 2;
      display: flex;
      flex-wrap: wrap;
      grid-area: tags;
      gap: 1px;
      place-content: start center;
      /* The first row hangs over the edge, so that it moves nothing. */
      margin: 0.2em -1px -1em;
      font-size: calc(var(--name) * 0.8);
      > .tag {
        gap: 0.15em;
        min-width: 0;
        padding: 0 0.25em;
        overflow: hidden;
        border-color: var(--edge);
        background: var(--paper);
        font: 700 1em / 1.15 var(--display);
        font-stretch: semi-condensed;
        white-space: nowrap;
        > span {
          overflow: hidden;
          text-overflow: ellipsis;
        }
      }
    }
    .tile:is(.acted, .beaten) > .front {
      border-color: var(--rule);
      background: none;
      box-shadow: none;
      color: var(--soft);
    }
    .tile.waiting .token {
      background: var(--accent-fill);
      color: var(--on-accent);
    }
    .tile.acted .portrait {
      opacity: 0.6;
    }
    .tile.beaten > .front {
      border: 1px dashed var(--edge);
      background: var(--wash);
      .portrait {
        opacity: 0.45;
        filter: grayscale(1);
        rotate: -75deg;
      }
    }
    .tile .portrait {
      transition: rotate 0.5s 0.25s;
    }
    .tile.turn > .front {
      border: 1px solid var(--accent);
      background: color-mix(in srgb, var(--accent-fill) 24%, var(--piece));
      box-shadow:
        0 0 0 2px var(--accent-fill),
        0 3px 12px color-mix(in srgb, var(--accent-fill) 60%, transparent);
      color: var(--ink);
      /* A pointer, so that the colour is not the only sign. */
      &::before {
        content: '';
        position: absolute;
        top: -0.42em;
        left: calc(50% - 0.45em);
        z-index: 2;
        border: 0.45em solid transparent;
        border-top: 0.55em solid var(--accent);
        border-bottom: 0;
      }
    }
    .tile.target {
      > .front {
        border: 1px solid var(--ink);
      }
      /* The corners of a gun sight. */
      &::after {
        --corner: no-repeat linear-gradient(#000, #000);
        content: '';
        position: absolute;
        inset: -3px;
        border: 3px solid var(--ink);
        border-radius: calc(var(--radius) + 3px);
        mask:
          var(--corner) 0 0 / 28% 24%,
          var(--corner) 100% 0 / 28% 24%,
          var(--corner) 0 100% / 28% 24%,
          var(--corner) 100% 100% / 28% 24%;
        pointer-events: none;
      }
    }
    .sight {
      position: absolute;
      top: -0.6em;
      left: calc(50% - 0.65em);
      z-index: 3;
      display: grid;
      border-radius: 50%;
      background: var(--paper);
      color: var(--ink);
      font-size: var(--name);
      pointer-events: none;
      animation: sighted 0.15s ease-out;
      > .glyph {
        width: 1.3em;
        height: 1.3em;
        stroke-width: 2.4;
      }
    }
    @keyframes sighted {
      from {
        scale: 1.8;
      }
    }
    .tile > .open {
      position: absolute;
      top: 0;
      right: 0;
      z-index: 2;
      display: grid;
      place-content: start end;
      width: 24px;
      min-width: 0;
      min-height: 24px;
      padding: calc(var(--inset) * 0.5) calc(var(--inset) * 0.4);
      background: none;
      color: var(--soft);
      > .glyph {
        width: calc(var(--name) * 0.9);
        height: calc(var(--name) * 0.9);
      }
      &:is(:hover, [aria-expanded='true']) {
        color: var(--accent);
        > .glyph {
          stroke-width: 3;
        }
      }
    }
    /* A small portrait has no room for a stamp, which hangs from the foot as a tag does, and in fewer letters. */
    @container body (width < 37.5em) {
      .board .stamps {
        display: flex;
        flex-wrap: wrap;
        grid-area: tags;
        place-content: start center;
        place-self: start stretch;
        margin: 0.2em 0 -1em;
        b {
          position: relative;
          > span {
            position: absolute;
            width: 1px;
            overflow: hidden;
            clip-path: inset(50%);
          }
          &::after {
            content: attr(data-short);
            content: attr(data-short) / '';
          }
        }
        &:has(b) ~ .tags {
          grid-area: auto / 1;
          margin-top: 1.1em;
        }
      }
      /* A second row of stamps would move Roll, for someone who is not using the limb. */
      .beaten .limb {
        display: none;
      }
    }
    @container (width >= 37.5em) {
      .tile {
        --face: 3.9em;
        --name: 1.08em;
        --name-row: 2.2em;
        --inset: 0.6em;
      }
      /* It leaves the weapon in view. */
      .limb:only-child {
        translate: -1.3em;
      }
    }
    @media (forced-colors), print {
      .tile.turn > .front {
        outline: 4px solid var(--accent);
        background: none;
        box-shadow: none;
        &::before {
          display: none;
        }
      }
      .tile .stamps b,
      .face > :is(.token, .fate) {
        border: 1px solid;
        background: var(--paper);
        color: var(--ink);
      }
    }
    @media print {
      .tile > .open,
      .tile.target::after,
      .sight {
        display: none;
      }
    }
  }
`;
