import { css } from 'lit';

/** The result: a dark tray that dice land in. All of it is sized by the stage's own font size. */
export const stageStyles = css`
  @layer element {
    .stage {
      --glow: var(--ink);
      --box: 1.25em;
      --landing-delay: 0.25s;
      --die: 1.9em;
      position: relative;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.5em;
      align-content: center;
      padding: 0.6em 0.75em;
      overflow: hidden;
      border: 1px solid var(--rule);
      border-radius: calc(var(--radius) * 1.5);
      color: var(--ink);
      isolation: isolate;
      &.wounding {
        --glow: var(--wound);
      }
      &.bruising {
        --glow: var(--bruise);
      }
      &.blank {
        place-items: center;
        color: var(--soft);
        > .glyph {
          font-size: 2.2em;
          stroke-width: 1.3;
        }
      }
    }
    @media screen and (forced-colors: none) {
      .stage {
        /* Each of these has a value only where a theme sets the colour, which may be too dark for the tray. */
        --themed-wound: color-mix(in srgb, var(--blunt-wound) 45%, #fff);
        --themed-bruise: color-mix(in srgb, var(--blunt-bruise) 45%, #fff);
        --themed-accent: color-mix(in srgb, var(--blunt-accent) 45%, #fff);
        --paper: color-mix(in srgb, var(--blunt-accent, #2f4270) 14%, #0b0c11);
        --ink: #f6f2ea;
        --soft: #c4c2c2;
        --edge: #8b8d96;
        --rule: #ffffff1f;
        --tone: #ffffff1f;
        --wound: var(--themed-wound, #ff7279);
        --bruise: var(--themed-bruise, #c3a4ff);
        --accent: var(--themed-accent, #ffbe4d);
        --side: var(--soft);
        --side-0: #86b6ff;
        --side-1: #b9d36c;
        --side-2: #f79ccb;
        --side-3: #6fd3dc;
        --side-4: #dcb28a;
        --side-5: #b7baf0;
        background: var(--paper);
        box-shadow: inset 0 0 5em color-mix(in srgb, var(--glow) 16%, transparent);
        &.dead {
          --paper: #3a070d;
          box-shadow: inset 0 0 6em #000;
        }
      }
    }
    .headline {
      display: flex;
      flex-wrap: wrap;
      gap: 0.2em 0.5em;
      align-items: center;
      color: var(--glow);
      > b {
        flex: 1 4.5em;
        font: 700 1.6em / 1.05 var(--display);
        font-stretch: semi-condensed;
        transform-origin: left;
      }
      > .glyph {
        font-size: 1.5em;
      }
      /* What is still landing must not take its tap. */
      > button {
        z-index: 1;
        flex: none;
      }
      .dead > & > b {
        color: var(--ink);
        font-size: 1.9em;
      }
      .dead > & > .glyph {
        font-size: 3.2em;
        stroke-width: 1.7;
      }
      :is(.stage.quiet, .stage.long:not(.dead)) > & > b {
        font-size: 1.35em;
      }
      .stage.wordy:not(.blank) > & > b {
        font-size: 1.2em;
      }
    }
    .story {
      display: grid;
      gap: 0.2em;
      color: var(--soft);
      font-size: var(--text-s);
      .note,
      summary {
        font-size: 1em;
      }
      &:not(:has(*)) {
        display: none;
      }
    }
    .hits {
      padding-left: 1.1em;
      list-style: disc;
    }
    .clash {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
      gap: 0.5em;
      align-items: center;
      order: -1;
      padding-bottom: 0.5em;
      border-bottom: 1px solid var(--rule);
    }
    .corner {
      display: grid;
      grid-template: 'face name total' auto 'face dice total' auto / auto minmax(0, 1fr) auto;
      gap: 0 0.3em;
      align-items: center;
      color: var(--soft);
      > .portrait {
        grid-area: face;
        font-size: 2.5em;
      }
      > .caps {
        grid-area: name;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      > .handful {
        grid-area: dice;
      }
      > .numeral {
        grid-area: total;
        font-size: 1.9em;
      }
      &.wins {
        color: var(--ink);
      }
      &.rolls-defense .name {
        justify-content: end;
      }
      &.rolls-defense {
        grid-template-areas: 'total name face' 'total dice face';
        text-align: right;
        > .handful {
          justify-content: end;
        }
      }
    }
    .call {
      display: grid;
      justify-items: center;
      color: var(--soft);
      font: 700 0.8em / 1.2 var(--display);
      letter-spacing: 0.1em;
      text-transform: uppercase;
      > .glyph {
        font-size: 1.5em;
      }
      &.lands {
        color: var(--accent);
      }
    }
    .marks {
      display: flex;
      flex-wrap: wrap;
      gap: 0.3em 1em;
      &:not(:has(*)) {
        display: none;
      }
      > .track {
        align-content: start;
        max-width: 100%;
      }
    }
    .handful {
      display: flex;
      flex-wrap: wrap;
      gap: 0.15em;
      &:has(> :nth-child(3)) {
        font-size: 0.72em;
      }
    }
    .die {
      --body: var(--ink);
      position: relative;
      width: var(--die);
      height: var(--die);
      [data-group='damage'] > & {
        --body: var(--accent);
      }
      svg {
        display: block;
        overflow: visible;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      .shell {
        fill: var(--body);
        stroke: var(--body);
      }
      .facets {
        fill: none;
        stroke: var(--paper);
        stroke-opacity: 0.35;
      }
      .pips {
        stroke: var(--paper);
        stroke-width: 7;
      }
      text {
        fill: var(--paper);
        font: 700 21px var(--display);
        text-anchor: middle;
      }
      &.d10 text {
        font-size: 18px;
      }
    }
    /* A phone has the whole result under Roll. */
    @container (width < 30em) {
      .stage {
        --box: 1.1em;
        --die: 1.7em;
        gap: 0.3em;
        padding-block: 0.45em;
        font-size-adjust: var(--text-fit);
      }
      .headline > b {
        font-size-adjust: var(--display-fit);
      }
      .clash {
        padding-bottom: 0.3em;
      }
      /* A name needs the room above the total too. */
      .corner {
        grid-template-areas: 'face name name' 'face dice total';
        &.rolls-defense {
          grid-template-areas: 'name name face' 'total dice face';
        }
        > .numeral {
          font-size: 1.5em;
          line-height: 1;
        }
      }
      .corner > .portrait {
        font-size: 2.2em;
      }
      .corner > .caps {
        line-height: 1;
      }
      .stage.dead.long > .headline {
        font-size: 0.8em;
      }
      .stage.wordy > .headline {
        font-size: 0.8em;
        > .glyph {
          display: none;
        }
      }
      .stage .marks {
        gap: 0.1em 0.8em;
        > .track {
          display: flex;
          gap: 0.4em;
          align-items: center;
          > .caps {
            flex: none;
          }
        }
      }
      .stage:has(.burst) > .marks .caps {
        min-width: 4.7em;
      }
      .stage .story {
        font-size: 0.82em;
        line-height: 1.25;
      }
    }
    @container (width < 17em) {
      .stage .marks > .track {
        display: grid;
      }
      .corner {
        grid-template: 'name' auto 'total' auto 'dice' auto / minmax(0, 1fr);
        &.rolls-defense {
          grid-template-areas: 'name' 'total' 'dice';
        }
        > .portrait {
          display: none;
        }
      }
    }
    @media screen {
      .die {
        animation: die-lands 0.42s cubic-bezier(0.2, 0.7, 0.3, 1) backwards;
        &:nth-child(even) {
          --spin: 250deg;
          animation-duration: 0.5s;
        }
        &:nth-child(3n) {
          animation-duration: 0.36s;
        }
        .rolls-defense & {
          --thrown: 2.5em;
        }
      }
      .headline > b,
      .call {
        animation: stamped 0.3s ease-out;
      }
      .headline > .glyph {
        animation: falls 0.55s cubic-bezier(0.5, 0, 0.3, 1.3);
      }
    }
    @keyframes die-lands {
      from {
        translate: var(--thrown, -2.5em) -2em;
        rotate: var(--spin, -290deg);
        scale: 1.5;
      }
      60% {
        translate: 0 0.1em;
        scale: 0.95;
      }
      80% {
        translate: 0 -0.15em;
      }
    }
    @keyframes stamped {
      from {
        scale: 1.15;
      }
    }
    @keyframes falls {
      from {
        rotate: -20deg;
        scale: 3;
      }
    }
  }
`;
