import { css } from 'lit';

/** What a table draws in a card. */
export const liveStyles = css`
  @layer content {
    .live {
      --dot: var(--edge);
      /* It takes two short lines sooner than push the controls down. */
      display: inline-flex;
      align-items: center;
      max-width: 11em;
      min-height: 0;
      padding: 0 0.3em;
      border: 0;
      background: none;
      color: var(--soft);
      font-size: 0.8em;
      line-height: 1.1;
      overflow-wrap: normal;
      font-weight: 600;
      text-align: start;
      &:is(button) {
        min-height: 26px;
      }
      &::before {
        content: '';
        flex: none;
        width: 0.7em;
        height: 0.7em;
        margin-right: 0.4em;
        border: 2px solid var(--dot);
        border-radius: 50%;
        box-sizing: border-box;
      }
      &.is-live::before {
        --dot: var(--ok);
        background: var(--dot);
      }
      &.is-offline {
        --dot: var(--wound);
        color: var(--wound);
        &::after {
          display: none;
        }
      }
    }
    .unlanded ul {
      margin: 0;
      padding-inline-start: 1.2em;
      list-style: disc;
    }
    [part='play-together'] pre {
      flex-basis: 100%;
      font-size: 1em;
    }
    .panel [part='play-together'] {
      padding: 0 0 0.7em;
      border-bottom: 1px solid var(--rule);
      border-radius: 0;
    }
    .invitation {
      display: flex;
      flex-wrap: wrap;
      gap: 0.8em 1em;
      justify-content: center;
      > .stack {
        flex: 1 15em;
      }
      /* Cameras read dark on light, whatever the theme. */
      > svg {
        align-self: start;
        width: min(15em, 100%);
        border-radius: var(--radius);
        background: #fff;
        box-shadow: var(--lift);
        fill: #000;
        forced-color-adjust: none;
      }
      .display {
        font-size: var(--text-xl);
      }
      a {
        font-size: var(--text-s);
      }
    }
  }
`;
