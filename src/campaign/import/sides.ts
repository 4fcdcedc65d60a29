// Who joins the party: two choices, where each starts, and what they make of a row.
import { readCount } from '../../notation/count.js';
import { unquote } from '../../notation/typed.js';
import type { PartyOrFoe } from '../model/campaign-model.js';
import type { Campaign } from '../model/campaign.js';
import { FOE_SIDE } from '../roster/groups.js';
import type { Batch, BatchRow } from './batch.js';
import { plainName } from './names.js';
import { ALLIES_SIDE } from '../../rules/side-names.js';
import { partyNamedAmong } from '../../rules/fight/party.js';

export interface Sides {
  /** The side that is the party, or `''` for none of them. */
  party: string;
  /** What a row with no side is. `above` is for merged cells. */
  sideless: PartyOrFoe | 'above';
}

const statedIn = ({ attributes }: BatchRow) => unquote(attributes.side ?? '');

export const isSameSide = (a: string, b: string) => plainName(a) === plainName(b);

/** The party is played one by one, so a mob is never in it. */
export const isMob = ({ attributes }: BatchRow) => readCount(attributes.count) !== 1;

export const mayJoinParty = (row: BatchRow) => !row.isFoe && !isMob(row);

/** Each side that could be the party, once. */
export function sidesAmong(rows: BatchRow[]): string[] {
  const sides = rows.filter(mayJoinParty).map(statedIn).filter(Boolean);
  return sides.filter((side, at) => sides.findIndex((each) => isSameSide(each, side)) === at);
}

export const sideOf = (row: BatchRow, { sideless }: Sides) =>
  statedIn(row) || (sideless === 'above' ? (row.sideAbove ?? '') : '');

export function roleOf(row: BatchRow, sides: Sides): PartyOrFoe {
  const side = sideOf(row, sides);
  const isOnPartySide = side ? isSameSide(side, sides.party) : sides.sideless === 'party';
  return isOnPartySide && mayJoinParty(row) ? 'party' : 'foe';
}

/** The players can read the party's notes, so on a table no choice starts where it would guess someone into it who has any. */
const hasSecrets = (campaign: Campaign, { imported }: Batch, { attributes, places = [] }: BatchRow) =>
  !!campaign.anyTable && !!(unquote(attributes.notes ?? '') || imported?.characters[places[0]!]?.notes);

/** The two choices, each as it was made or else where it starts. */
export function settleSides(campaign: Campaign, batches: Batch[], chosen: Partial<Sides>): Sides {
  const rows = batches.flatMap((batch) => batch.rows);
  const secret = batches.flatMap((batch) => batch.rows.filter((row) => hasSecrets(campaign, batch, row)));
  const ours = campaign.party.map(({ character }) => character.side);
  const sides = sidesAmong(rows);
  const first = sides.find((side) => !FOE_SIDE.test(side));
  const isFirstSafe = !ours.length && !secret.some((row) => isSameSide(statedIn(row), first ?? ''));
  const party =
    chosen.party ??
    sides.find((side) => isSameSide(side, campaign.partySide ?? '')) ??
    partyNamedAmong(ours.length ? sides.filter((side) => !ALLIES_SIDE.test(side)) : sides) ??
    (isFirstSafe ? first : undefined) ??
    '';

  const isLone = batches.every(({ kind, scene }) => kind !== 'roster' && !scene);
  let likely: Sides['sideless'] = !party && (!ours.length || isLone) ? 'party' : 'foe';
  if (rows.some(({ sideAbove }) => sideAbove)) likely = 'above';
  const tells = secret.some((row) => !statedIn(row) && roleOf(row, { party, sideless: likely }) === 'party');
  return { party, sideless: chosen.sideless ?? (tells ? 'foe' : likely) };
}
