import { html, nothing, svg } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { DamageKind } from '../../rules/ruleset.js';
import { label, t } from '../text/words.js';

interface Part {
  id: string;
  path: string;
  /** Where its mark goes, and how large that is. */
  spot: [x: number, y: number, size: number];
  /** The location that it belongs to in a rule set that does not have it. With none it is then left out. */
  within?: string;
  mirrored?: boolean;
}

const NECK = 'M-5 30.5q5 2.5 10 0l1.5 5h-13z';

const MIDDLE: Part[] = [
  {
    id: 'head',
    path: 'M0 2c7.5 0 11.5 5 11.5 12.5C11.5 23 6.5 29 0 29S-11.5 23-11.5 14.5C-11.5 7-7.5 2 0 2z',
    spot: [0, 15, 4.5],
  },
  { id: 'eyes', path: 'M-6 7.5H6a2.5 2.5 0 0 1 0 5H-6a2.5 2.5 0 0 1 0-5z', spot: [0, 10, 1.5] },
  { id: 'ears', path: 'M-13.5 11c-5-1-4.5 9 .5 10zM13.5 11c5-1 4.5 9-.5 10z', spot: [15, 16, 1.2] },
  { id: 'neck', path: NECK, spot: [0, 33.5, 1.3] },
  {
    id: 'torso',
    path: 'M-9 37.5H9c5 .5 9 1.5 11.5 3 .5 8 0 14-1.5 20-1.5 6-4 11-4 17 0 4 1.5 7 2 11L3 98h-6l-14-9.5c.5-4 2-7 2-11 0-6-2.5-11-4-17-1.5-6-2-12-1.5-20 2.5-1.5 6.5-2.5 11.5-3z',
    spot: [0, 59, 7],
  },
  { id: 'groin', path: 'M-8 86H8c0 5-2 9-5 12h-6c-3-3-5-7-5-12z', spot: [0, 91, 2.5] },
];

/** The figure's left side. Its right is the mirror image. */
const SIDE: Part[] = [
  {
    id: 'arm',
    path: 'M23.2 41c7 1 10.5 5.5 11.5 12 .8 5 1.5 11 3 17 3 7 4.3 15 5.3 25l-7 2c-3.5-8-7.5-15-9-23-2-5-4-10-4.8-15 1-6 1.3-12 1-18z',
    spot: [29.2, 59, 3],
  },
  {
    id: 'hand',
    path: 'M36.5 99.3l7-2c2.5 3 4 7 3.8 11-.2 4-2 6.5-5 6.5s-4.5-3-5-6c-1.8-2-2-6-.8-9.5z',
    spot: [41.5, 106, 2.3],
    within: 'arm',
  },
  {
    id: 'leg',
    path: 'M17.7 91c3.5 9 4.8 18 3.8 28-.6 7-2.2 13-2.2 19 2 6 2.5 12 1.5 19-1 8-2.8 16-3.3 25h-8c-.5-9-3-17-3.5-25-.3-7 1-12 1-18-2-11-4.5-24-4-38.3z',
    spot: [12.7, 117, 4.3],
  },
  {
    id: 'foot',
    path: 'M9.5 184.3h8c1 4 4 6 7 8.5 2 2 1 4.2-1.5 4.2H11c-2 0-2.8-1-2.6-3z',
    spot: [14.5, 191.5, 2.3],
    within: 'leg',
  },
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
  /** The shares of it that Wounds and Bruises fill. */
  wound?: number;
  bruise?: number;
  /** Armor covers it, so it is outlined. */
  covered?: boolean;
  /** How strong that armor is, for a figure that shows no harm. */
  armor?: number;
  /** It is out of use. */
  out?: unknown;
}

export interface Picking {
  picked?: string;
  /** A shortcut for the pointer. Every location must also be offered in a field. */
  pick?: (location: string) => unknown;
  /** The only locations that can be picked. */
  among?: readonly string[];
}

interface Figure extends Picking {
  /** The shade of each location of the rule set. */
  shades: ReadonlyMap<string, Shade>;
  /** The points of injury that have no location. */
  unlocated?: Record<DamageKind, number>;
  /** The figure's meaning, in words. */
  summary: string;
  dead?: boolean;
}

