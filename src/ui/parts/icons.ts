// Each icon is imported from its own file, so that a page with no bundler loads only these.
import type { TemplateResult } from 'lit';
import { html, unsafeStatic } from 'lit/static-html.js';
import type { FEATURE_ICONS } from './feature-icons.js';
import ArrowDownToLine from 'lucide/dist/esm/icons/arrow-down-to-line.mjs';
import Bandage from 'lucide/dist/esm/icons/bandage.mjs';
import Bed from 'lucide/dist/esm/icons/bed.mjs';
import Bomb from 'lucide/dist/esm/icons/bomb.mjs';
import BoneFracture from 'lucide/dist/esm/icons/bone-fracture.mjs';
import ChartNoAxesColumn from 'lucide/dist/esm/icons/chart-no-axes-column.mjs';
import Check from 'lucide/dist/esm/icons/check.mjs';
import ChevronsDown from 'lucide/dist/esm/icons/chevrons-down.mjs';
import Copy from 'lucide/dist/esm/icons/copy.mjs';
import Dices from 'lucide/dist/esm/icons/dices.mjs';
import DoorOpen from 'lucide/dist/esm/icons/door-open.mjs';
import Flag from 'lucide/dist/esm/icons/flag.mjs';
import Footprints from 'lucide/dist/esm/icons/footprints.mjs';
import Hammer from 'lucide/dist/esm/icons/hammer.mjs';
import HandFist from 'lucide/dist/esm/icons/hand-fist.mjs';
import HandGrab from 'lucide/dist/esm/icons/hand-grab.mjs';
import Heart from 'lucide/dist/esm/icons/heart.mjs';
import Image from 'lucide/dist/esm/icons/image.mjs';
import Lock from 'lucide/dist/esm/icons/lock.mjs';
import Moon from 'lucide/dist/esm/icons/moon.mjs';
import Pencil from 'lucide/dist/esm/icons/pencil.mjs';
import Plus from 'lucide/dist/esm/icons/plus.mjs';
import Redo2 from 'lucide/dist/esm/icons/redo-2.mjs';
import ScrollText from 'lucide/dist/esm/icons/scroll-text.mjs';
import Share2 from 'lucide/dist/esm/icons/share-2.mjs';
import Shield from 'lucide/dist/esm/icons/shield.mjs';
import ShieldHalf from 'lucide/dist/esm/icons/shield-half.mjs';
import Skull from 'lucide/dist/esm/icons/skull.mjs';
import Slice from 'lucide/dist/esm/icons/slice.mjs';
import SlidersHorizontal from 'lucide/dist/esm/icons/sliders-horizontal.mjs';
import Sword from 'lucide/dist/esm/icons/sword.mjs';
import Swords from 'lucide/dist/esm/icons/swords.mjs';
import Trash from 'lucide/dist/esm/icons/trash.mjs';
import Undo2 from 'lucide/dist/esm/icons/undo-2.mjs';
import UserRound from 'lucide/dist/esm/icons/user-round.mjs';
import Zap from 'lucide/dist/esm/icons/zap.mjs';

type Shapes = [tag: string, attributes: Record<string, string | number>][];

/** Lucide has no guns, so these two are drawn on its grid. */
const drawn = (d: string): Shapes => [['path', { d }]];
const Pistol = drawn(
  'M3 7h18a1 1 0 0 1 1 1v3a1 1 0 0 1-1 1H11l-1.5 6.2a1 1 0 0 1-1 .8H4.5a1 1 0 0 1-1-1.2L5 12H3a1 1 0 0 1-1-1V8a1 1 0 0 1 1-1zM15 12v1a2.5 2.5 0 0 1-2.5 2.5h-2M19 7V5',
);
const Rifle = drawn('M1.5 10H18v3.5h-4l1 5h-3l-1-5H7L1.5 16zM18 11h5M9 6.5h6M12 6.5V10');

const ICONS = {
  add: Plus,
  armor: Shield,
  attack: Swords,
  beam: Zap,
  blade: Sword,
  blast: Bomb,
  blunt: Hammer,
  'by-hand': Pencil,
  captured: Lock,
  check: Check,
  copy: Copy,
  dead: Skull,
  defense: ShieldHalf,
  dice: Dices,
  edit: SlidersHorizontal,
  fist: HandFist,
  fled: DoorOpen,
  held: HandGrab,
  hurt: Bandage,
  impact: ArrowDownToLine,
  kick: Footprints,
  knife: Slice,
  'knocked-down': ChevronsDown,
  log: ScrollText,
  maimed: BoneFracture,
  odds: ChartNoAxesColumn,
  ok: Heart,
  person: UserRound,
  picture: Image,
  pistol: Pistol,
  redo: Redo2,
  remove: Trash,
  rest: Bed,
  rifle: Rifle,
  share: Share2,
  surrendered: Flag,
  unconscious: Moon,
  undo: Undo2,
} satisfies Record<string, Shapes>;

export type IconName = keyof typeof ICONS | keyof typeof FEATURE_ICONS;

const loaded: Partial<Record<IconName, Shapes>> = { ...ICONS };

export function addIcons(more: typeof FEATURE_ICONS): void {
  Object.assign(loaded, more);
}

export const isIconName = (name: string): name is IconName => Object.hasOwn(loaded, name);

const markupOf = (shapes: Shapes) =>
  shapes
    .map(([tag, attributes]) => {
      const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
      return `<${tag} ${written.join(' ')}/>`;
    })
    .join('');

const templates: Partial<Record<IconName, TemplateResult>> = {};

/** An icon as large as the text around it. It is hidden from screen readers, so words have to go with it. */
export const icon = (name: IconName) =>
  (templates[name] ??= html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
    ${unsafeStatic(markupOf(loaded[name]!))}
  </svg>`);

const BY_SOURCE: Record<string, IconName> = {
  unarmed: 'fist',
  'hand-weapon': 'fist',
  blunt: 'blunt',
  edged: 'blade',
  ballistic: 'pistol',
  beam: 'beam',
};

/** The icon for a weapon, from its source of damage and, for one of a catalog, its id. */
export function weaponIcon({
  source,
  id = '',
  blast,
}: {
  source: string;
  id?: string;
  blast?: unknown;
}): IconName {
  if (blast) return 'blast';
  if (id.endsWith('kick')) return 'kick';
  if (source === 'edged' && /knife|dagger/.test(id)) return 'knife';
  if (source === 'ballistic' && /rifle|gun/.test(id)) return 'rifle';
  return BY_SOURCE[source] ?? 'impact';
}
