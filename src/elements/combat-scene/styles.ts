import { css } from 'lit';

export const sceneStyles = css`
  slot {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 330px), 1fr));
    gap: 8px;
    align-items: start;
    margin-top: 8px;
  }
  .frame + * {
    margin-top: 8px;
  }
  ::slotted(:not(damage-monitor, [data-blunt-trauma='damage-monitor'])) {
    grid-column: 1 / -1;
  }
  ::slotted(damage-monitor) {
    margin: 0;
  }
  .roster {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.6em, 1fr));
    gap: 0.3em;
    button {
      display: grid;
      align-content: start;
      padding: 0.3em 0.5em;
      border-color: var(--rule);
      border-left: 4px solid var(--ok);
      opacity: 1;
      line-height: 1.2;
      text-align: left;
    }
    b {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .unconscious {
      border-left-color: var(--bruise);
    }
    .dead {
      border-left-color: var(--wound);
      b {
        text-decoration: line-through;
      }
    }
  }
  @media print {
    slot {
      display: block;
    }
  }
`;
