import type { Incoming } from '../../notation/incoming.js';
import { excerpt } from '../../notation/limits.js';
import type { Spec } from '../../rules/rulesets.js';
import type { ImportNote } from '../../sheet/steps.js';

export interface Imported extends Incoming {
  /** What was assumed or left out. */
  notes: ImportNote[];
  /** The name of the scene that they come from. */
  name?: string;
}

/** What one tool's file gives. */
export interface Reading {
  /** It has only the fields that the file gave. */
  spec: Spec;
  notes: ImportNote[];
  /** The names of the entries that were not used. */
  unused: string[];
}

/** A backup of a browser's sheets, unchecked: storage reads it. */
export interface BackupFile {
  backup: unknown;
}

/** A campaign's file, unchecked: only a campaign's page reads it. */
export interface CampaignFile {
  campaignFile: unknown;
}

/** A note that names the entries which an import did not use. */
export const leftOut = (names: string[]): ImportNote[] =>
  names.length ? [{ code: 'left-out', amount: names.length, names: names.map(excerpt).join(', ') }] : [];
