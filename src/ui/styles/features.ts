import { css } from 'lit';

/** Shared styles that a lone monitor needs only once Edit or Share is opened. Whatever uses one brings them along. */
export const featureStyles = css`
  @layer card {
    .columns {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
      gap: var(--space-4) 2em;
      /* What is inside fits its own column, not the whole card. */
      > * {
        container-type: inline-size;
      }
    }
  }
  @layer content {
    .changes {
      padding-inline-start: 1.2em;
      font-size: 0.93em;
    }
  }
  @layer controls {
    /* A button that opens a file. The real control lies over it, unseen. */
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
