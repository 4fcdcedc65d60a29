// Each icon is imported from its own file, so that a page with no bundler loads only these.
import type { TemplateResult } from 'lit';
import { html, unsafeStatic } from 'lit/static-html.js';
import Archive from 'lucide/dist/esm/icons/archive.mjs';
import ArrowDownToLine from 'lucide/dist/esm/icons/arrow-down-to-line.mjs';
import ArrowLeft from 'lucide/dist/esm/icons/arrow-left.mjs';
import ArrowRight from 'lucide/dist/esm/icons/arrow-right.mjs';
import Bandage from 'lucide/dist/esm/icons/bandage.mjs';
import Bed from 'lucide/dist/esm/icons/bed.mjs';
import Bomb from 'lucide/dist/esm/icons/bomb.mjs';
import BoneFracture from 'lucide/dist/esm/icons/bone-fracture.mjs';
import BookOpen from 'lucide/dist/esm/icons/book-open.mjs';
import BrickWall from 'lucide/dist/esm/icons/brick-wall.mjs';
import ChartNoAxesColumn from 'lucide/dist/esm/icons/chart-no-axes-column.mjs';
import Check from 'lucide/dist/esm/icons/check.mjs';
import ChevronsDown from 'lucide/dist/esm/icons/chevrons-down.mjs';
import ClipboardList from 'lucide/dist/esm/icons/clipboard-list.mjs';
import CloudSun from 'lucide/dist/esm/icons/cloud-sun.mjs';
import Code from 'lucide/dist/esm/icons/code.mjs';
import Copy from 'lucide/dist/esm/icons/copy.mjs';
import Crosshair from 'lucide/dist/esm/icons/crosshair.mjs';
import Dices from 'lucide/dist/esm/icons/dices.mjs';
import DoorOpen from 'lucide/dist/esm/icons/door-open.mjs';
import Download from 'lucide/dist/esm/icons/download.mjs';
import EyeOff from 'lucide/dist/esm/icons/eye-off.mjs';
import Flag from 'lucide/dist/esm/icons/flag.mjs';
import Footprints from 'lucide/dist/esm/icons/footprints.mjs';
import Hammer from 'lucide/dist/esm/icons/hammer.mjs';
import HandFist from 'lucide/dist/esm/icons/hand-fist.mjs';
import HandGrab from 'lucide/dist/esm/icons/hand-grab.mjs';
import Heart from 'lucide/dist/esm/icons/heart.mjs';
import Hourglass from 'lucide/dist/esm/icons/hourglass.mjs';
import Image from 'lucide/dist/esm/icons/image.mjs';
import KeyRound from 'lucide/dist/esm/icons/key-round.mjs';
import Link from 'lucide/dist/esm/icons/link.mjs';
import Lock from 'lucide/dist/esm/icons/lock.mjs';
import Moon from 'lucide/dist/esm/icons/moon.mjs';
import NotebookPen from 'lucide/dist/esm/icons/notebook-pen.mjs';
import Pencil from 'lucide/dist/esm/icons/pencil.mjs';
import PersonRunning from 'lucide/dist/esm/icons/person-running.mjs';
import Plus from 'lucide/dist/esm/icons/plus.mjs';
import QrCode from 'lucide/dist/esm/icons/qr-code.mjs';
import Redo2 from 'lucide/dist/esm/icons/redo-2.mjs';
import RefreshCw from 'lucide/dist/esm/icons/refresh-cw.mjs';
import ScrollText from 'lucide/dist/esm/icons/scroll-text.mjs';
import Share2 from 'lucide/dist/esm/icons/share-2.mjs';
import Shield from 'lucide/dist/esm/icons/shield.mjs';
import ShieldHalf from 'lucide/dist/esm/icons/shield-half.mjs';
import Skull from 'lucide/dist/esm/icons/skull.mjs';
import Slice from 'lucide/dist/esm/icons/slice.mjs';
import SlidersHorizontal from 'lucide/dist/esm/icons/sliders-horizontal.mjs';
import Sword from 'lucide/dist/esm/icons/sword.mjs';
import Swords from 'lucide/dist/esm/icons/swords.mjs';
import Tag from 'lucide/dist/esm/icons/tag.mjs';
import Trash from 'lucide/dist/esm/icons/trash.mjs';
import TriangleExclamationPoint from 'lucide/dist/esm/icons/triangle-exclamation-point.mjs';
import Tv from 'lucide/dist/esm/icons/tv.mjs';
import Undo2 from 'lucide/dist/esm/icons/undo-2.mjs';
import Upload from 'lucide/dist/esm/icons/upload.mjs';
import UserRoundClock from 'lucide/dist/esm/icons/user-round-clock.mjs';
import UserRound from 'lucide/dist/esm/icons/user-round.mjs';
import Users from 'lucide/dist/esm/icons/users.mjs';
import X from 'lucide/dist/esm/icons/x.mjs';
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
  aim: Crosshair,
  armor: Shield,
  attack: Swords,
  back: ArrowLeft,
  beam: Zap,
  blade: Sword,
  blast: Bomb,
  blinded: EyeOff,
  blunt: Hammer,
  'by-hand': Pencil,
  captured: Lock,
  check: Check,
  close: X,
  code: Code,
  copy: Copy,
  cover: BrickWall,
  dead: Skull,
  defense: ShieldHalf,
  dice: Dices,
  download: Download,
  edit: SlidersHorizontal,
  fighters: Users,
  fist: HandFist,
  fled: DoorOpen,
  forecast: CloudSun,
  held: HandGrab,
  hurt: Bandage,
  impact: ArrowDownToLine,
  invite: QrCode,
  key: KeyRound,
  kick: Footprints,
  knife: Slice,
  'knocked-down': ChevronsDown,
  link: Link,
  log: ScrollText,
  maimed: BoneFracture,
  next: ArrowRight,
  note: NotebookPen,
  odds: ChartNoAxesColumn,
  ok: Heart,
  person: UserRound,
  picture: Image,
  pistol: Pistol,
  redo: Redo2,
  reload: RefreshCw,
  remove: Trash,
  reserve: UserRoundClock,
  rest: Bed,
  rifle: Rifle,
  rules: BookOpen,
  running: PersonRunning,
  saved: Archive,
  share: Share2,
  sheet: ClipboardList,
  surrendered: Flag,
  tag: Tag,
  unconscious: Moon,
  undo: Undo2,
  upload: Upload,
  wait: Hourglass,
  warning: TriangleExclamationPoint,
  watch: Tv,
} satisfies Record<string, Shapes>;

export type IconName = keyof typeof ICONS;

export const isIconName = (name: string): name is IconName => Object.hasOwn(ICONS, name);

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
    ${unsafeStatic(markupOf(ICONS[name]))}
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
