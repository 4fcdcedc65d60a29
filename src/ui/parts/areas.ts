// The layout of a card's sections, any of which a page may leave out, or hide by its part.
import { css, html, nothing } from 'lit';
import { isDrawn, stack } from './layout.js';

/** The room that one section takes, under its name as a part. */
export const area = (name: string, content: unknown, look = '') =>
  html`<div class="area stack ${look}" part=${name}>${content}</div>`;

/** Areas, one under another. */
export const areas = (...content: unknown[]) => html`<div class="areas">${content}</div>`;

/** Two columns of areas, side by side where there is room. One that has nothing to show takes no room. */
export const spread = (left: unknown, right: unknown, look = '') =>
  isDrawn([left, right])
    ? html`<div class="spread ${look}">
        <div>
          <div>${left}</div>
          <div>${right}</div>
        </div>
      </div>`
    : nothing;

interface BesideFigure {
  name: string;
  /** One item for each line beside the figure. */
  beside: unknown;
  /** What takes the whole width, below the figure. */
  under?: unknown;
}

/** The figure, and an area that runs beside and under it. Either may be left out. */
export function withFigure(figure: unknown, content: BesideFigure | false, look = '') {
  if (!content) return isDrawn(figure) ? html`<div class="figured alone">${figure}</div>` : nothing;
  const { name, beside, under } = content;
  return html`<div class="figured ${look}">
    ${figure}
    <div class="area" part=${name}>${beside}${isDrawn(under) ? stack(under, 'under') : nothing}</div>
  </div>`;
}

/** Each area brings its own margins and width, and what holds it has no gaps, so a hidden one leaves nothing behind. */
export const areaStyles = css`
  @layer content {
    :is(.areas, .spread):not(.areas *) {
      margin-top: calc(var(--space-3) * -1);
    }
    .area,
    .figured > .figure,
    .figured .under {
      margin-top: var(--space-3);
    }
    .spread,
    .figured,
    .area.measured {
      container-type: inline-size;
    }
    @container (min-width: 46em) {
      .spread > div {
        display: grid;
        grid-template-columns: repeat(2, minmax(0, max-content));
        margin-inline: -1em;
      }
      /* Each asks for all the width there is, so two columns share it evenly, and one has it all. */
      .spread :is(.figured, .area:not(.figured *)) {
        contain: inline-size;
        contain-intrinsic-inline-size: 200cqi;
        margin-inline: 1em;
      }
    }
    .figured {
      display: grid;
      grid-template: auto auto / auto minmax(0, 1fr);
      > .figure {
        /* The area lies over its cell. */
        position: relative;
        grid-area: 1 / 1;
        width: var(--figure-width, clamp(64px, 21cqi, 120px));
        margin-inline-end: 0.7em;
      }
      > .area {
        display: grid;
        grid-area: 1 / 1 / -1 / -1;
        grid-template: subgrid / subgrid;
        > * {
          grid-column: 2;
        }
        > .under {
          grid-column: 1 / -1;
          grid-row: -2;
        }
      }
      &.alone {
        display: block;
        > .figure {
          --figure-width: 120px;
          display: block;
          margin-inline: auto;
        }
      }
    }
  }
`;
