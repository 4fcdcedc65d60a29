import { css } from 'lit';

/** The page is one card without a frame, and everything on it is a piece on that table. */
export const homeStyles = css`
  @layer element {
    :host {
      margin: 0;
    }
    .home {
      gap: var(--space-5);
      padding: 0;
      border: 0;
      background: none;
      font-size: 1em;
    }
    ul:not(.changes),
    ol {
      padding: 0;
      list-style: none;
    }
    h1,
    h2,
    h3 {
      font-size: 1em;
    }
    :is(h1, h2):focus-visible {
      outline: 0;
    }
    damage-monitor,
    combat-scene {
      margin: 0;
    }

    button.display {
      font-family: var(--display);
      font-stretch: semi-condensed;
    }

    .masthead {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-2) var(--space-4);
      align-items: center;
      h1 {
        font-size: clamp(2em, 7cqi, 3.4em);
      }
      > .titles {
        flex-basis: 8em;
      }
      > .line {
        gap: var(--space-1);
      }
      &.is-small {
        h1 {
          color: var(--soft);
          font-size: var(--text-l);
        }
        > .titles {
          gap: 0;
          flex-basis: 5em;
        }
      }
    }
    @container (width < 30em) {
      .masthead button:has(.wide) {
        .wide {
          display: none;
        }
        > .glyph {
          margin: 0;
        }
      }
    }
    .menu {
      gap: 0;
      margin: calc(var(--space-4) * -1) -0.5em 0;
      button {
        padding-inline: 0.5em;
        color: var(--soft);
        font-size: var(--text-s);
      }
    }
    /* They float, so that nothing moves under the next tap. */
    .messages {
      position: fixed;
      z-index: 5;
      inset: auto var(--space-2) var(--space-4);
      display: grid;
      gap: var(--space-2);
      justify-items: center;
      pointer-events: none;
      .error {
        flex-wrap: nowrap;
        box-shadow: var(--lift);
        pointer-events: auto;
      }
    }
    .news span {
      display: block;
      padding: var(--space-1) var(--space-4);
      border-radius: 1em;
      background: var(--ink);
      color: var(--paper);
      animation: vanish 5s step-end forwards;
    }
    @keyframes vanish {
      to {
        visibility: hidden;
      }
    }

    .region-head {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-2);
      align-items: center;
      h2 {
        flex: 1 4em;
        font-size: var(--text-l);
      }
      h2.display {
        flex-basis: 5em;
        font-size: clamp(1.6em, 5cqi, 2.4em);
      }
      > .line {
        gap: var(--space-1);
      }
    }
    .sheet {
      padding: clamp(10px, 3cqi, 1.25em);
      border: 1px solid var(--rule);
      border-radius: calc(var(--radius) * 2);
      background: var(--paper);
    }
    .view > .columns {
      gap: var(--space-4);
    }

    .cards {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 19em), 1fr));
      gap: var(--space-3);
      &.small {
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 15.5em), 1fr));
        gap: var(--space-2);
      }
    }
    .hero,
    .foe,
    .offer,
    .scene {
      position: relative;
      min-width: 0;
      &:has(.opens:hover) {
        border-color: var(--edge);
      }
      &:has(.opens:focus-visible) {
        outline: 2px solid var(--accent);
      }
    }
    /* The name is the button, and the whole card is its target. */
    button.opens {
      min-height: 24px;
      padding: 0;
      border: 0;
      outline: 0;
      background: none;
      font-weight: 700;
      text-align: start;
      &::before {
        content: '';
        position: absolute;
        inset: 0;
      }
    }
    :is(.hero, .scene) :is(button:not(.opens), details) {
      position: relative;
    }
    :is(.hero, .scene) h3 {
      font-size: 1.5em;
    }

    .hero {
      display: grid;
      grid-template: auto 1fr / auto minmax(0, 1fr) 2.9em;
      gap: var(--space-2) var(--space-3);
      padding: var(--space-3);
      border-top: 4px solid var(--side);
      > .portrait {
        font-size: 3.6em;
      }
      > button {
        place-self: start end;
        color: var(--soft);
      }
      .state {
        display: grid;
        grid-column: 1 / 3;
        gap: var(--space-1);
        align-content: start;
      }
      > .figure {
        margin-top: calc(var(--space-5) * -1);
        pointer-events: none;
      }
      .outlook {
        color: var(--accent);
        font-weight: 600;
      }
    }
    .foe {
      display: flex;
      gap: var(--space-3);
      align-items: center;
      padding: var(--space-2) var(--space-3);
      .titles {
        gap: 0;
      }
      .opens {
        font-size: 1.15em;
      }
      .gear {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      > .glyph {
        color: var(--accent);
      }
    }
    .examples {
      gap: var(--space-2);
      .foe {
        border: 1px dashed var(--edge);
        background: none;
        box-shadow: none;
      }
    }

    .scene {
      display: flex;
      flex-direction: column;
      gap: var(--space-3);
      padding: var(--space-4);
      > .line {
        margin-top: auto;
        > .icon {
          margin-inline-start: auto;
          color: var(--soft);
        }
      }
      .is-running {
        background: var(--accent-fill);
        color: var(--on-accent);
      }
    }
    /* It has its room before the figures come, so that the cards do not jump. */
    .outcome {
      font-size: 0.93em;
      &.is-due {
        min-height: 2.8em;
      }
    }
    .sides {
      display: grid;
      gap: var(--space-2);
    }
    .cast {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-1) var(--space-3);
      font-size: var(--text-s);
      li {
        display: flex;
        gap: 0.35em;
        align-items: center;
      }
      .portrait {
        font-size: 2em;
      }
      .in-reserve {
        color: var(--soft);
      }
    }

    .welcome {
      gap: var(--space-4);
      padding-block: var(--space-3) var(--space-5);
      h2 {
        max-width: 18em;
        font-size: clamp(1.4em, 4cqi, 2em);
      }
      .cards {
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
      }
    }
    .offer {
      display: grid;
      gap: var(--space-2);
      align-content: start;
      padding: var(--space-4);
      button {
        font-size: 1.4em;
      }
      > .glyph {
        color: var(--accent);
        font-size: 2em;
      }
    }

    :is(.parts, .rows) > li {
      padding-block: var(--space-2);
      + li {
        border-top: 1px solid var(--rule);
      }
    }
    .rows [aria-current] b {
      color: var(--accent);
    }
    .part {
      display: grid;
      grid-template-columns: auto minmax(5em, 1fr) auto auto;
      gap: var(--space-1) var(--space-2);
      align-items: center;
      > .display {
        padding: 0;
        font-size: 1.15em;
        font-weight: 700;
        text-align: start;
      }
      > .line:has(label) {
        grid-area: 2 / 2 / auto / -1;
      }
      > .icon {
        grid-area: 1 / 4;
      }
      label.count {
        flex-basis: 5.5em;
        max-width: 5.5em;
      }
    }
    .line > button + span.note {
      flex-basis: 12em;
    }
    .arrival {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-2) var(--space-3);
      align-items: start;
      > .stack {
        flex: 9 12em;
        gap: var(--space-1);
      }
      > label.choice {
        flex: 1 12em;
      }
      b {
        font-size: 1.15em;
      }
      .changes,
      .guess {
        color: var(--accent);
      }
      .line > span.note:first-child {
        flex: initial;
      }
    }
    .rules {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
      gap: var(--space-3) var(--space-5);
      label {
        max-width: 16em;
      }
    }
    textarea:is([readonly], [name='pasted']) {
      font-family: ui-monospace, monospace;
    }
    textarea[readonly] {
      font-size: var(--text-s);
    }
    textarea[name='pasted'] {
      height: 8em;
      white-space: pre;
    }
    ol.steps {
      padding-inline-start: 1.4em;
      list-style: decimal;
      > li + li {
        margin-top: var(--space-3);
      }
    }
  }
`;
