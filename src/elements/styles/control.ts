import { css } from 'lit';

/** Buttons and fields. */
export const controlStyles = css`
  @layer controls {
    button,
    input,
    select,
    textarea {
      min-height: max(32px, 2.3em);
      max-width: 100%;
      padding: 0.2em 0.6em;
      border: 1px solid var(--edge);
      border-radius: var(--radius);
      background: var(--paper);
      color: var(--ink);
      font: inherit;
    }
    button {
      cursor: pointer;
      touch-action: manipulation;
      &:hover {
        border-color: var(--accent);
        background: var(--wash);
      }
      &.main,
      &[aria-pressed='true'] {
        border-color: var(--accent);
        background: var(--accent);
        color: var(--paper);
        small {
          color: inherit;
        }
      }
      &.main {
        padding-inline: 1em;
        font-weight: 700;
      }
      &[aria-disabled] {
        opacity: 0.45;
        cursor: default;
      }
      &.chip {
        min-height: 28px;
        border-radius: 1em;
        font-size: 0.86em;
      }
      &.tab,
      &.icon {
        padding: 0 0.3em;
        border-color: transparent;
        color: var(--accent);
      }
      &[aria-expanded]::after {
        content: '';
        display: inline-block;
        margin: 0 0 0.2em 0.35em;
        padding: 2.5px;
        border: solid;
        border-width: 0 2px 2px 0;
        rotate: 45deg;
      }
      &[aria-expanded='true']::after {
        rotate: 225deg;
      }
    }
    /* WebKit gives its own menu a height and colours that no style changes, so the arrow is drawn here. */
    @media not (forced-colors) {
      select {
        padding-right: 1.4em;
        appearance: none;
        background: conic-gradient(from -45deg at bottom, currentColor 90deg, transparent 0) right 0.45em
          center / 0.6em 0.3em no-repeat var(--paper);
      }
    }
    #title button {
      width: 100%;
      padding: 0;
      border: 0;
      text-align: left;
    }
    summary {
      width: fit-content;
      padding-block: 0.4em;
      color: var(--accent);
      cursor: pointer;
      touch-action: manipulation;
    }
    [aria-invalid] {
      border-color: var(--wound);
    }
    .icon svg {
      display: block;
      width: 18px;
      fill: none;
      stroke: currentColor;
      stroke-width: 1.8;
    }
    .redo {
      scale: -1 1;
    }
    :focus-visible:not(.card) {
      z-index: 1;
      outline: 2px solid var(--accent);
      outline-offset: 1px;
    }
    label {
      display: grid;
      flex: 1 5.2em;
      gap: 0.1em;
      max-width: 11em;
      /* A phone zooms in on a field whose text is under 16px. */
      > * {
        width: 100%;
        min-height: 2.15em;
        font-size: max(16px, 1.2em);
      }
      &.choice {
        flex-basis: 8.5em;
        max-width: 22em;
      }
      .beside &.choice {
        flex-basis: 11em;
      }
      &.long,
      &.lines {
        flex-basis: 100%;
        max-width: none;
      }
      &.check {
        display: flex;
        flex: none;
        gap: 0.4em;
        align-items: center;
        max-width: 100%;
        min-height: 2.4em;
        color: inherit;
        input {
          width: 18px;
          min-height: 18px;
          accent-color: var(--accent);
        }
      }
    }
    ::placeholder {
      color: var(--soft);
    }
  }
`;
