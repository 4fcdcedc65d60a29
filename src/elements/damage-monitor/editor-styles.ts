import { css } from 'lit';

/** The character editor, which any card can hold. */
export const editorStyles = css`
  @layer content {
    .name-and-side > label.long {
      flex: 1 7em;
    }
    .from-catalog > label.choice {
      max-width: none;
    }
    .portrait-editor {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: var(--space-1) var(--space-3);
      align-items: end;
      > .portrait {
        font-size: 3.6em;
      }
      label.short {
        flex: 0 3.6em;
      }
    }
    .emojis {
      grid-column: 1 / -1;
      button {
        min-width: 1.7em;
        min-height: 1.7em;
        font-size: var(--text-l);
      }
    }
  }
`;
