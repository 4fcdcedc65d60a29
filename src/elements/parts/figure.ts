import { html, nothing, svg } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { label, t } from '../../text/words.js';

interface Part {
  id: string;
  path: string;
  top: number;
  bottom: number;
  /** How far its middle is from the figure's. */
  x?: number;
  /** The location that stands for it in a rule set that does not have it, if any does. */
  within?: string;
  mirrored?: boolean;
}

const MIDDLE: Part[] = [
  { id: 'head', path: 'M-7 3H7l4 6v11l-5 8H-6l-5-8V9z', top: 3, bottom: 28 },
  { id: 'eyes', path: 'M-8 12H8l-2 5H-6z', top: 12, bottom: 17, within: 'head' },
  { id: 'ears', path: 'M-13 11l-3 1v6l3 3zM13 11l3 1v6l-3 3z', top: 11, bottom: 21, within: 'head' },
  { id: 'neck', path: 'M-5 30H5l3 5H-8z', top: 30, bottom: 35, within: 'head' },
  { id: 'torso', path: 'M-19 37h38l2 17-7 22 2 13-10 4H-6l-10-4 2-13-7-22z', top: 37, bottom: 93 },
  { id: 'groin', path: 'M0 83l6 7-6 7-6-7z', top: 83, bottom: 97 },
];

/** The figure's left side. Its right is the mirror image. */
const SIDE: Part[] = [
  { id: 'arm', path: 'M22 37l10 3 4 12 2 18 5 24-8 2-8-24-3-18z', top: 37, bottom: 96, x: 32 },
  { id: 'hand', path: 'M35 98l8-2 4 10-2 8h-7l-4-9z', top: 96, bottom: 114, x: 41, within: 'arm' },
  { id: 'leg', path: 'M17 91l4 21-2 28 2 12-4 30H8l-3-30 2-12-5-33 5-12z', top: 91, bottom: 182, x: 13 },
  { id: 'foot', path: 'M8 184h9l8 9v4H7z', top: 184, bottom: 197, x: 14, within: 'leg' },
];

const PARTS = [
  ...MIDDLE,
  ...['right', 'left'].flatMap((side) =>
    SIDE.map((part) => ({
      ...part,
      id: `${side}-${part.id}`,
      within: part.within && `${side}-${part.within}`,
      mirrored: side === 'right',
    })),
  ),
];

/** How a location is drawn. Each number is from 0 to 1. */
export interface Shade {
  /** Wounds fill it from below, and Bruises above them. */
  wound?: number;
  bruise?: number;
  armor?: number;
  /** It is crossed out. */
  out?: unknown;
}

export interface Picking {
  picked?: string;
  /** A shortcut for the pointer. Every location must also be offered in a field. */
  pick?: (location: string) => unknown;
}

interface Figure extends Picking {
  /** The shade of each location of the rule set. */
  shades: ReadonlyMap<string, Shade>;
  /** The figure's meaning, in words. */
  summary: string;
  dead?: boolean;
}

const cross = (x: number, y: number, width: number, height = width) =>
  svg`<path class="cross" d="M${x - width} ${y - height}l${2 * width} ${2 * height}m0 ${-2 * height}l${-2 * width} ${2 * height}" />`;

/** Fills the parts between two heights. A nested `svg` clips, with no id that could clash. */
const band = (kind: string, path: string, top: number, height: number) =>
  height
    ? svg`<svg class="band ${kind}" x="-50" y=${top} width="100" height=${height} viewBox="-50 ${top} 100 ${height}"><path d=${path} /></svg>`
    : nothing;

/** The least harm still shows on a small figure. */
const visible = (share = 0) => share && Math.max(share, 0.12);

function drawLocation(location: string, parts: Part[], shade: Shade, { picked, pick }: Picking) {
  const [{ x = 0, top, mirrored, bottom: end }] = parts as [Part];
  const path = parts.map((part) => part.path).join('');
  const bottom = Math.max(...parts.map((part) => part.bottom));
  const [wounds, bruises] = [visible(shade.wound), visible(shade.bruise)];
  const unit = (bottom - top) / Math.max(1, wounds + bruises);
  const { armor = 0, out } = shade;
  return svg`<g transform=${mirrored ? 'scale(-1 1)' : nothing}>
    ${band('wound', path, bottom - wounds * unit, wounds * unit)}
    ${band('bruise', path, bottom - (wounds + bruises) * unit, bruises * unit)}
    <path d=${path} data-location=${location}
      class=${classMap({ armor, out: !!out, picked: location === picked })}
      fill-opacity=${armor ? 0.25 + 0.65 * Math.min(1, armor) : 0.09}
      @click=${pick ? () => pick(location) : nothing}><title>${label(location)}</title></path>
    ${out ? cross(x, (top + end) / 2, Math.min(10, (end - top) / 3)) : nothing}
  </g>`;
}

/** A body, facing the reader. */
export function figure({ shades, summary, dead, ...picking }: Figure) {
  const locationOf = ({ id, within }: Part) => (shades.has(id) ? id : within);
  const locations = PARTS.filter(({ id }) => shades.has(id)).map(({ id }) =>
    drawLocation(
      id,
      PARTS.filter((part) => locationOf(part) === id),
      shades.get(id)!,
      picking,
    ),
  );
  return html`<svg
    class=${classMap({ figure: true, pickable: !!picking.pick, dead: !!dead })}
    part="figure"
    viewBox="-50 0 100 200"
    role="img"
    aria-label=${summary}
  >
    ${locations}${dead ? cross(0, 100, 44, 88) : nothing}
    <text x="-37" y="30">${t('right-initial')}</text>
    <text x="37" y="30">${t('left-initial')}</text>
  </svg>`;
}
