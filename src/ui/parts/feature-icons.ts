// The icons that only scenes, tables, Share and the campaign draw.
import Archive from 'lucide/dist/esm/icons/archive.mjs';
import ArrowLeft from 'lucide/dist/esm/icons/arrow-left.mjs';
import ArrowRight from 'lucide/dist/esm/icons/arrow-right.mjs';
import BookOpen from 'lucide/dist/esm/icons/book-open.mjs';
import BrickWall from 'lucide/dist/esm/icons/brick-wall.mjs';
import ClipboardList from 'lucide/dist/esm/icons/clipboard-list.mjs';
import CloudSun from 'lucide/dist/esm/icons/cloud-sun.mjs';
import Code from 'lucide/dist/esm/icons/code.mjs';
import Crosshair from 'lucide/dist/esm/icons/crosshair.mjs';
import Download from 'lucide/dist/esm/icons/download.mjs';
import EyeOff from 'lucide/dist/esm/icons/eye-off.mjs';
import Hourglass from 'lucide/dist/esm/icons/hourglass.mjs';
import KeyRound from 'lucide/dist/esm/icons/key-round.mjs';
import Link from 'lucide/dist/esm/icons/link.mjs';
import NotebookPen from 'lucide/dist/esm/icons/notebook-pen.mjs';
import PersonRunning from 'lucide/dist/esm/icons/person-running.mjs';
import QrCode from 'lucide/dist/esm/icons/qr-code.mjs';
import RefreshCw from 'lucide/dist/esm/icons/refresh-cw.mjs';
import Tag from 'lucide/dist/esm/icons/tag.mjs';
import TriangleExclamationPoint from 'lucide/dist/esm/icons/triangle-exclamation-point.mjs';
import Tv from 'lucide/dist/esm/icons/tv.mjs';
import Upload from 'lucide/dist/esm/icons/upload.mjs';
import UserRoundClock from 'lucide/dist/esm/icons/user-round-clock.mjs';
import Users from 'lucide/dist/esm/icons/users.mjs';
import X from 'lucide/dist/esm/icons/x.mjs';

export const FEATURE_ICONS = {
  aim: Crosshair,
  back: ArrowLeft,
  blinded: EyeOff,
  close: X,
  code: Code,
  cover: BrickWall,
  download: Download,
  fighters: Users,
  forecast: CloudSun,
  invite: QrCode,
  key: KeyRound,
  link: Link,
  next: ArrowRight,
  note: NotebookPen,
  reload: RefreshCw,
  reserve: UserRoundClock,
  rules: BookOpen,
  running: PersonRunning,
  saved: Archive,
  sheet: ClipboardList,
  tag: Tag,
  upload: Upload,
  wait: Hourglass,
  warning: TriangleExclamationPoint,
  watch: Tv,
};
