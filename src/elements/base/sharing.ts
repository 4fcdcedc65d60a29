// Share is a feature, so the elements are handed its panel.
import type { Outline } from '../../notation/outline.js';
import type { Group, Sheet } from '../../sheet/sheet.js';
import { fetchedPanel } from '../../ui/fetched-panel.js';
import type { Placeholder } from './placeholder.js';

/** What an element tells Share of itself. */
export interface Sharing {
  shown: Sheet | Group;
  /** The element as embed code would write it. */
  outline(): Outline;
  frameUrl: string;
  /** Without that, there is no Saved sheets. */
  saves: boolean;
  placeholder?: Placeholder;
  /** The way onto a live table, for an element whose header has no Invite. */
  playTogether?: unknown;
}

type FetchShare = () => Promise<new () => HTMLElement & { sharing: Sharing }>;

let fetchShare: FetchShare;

export function useShare(fetchClass: FetchShare): void {
  fetchShare = fetchClass;
}

export const sharePanel = fetchedPanel(() => fetchShare());
