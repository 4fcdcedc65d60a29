import { css } from 'lit';

/** The card and its controls. Sizes are in em or px, never rem, so that the page's root size changes nothing. */
export const baseStyles = css`
  :host {
    display: block;
    min-width: 0;
    margin-block: 12px;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  .frame {
    container-type: inline-size;
    contain-intrinsic-inline-size: 280px;
    font-size: medium;
    outline-color: color-mix(in lab, currentColor, currentColor);
    transition: color 1ms;
  }
  .card {
    all: initial;
    --paper: var(--blunt-paper, light-dark(#fcfaf5, #1c1e23));
    --ink: var(--blunt-ink, light-dark(#24211c, #ece8e0));
    --accent: var(--blunt-accent, light-dark(#17596b, #82cbdc));
    --wound: var(--blunt-wound, light-dark(#b0231b, #ff948a));
    --bruise: var(--blunt-bruise, light-dark(#673ca3, #c8a9ff));
    --ok: var(--blunt-ok, light-dark(#29683a, #92d4a1));
    --soft: color-mix(in srgb, var(--ink) 74%, var(--paper));
    --edge: color-mix(in srgb, var(--ink) 52%, var(--paper));
    --rule: color-mix(in srgb, var(--ink) 16%, var(--paper));
    --wash: color-mix(in srgb, var(--ink) 5%, var(--paper));
    --radius: calc(var(--blunt-radius, 10px) / 2);
    position: relative;
    padding: 0.8em;
    border: 1px solid var(--rule);
    border-radius: calc(var(--radius) * 2);
    background: var(--paper);
    color: var(--ink);
    color-scheme: light;
    font-family: var(--blunt-font, inherit);
    font-size: var(--blunt-font-size, 0.9375em);
    font-variant-numeric: tabular-nums;
    line-height: 1.35;
    overflow-wrap: anywhere;
    visibility: inherit;
  }
  [data-dark] .card:not(.light),
  .card.dark {
    color-scheme: dark;
  }
  .card,
  .body,
  .stack,
  .section,
  .aims,
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    align-content: start;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: end;
  }
  .header {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0 0.4em;
    align-items: center;
    > small {
      grid-area: 2 / 1;
    }
    .line {
      justify-content: end;
    }
  }
  #title,
  .heading {
    font-family: var(--blunt-heading-font, inherit);
    font-weight: 700;
  }
  #title {
    font-size: 1.3em;
    button {
      width: 100%;
      padding: 0;
      border: 0;
      text-align: left;
    }
  }
  .heading,
  .status {
    font-size: 0.8em;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .section {
    padding-top: 0.6em;
    border-top: 1px solid var(--rule);
  }
  small,
  .note,
  label,
  [scope='col'] {
    color: var(--soft);
    font-size: 0.86em;
  }
  .status {
    justify-self: end;
    padding: 0.2em 0.7em;
    border: 1.5px solid;
    border-radius: 1em;
    color: var(--ok);
    white-space: nowrap;
    &.unconscious {
      color: var(--bruise);
    }
    &.dead {
      border-color: var(--wound);
      background: var(--wound);
      color: var(--paper);
    }
  }
  .panel,
  .result,
  .notice,
  .error {
    padding: 0.55em 0.7em;
    border-radius: var(--radius);
    background: var(--wash);
  }
  .result,
  .notice,
  .error {
    border-left: 3px solid var(--accent);
  }
  .error {
    border-color: var(--wound);
    color: var(--wound);
  }
  .line > span,
  span + .line {
    align-self: center;
  }
  .line > span {
    flex: 1 5em;
  }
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
    &.long {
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
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.93em;
    overflow-wrap: normal;
  }
  th,
  td {
    padding: 0.25em 0.3em;
    border-bottom: 1px solid var(--rule);
    font-weight: 400;
    text-align: right;
    &:first-child {
      padding-left: 0;
      text-align: left;
      overflow-wrap: anywhere;
    }
    small {
      display: block;
    }
  }
  pre {
    font-size: 0.86em;
    white-space: pre-wrap;
  }
  .copyable {
    user-select: all;
  }
  .log {
    max-height: 16em;
    padding: 0;
    overflow: auto;
    list-style: none;
    small {
      margin-right: 0.6em;
    }
    li + li {
      margin-top: 0.4em;
    }
  }
  .wound {
    color: var(--wound);
  }
  .bruise {
    color: var(--bruise);
  }
  .armor {
    color: var(--accent);
  }
  .beside {
    display: grid;
    grid-template-columns: clamp(64px, 21cqi, 120px) minmax(0, 1fr);
    gap: 0.4em 0.7em;
    align-items: start;
  }
  .figure {
    width: 100%;
    overflow: visible;
    fill: currentColor;
    path {
      stroke: currentColor;
      stroke-opacity: 0.55;
      stroke-linejoin: round;
      transition: fill-opacity 0.3s;
    }
    .out {
      stroke-dasharray: 3 2;
      stroke-opacity: 1;
    }
    .picked {
      stroke: var(--accent);
      stroke-opacity: 1;
      stroke-width: 3;
    }
    text {
      fill: var(--soft);
      font-size: 11px;
      text-anchor: middle;
    }
  }
  .pickable path:hover {
    stroke-width: 2;
    cursor: pointer;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
    gap: 0.6em 1.6em;
  }
  @media screen {
    .closed {
      padding-block: 0.3em;
      .body {
        display: none;
      }
      .header > small {
        grid-column: span 2;
      }
      #title {
        font-size: 1.1em;
      }
    }
  }
  @media (prefers-reduced-motion) {
    .card *,
    .card ::before,
    .card ::after {
      transition: none !important;
    }
  }
  @media (forced-colors) {
    button[aria-pressed='true'] {
      outline: 3px solid Highlight;
      outline-offset: -4px;
    }
    .card {
      --paper: Canvas;
      --ink: CanvasText;
      --accent: Highlight;
      --wound: CanvasText;
      --bruise: CanvasText;
    }
  }
  @media print {
    .card {
      --paper: #fff;
      --ink: #000;
      --accent: #000;
      --wound: #000;
      --bruise: #000;
      --ok: #000;
      break-inside: avoid;
    }
    .controls {
      display: none;
    }
    .status.dead {
      background: none;
      color: #000;
    }
  }
`;
