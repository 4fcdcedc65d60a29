import { css } from 'lit';

/** Portraits and the marks of sides. A portrait is 1em across, so its `font-size` is its size. */
export const portraitStyles = css`
  @layer content {
    .portrait {
      position: relative;
      display: inline-block;
      flex: none;
      width: 1em;
      height: 1em;
      vertical-align: middle;
      /* The token's thickness, and its rim. */
      &::before,
      &::after {
        content: '';
        position: absolute;
        inset: 0;
        background: var(--side);
        clip-path: var(--side-shape);
      }
      &::before {
        background: color-mix(in srgb, var(--side) 55%, #000);
        translate: 0 0.05em;
      }
      > span {
        position: absolute;
        inset: 6%;
        z-index: 1;
        display: grid;
        place-content: center;
        clip-path: var(--side-shape);
        color: var(--paper);
        font: 700 0.44em / 1 var(--display);
        font-stretch: semi-condensed;
        letter-spacing: 0;
        white-space: nowrap;
        &:not([data-signs=''])::before {
          content: attr(data-signs);
        }
      }
      > .emoji {
        background: color-mix(in srgb, var(--side) 16%, var(--paper));
        color: var(--ink);
        font-size: 0.56em;
        font-weight: 400;
      }
      img {
        position: absolute;
        width: 100%;
        height: 100%;
        background: var(--paper);
        object-fit: cover;
        object-position: top;
      }
    }
    .side-mark {
      display: inline-block;
      flex: none;
      width: 0.8em;
      height: 0.8em;
      background: var(--side);
      clip-path: var(--side-shape);
    }
    .portrait,
    .side-mark {
      isolation: isolate;
      forced-color-adjust: none;
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
  }
`;
