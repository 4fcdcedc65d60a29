import { css } from 'lit';

/** A button that opens a file, for the panels that have one. The real control lies over it, unseen. */
export const fileButtonStyles = css`
  @layer controls {
    label.file {
      position: relative;
      display: inline-flex;
      flex: none;
      gap: 0.35em;
      align-items: center;
      max-width: 100%;
      min-height: max(34px, 2.4em);
      padding: 0.2em 0.8em;
      border: 1px solid transparent;
      border-radius: var(--radius);
      background: var(--tone);
      color: var(--ink);
      font-variant-caps: normal;
      letter-spacing: 0;
      > .glyph {
        width: 1.15em;
        min-height: 0;
        font-size: 1em;
      }
      input {
        position: absolute;
        inset: 0;
        opacity: 0;
        cursor: pointer;
      }
      &:has(:focus-visible) {
        outline: 2px solid var(--accent);
        outline-offset: 1px;
      }
    }
  }
`;
