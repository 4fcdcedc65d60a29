import { css } from 'lit';

/** Share's buttons, and the list of what is saved. */
export const shareStyles = css`
  @layer content {
    .ways > button {
      flex: 1 10em;
      text-align: start;
    }
    .saved {
      align-items: center;
      padding: var(--space-2);
      &.line > span:not(.portrait) {
        flex-basis: 11em;
      }
      > .line {
        gap: var(--space-1);
        align-items: center;
      }
      a {
        padding: 0.3em 0.5em;
        font-size: var(--text-s);
        font-weight: 600;
      }
    }
  }
`;
