import { css } from 'lit';

/** Buttons, fields and drawers. */
export const controlStyles = css`
  @layer controls {
    button,
    input,
    select,
    textarea {
      min-height: max(34px, 2.4em);
      max-width: 100%;
      padding: 0.2em 0.6em;
      border: 1px solid transparent;
      border-radius: var(--radius);
      background: var(--tone);
      color: var(--ink);
      font: inherit;
    }
    input,
    select,
    textarea {
      border-color: var(--rule) var(--rule) var(--edge);
      background: var(--piece);
      font-variant-caps: normal;
      font-weight: 400;
      letter-spacing: 0;
      line-height: 1.3;
    }
    textarea {
      resize: vertical;
    }
    button {
      padding-inline: 0.8em;
      font-weight: 600;
      cursor: pointer;
      touch-action: manipulation;
      > .glyph {
        margin-inline-end: 0.35em;
      }
      &.quiet,
      &.tab,
      &.icon {
        background: none;
      }
      &:hover {
        background: color-mix(in srgb, var(--ink) 14%, transparent);
      }
      &[aria-pressed='true'] {
        background: var(--choice);
        color: var(--paper);
      }
      &.main {
        padding-inline: 1.2em;
        background: var(--accent-fill);
        box-shadow: inset 0 -3px rgb(0 0 0 / 0.2);
        color: var(--on-accent);
        font-weight: 700;
        &:hover {
          filter: brightness(1.06);
        }
        &:active {
          box-shadow: none;
        }
      }
      &:is(.main, [aria-pressed='true']) small {
        color: inherit;
      }
      small {
        font-weight: 400;
      }
      &[aria-disabled] {
        opacity: 0.4;
        cursor: default;
      }
      &.chip {
        min-height: max(28px, 2.2em);
        border-radius: calc(var(--radius) * 2.4);
        font-size: var(--text-s);
      }
      &.icon {
        min-width: max(34px, 2.3em);
        padding: 0;
        > .glyph {
          width: 1.3em;
          height: 1.3em;
          margin: 0;
          vertical-align: middle;
        }
      }
      &.tab {
        padding-inline: 0.45em;
        color: var(--soft);
        &[aria-expanded='true'] {
          border-radius: var(--radius) var(--radius) 0 0;
          border-bottom: 3px solid var(--accent);
          color: var(--ink);
        }
      }
    }
    button[aria-expanded]:not(.tab, .icon, .invite)::after,
    summary::after {
      content: '';
      display: inline-block;
      margin: 0 0 0.2em 0.45em;
      padding: 2.5px;
      border: solid;
      border-width: 0 2px 2px 0;
      rotate: 45deg;
    }
    button[aria-expanded='true']:not(.tab, .icon, .invite)::after,
    [open] > summary::after {
      margin-bottom: 0;
      rotate: 225deg;
    }
    .tabs {
      display: flex;
      flex-wrap: wrap;
      border-top: 2px solid var(--rule);
      > .tab {
        flex: auto;
        min-height: 2.9em;
        font-size: var(--text-s);
      }
      ~ .drawer {
        margin-top: calc(var(--space-2) * -1);
      }
    }
    /* WebKit gives its own menu a height and colours that no style changes, so the arrow is drawn here. */
    @media not (forced-colors) {
      select {
        padding-right: 1.4em;
        appearance: none;
        background: conic-gradient(from -45deg at bottom, currentColor 90deg, transparent 0) right 0.5em
          center / 0.6em 0.3em no-repeat var(--piece);
        text-overflow: ellipsis;
      }
    }
    #title button,
    .title-line > button {
      min-width: 24px;
      min-height: 24px;
      padding: 0;
      border: 0;
      background: none;
      font-weight: inherit;
      text-align: start;
    }
    .titles > #title button {
      width: 100%;
    }
    summary {
      display: block;
      width: fit-content;
      padding-block: 0.4em;
      color: var(--soft);
      font-size: var(--text-s);
      font-weight: 600;
      cursor: pointer;
      touch-action: manipulation;
      &::-webkit-details-marker {
        display: none;
      }
    }
    [aria-invalid] {
      border-color: var(--wound);
    }
    :focus-visible:not(.card) {
      z-index: 1;
      outline: 2px solid var(--accent);
      outline-offset: 1px;
    }
    label {
      display: grid;
      flex: 1 4.6em;
      grid-template-columns: 100%;
      gap: 0.15em;
      max-width: 10em;
      /* It grows to hold its longest word. */
      overflow-wrap: break-word;
      /* A phone zooms in on a field whose text is under 16px. */
      > * {
        width: 100%;
        min-height: 2.25em;
        font-size: max(16px, 1em);
      }
      &.choice {
        flex-basis: 7.5em;
        max-width: 20em;
      }
      .figured > .area > :not(.under) &.choice {
        flex-basis: 9.5em;
      }
      &.long,
      &.lines {
        flex-basis: 100%;
        max-width: 100%;
      }
      &.check {
        display: flex;
        flex: none;
        gap: 0.45em;
        align-items: center;
        max-width: 100%;
        min-height: 2.4em;
        margin-inline-end: var(--space-2);
        overflow-wrap: anywhere;
        color: inherit;
        font-size: var(--text-s);
        font-variant-caps: normal;
        font-weight: 400;
        letter-spacing: 0;
        input {
          flex: none;
          width: 18px;
          min-height: 18px;
          accent-color: var(--choice);
        }
      }
    }
    ::placeholder {
      color: color-mix(in srgb, var(--ink) 64%, var(--paper));
    }
    @container (max-width: 21em) {
      .tabs > .tab:not(:only-child) > .glyph {
        display: block;
        margin: 0.3em auto 0.1em;
      }
    }
    .drawer .drawer {
      padding: 0;
      margin-top: 0;
    }
    .closed-drawer {
      display: contents;
    }
  }
`;