/** A slash for Bruises and a cross for Wounds, as in the boxes. */
function markPath(kind: DamageKind, [x, y, size]: Part['spot'], mirrored = false): string {
  const stroke = (lean: number) => `M${x - lean * size} ${y + size}l${2 * lean * size} ${-2 * size}`;
  return kind === 'wound' ? stroke(1) + stroke(-1) : stroke(mirrored ? -1 : 1);
}

/** The least of a share still shows. */
const tint = (kind: string, path: string, share: number) =>
  share
    ? svg`<path class="tint ${kind}" d=${path} fill-opacity=${0.3 + 0.7 * Math.min(1, share)} />`
    : nothing;

function markOn({ spot, mirrored }: Part, { wound = 0, bruise = 0, out }: Shade) {
  const [x, y, size] = spot;
  if (out)
    return svg`<circle class="out" cx=${x} cy=${y} r=${size + 3.5} /><path class="mark on-full" d="M${x - size} ${y}h${2 * size}" />`;
  if (!wound && !bruise) return nothing;
  const path = markPath(wound ? 'wound' : 'bruise', spot, mirrored);
  return svg`<path class="mark ${wound + bruise > 0.5 ? 'on-full' : ''}" d=${path} />`;
}

function drawLocation(part: Part, path: string, shade: Shade, { picked, pick, among }: Picking) {
  const { id, mirrored } = part;
  const pickable = !!pick && (among?.includes(id) ?? true);
  const { wound = 0, bruise = 0, armor = 0, covered = armor > 0 } = shade;
  // The whole part has one colour, which is the Wounds' as soon as there is one.
  return svg`<g transform=${mirrored ? 'scale(-1 1)' : nothing}>
    ${id === picked ? svg`<path class="picked" d=${path} />` : nothing}<path class="flesh" d=${path} />
    ${tint('armor', path, armor)}${tint(wound ? 'wound' : 'bruise', path, wound + bruise)}
    <path d=${path} data-location=${id} class=${classMap({ covered, pickable })}
      @click=${pickable ? () => pick(id) : nothing}><title>${label(id)}</title></path>
    ${markOn(part, shade)}
  </g>`;
}

/** A box beside the legs, with the points of one kind of injury. */
const aside = (kind: DamageKind, x: number, points = 0) =>
  points
    ? svg`<g class="aside ${kind}"><rect x=${x - 9} y="140" width="18" height="18" rx="4" />
        <path class="mark on-full" d=${markPath(kind, [x, 149, 4.5])} /><text x=${x} y="174">${points}</text></g>`
    : nothing;

/** A body, facing the reader. */
export function figure({ shades, unlocated, summary, dead, ...picking }: Figure) {
  const locationOf = ({ id, within }: Part) => (shades.has(id) ? id : within);
  const locations = PARTS.filter(({ id }) => shades.has(id)).map((part) => {
    const path = PARTS.flatMap((each) => (locationOf(each) === part.id ? each.path : [])).join('');
    // A mark in the middle of the head would lie on the eyes.
    const spot: Part['spot'] = part.id === 'head' && shades.has('eyes') ? [0, 20.5, 3.5] : part.spot;
    return drawLocation({ ...part, spot }, path, shades.get(part.id)!, picking);
  });
  return html`<svg
    class=${classMap({ figure: true, dead: !!dead })}
    part="figure"
    viewBox="-50 0 100 200"
    role="img"
    aria-label=${summary}
  >
    ${shades.has('neck') ? nothing : svg`<path class="flesh" d=${NECK} />`}${locations}
    ${aside('bruise', -39, unlocated?.bruise)}${aside('wound', 39, unlocated?.wound)}
    ${dead ? svg`<path class="cross" d="M-38 30l76 130m0-130l-76 130" />` : nothing}
    <text x="-37" y="28">${t('right-initial')}</text>
    <text x="37" y="28">${t('left-initial')}</text>
  </svg>`;
}
