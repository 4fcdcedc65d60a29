import { html, nothing, svg } from 'lit';
import { label, t } from '../../text/words.js';

/** Each part's outline, and the location that stands for it in a rule set that does not have it, if any does. */
const MIDDLE = {
  head: ['M-7 3H7l4 6v11l-5 8H-6l-5-8V9z'],
  eyes: ['M-8 12H8l-2 5H-6z', 'head'],
  ears: ['M-13 11l-3 1v6l3 3zM13 11l3 1v6l-3 3z', 'head'],
  neck: ['M-5 30H5l3 5H-8z', 'head'],
  torso: ['M-19 37h38l2 17-7 22 2 13-10 4H-6l-10-4 2-13-7-22z'],
  groin: ['M0 83l6 7-6 7-6-7z'],
};

/** The figure's left side. Its right is the mirror image. */
const SIDE = {
  arm: ['M22 37l10 3 4 12 2 18 5 24-8 2-8-24-3-18z'],
  hand: ['M35 98l8-2 4 10-2 8h-7l-4-9z', 'arm'],
  leg: ['M17 91l4 21-2 28 2 12-4 30H8l-3-30 2-12-5-33 5-12z'],
  foot: ['M8 184h9l8 9v4H7z', 'leg'],
};

const PARTS = [
  ...Object.entries(MIDDLE).map(([part, [path, within]]) => [part, within, path, 1] as const),
  ...Object.entries(SIDE).flatMap(([part, [path, within]]) =>
    ['right', 'left'].map(
      (side, index) => [`${side}-${part}`, `${side}-${within!}`, path, index || -1] as const,
    ),
  ),
];

/** The colour of a location, how strong it is from 0 to 1, and whether the part is out of use. */
export type Shade = [tone: 'wound' | 'bruise' | 'armor', strength: number, out?: boolean];

interface Figure {
  locations: readonly string[];
  shade(location: string): Shade;
  /** The figure's meaning, in words. */
  summary: string;
  picked?: string;
  /** A shortcut for the pointer. Every location can also be picked in a field. */
  pick?: ((location: string) => unknown) | false;
}

/** A body, facing the reader. */
export function figure({ locations, shade, summary, picked, pick }: Figure) {
  const parts = PARTS.map(([part, within, path, mirror]) => {
    const location = locations.includes(part) ? part : within;
    if (!location) return nothing;
    const [tone, strength, out] = shade(location);
    return svg`<path d=${path!} transform="scale(${mirror} 1)" data-location=${location}
      class="${strength ? tone : ''} ${out ? 'out' : ''} ${location === picked ? 'picked' : ''}"
      fill-opacity=${strength ? 0.25 + 0.65 * Math.min(1, strength) : 0.09}
      @click=${pick ? () => pick(location) : nothing}><title>${label(location)}</title></path>`;
  });
  return html`<svg
    class="figure ${pick ? 'pickable' : ''}"
    part="figure"
    viewBox="-50 0 100 200"
    role="img"
    aria-label=${summary}
  >
    ${parts}
    <text x="-37" y="30">${t('right')[0]}</text>
    <text x="37" y="30">${t('left')[0]}</text>
  </svg>`;
}
