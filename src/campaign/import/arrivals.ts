// Whom each row stands for in a campaign, and what it makes of them.
import { fieldsOf, readFields } from '../../notation/character.js';
import { readCount } from '../../notation/count.js';
import { overNamesake } from '../../notation/incoming.js';
import type { Attributes } from '../../notation/notation.js';
import { readReserve } from '../../notation/out.js';
import { heldBy } from '../../notation/shared-fight.js';
import { unquote } from '../../notation/typed.js';
import { apply } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import type { Character } from '../../rules/rulesets.js';
import { likeNew } from '../../scene/model/cast.js';
import { describeChanges } from '../../ui/text/changes.js';
import type { Part, PartyOrFoe, Plan } from '../model/campaign-model.js';
import type { Campaign, PersonWithSheet } from '../model/campaign.js';
import { newId } from '../model/edit.js';
import { sideToJoin } from '../model/scenes.js';
import { say } from '../page/words.js';
import { unworn } from '../publish/mobs.js';
import { withHandToHand } from '../roster/hand-to-hand.js';
import { isOver, type Batch, type BatchRow } from './batch.js';
import { areNear, plainName } from './names.js';
import { isSameSide, roleOf, sideOf, type Sides } from './sides.js';
import { PARTY_SIDE } from '../../rules/side-names.js';

/** What the author has said of one row. */
export interface RowChoice {
  /** Someone whom the campaign has, or a new person. */
  who?: { id: string } | { role: PartyOrFoe };
  /** Cells as they have been corrected. An empty one is left out. */
  cells?: Attributes;
  /** Someone in the party goes over to the row's side. */
  changesSide?: boolean;
}

export interface AnsweredRow extends BatchRow {
  answer: RowChoice;
}

/** Where the rows of one batch arrive. */
export interface Destination {
  campaign: Campaign;
  /** A new character under the rules that the campaign will have. */
  blank: Character;
  sides: Sides;
  /** The side of whoever joins the party. */
  partySide: string;
  /** The scene that they go into, if the campaign has it already. */
  plan?: Plan;
  /** Whether they go into any scene. */
  hasScene: boolean;
}

export interface Arrival<Of extends BatchRow = BatchRow> {
  row: Of;
  /** Theirs in the campaign, whether they are new or not. */
  id: string;
  role: PartyOrFoe;
  isKnown: boolean;
  /** Someone whom the row may mean. It is only suggested. */
  near?: PersonWithSheet;
  character: Character;
  /** The row's side, where it is not that of the party member. */
  otherSide?: string;
  part: Omit<Part, 'id'>;
}

/** A character with what attributes say of them. What cannot be read changes nothing. */
function over(character: Character, { side, count, reserve, ...given }: Attributes): Character {
  const { changes } = readFields(character.ruleset, given);
  return apply(character, { type: 'edit', changes }).character;
}

/** The same armor keeps its wear, and a snippet's injuries are one reader's. */
function overKnown(character: Character, attributes: Attributes, isRoster: boolean): Character {
  const { injuries, armor, ...rest } = attributes;
  const armorOf = (each: Character) => unworn(fieldsOf(each.ruleset).armor!.write(each));
  const isRearmed = armor !== undefined && armorOf(over(character, { armor })) !== armorOf(character);
  return over(character, {
    ...rest,
    ...(isRearmed && { armor: isRoster ? armor : unworn(armor) }),
    ...(isRoster && injuries !== undefined && { injuries }),
  });
}

/** What a row makes of someone, or of a newcomer, apart from their side. */
function characterOf(
  batch: Batch,
  row: BatchRow,
  own: Character,
  role: PartyOrFoe,
  isKnown = true,
): Character {
  const { kind, imported, scene } = batch;
  // The party has gone on since a fight that is over.
  if (isKnown && role === 'party' && isOver(batch)) return own;
  if (!imported) {
    const { attributes, handToHand } = row;
    const described = isKnown ? overKnown(own, attributes, kind === 'roster') : over(own, attributes);
    return withHandToHand(described, handToHand, 'attacks' in attributes);
  }
  const character = { ...heldBy(overNamesake(own, imported, row.places![0]!)), side: own.side };
  // A foe is a pattern. What has happened to its fighters stays in their scene.
  return role === 'foe' && scene ? { ...likeNew(character), name: unquote(row.attributes.name!) } : character;
}

/** The id that a row's key gives its character: a foe's own follows their scene's. */
const idIn = ({ key, isFoe }: BatchRow, { scene }: Batch) =>
  isFoe ? key?.slice(scene!.id!.length + 1) : key;

/** Whom each row stands for: by the author's word, by its key, or else by its name in any letter case. */
function match({ campaign, plan, hasScene }: Destination, batch: Batch, rows: AnsweredRow[]) {
  const cast = new Set(plan?.cast.map(({ id }) => id));
  const elsewhere = new Set(
    campaign.state.scenes.flatMap((each) => (each === plan ? [] : each.cast.map(({ id }) => id))),
  );
  const free = new Set(campaign.people.toSorted((a, b) => Number(cast.has(b.id)) - Number(cast.has(a.id))));
  const take = (fits: (member: PersonWithSheet) => boolean) => {
    const found = [...free].find(fits);
    if (found) free.delete(found);
    return found;
  };
  const isNamed = ({ character }: PersonWithSheet, row: BatchRow) =>
    plainName(character.name) === plainName(row.attributes.name);
  const isAlike = ({ character, role }: PersonWithSheet, row: BatchRow) =>
    !describeChanges(character, characterOf(batch, row, character, role)).length;
  // In one scene, other numbers under a foe's name are another foe, rather than a change to the other scenes.
  const mayChange = ({ role, id }: PersonWithSheet) => role === 'party' || !hasScene || !elsewhere.has(id);

  const known = rows.map(({ answer: { who } }) =>
    who && 'id' in who ? take(({ id }) => id === who.id) : undefined,
  );
  const open = [...rows.entries()].filter(([, { answer }]) => !answer.who);
  for (const [at, row] of open.filter(([, { key }]) => key)) {
    const id = plan?.cast.find(({ key }) => key === row.key)?.id ?? idIn(row, batch);
    known[at] = take((member) => member.id === id || member.sheet.id === id);
  }
  for (const [at, row] of open.filter(([, { key, attributes }]) => !key && attributes.name))
    known[at] =
      take((member) => isNamed(member, row) && (cast.has(member.id) || isAlike(member, row))) ??
      take((member) => isNamed(member, row) && mayChange(member));

  const nearTo = (row: BatchRow) =>
    [...free].find((member) => isNamed(member, row)) ??
    [...free].find(({ character }) => areNear(character.name, row.attributes.name ?? ''));
  return rows.map((row, at) => ({ member: known[at], near: known[at] ? undefined : nearTo(row) }));
}

/** The side of someone in the party. Only a tick moves them, and it starts on for what Share sent. */
function sideInParty(
  { sides, partySide }: Destination,
  { imported }: Batch,
  row: AnsweredRow,
  member?: PersonWithSheet,
) {
  const [stated, usual] = [sideOf(row, sides), member?.character.side ?? partySide];
  const isUsual = isSameSide(stated, usual) || (PARTY_SIDE.test(stated) && PARTY_SIDE.test(usual));
  const isThePartys = isSameSide(stated, sides.party) && isSameSide(usual, partySide);
  const otherSide = !stated || isUsual || isThePartys ? undefined : stated;
  const moves = row.answer.changesSide ?? (!!imported && !!member);
  return { side: (moves ? otherSide : undefined) ?? usual, otherSide, part: {} };
}

/** The side of a foe's pattern, and the one that they have in this scene. */
function sideOfFoe(
  to: Destination,
  { scene }: Batch,
  row: BatchRow,
  character: Character,
  member?: PersonWithSheet,
) {
  const { campaign, plan, sides } = to;
  const named = sideOf(row, sides);
  const stated = named && isSameSide(named, sides.party) ? to.partySide : named;
  const side =
    (to.hasScene ? member?.character.side : undefined) ?? (stated || (member?.character.side ?? say('foes')));
  if (stated) return { side, part: { side: isSameSide(stated, side) ? undefined : stated } };
  const isNewThere = plan && !scene && !plan.cast.some(({ id }) => id === member?.id);
  const joined = isNewThere && sideToJoin(campaign, plan, { ...character, side });
  return { side, part: joined ? { side: joined } : {} };
}

export function planArrivals<Of extends AnsweredRow>(
  to: Destination,
  batch: Batch,
  rows: Of[],
): Arrival<Of>[] {
  return match(to, batch, rows).map(({ member, near }, at) => {
    const row = rows[at]!;
    const { attributes, answer, key, settings } = row;
    const role =
      member?.role ?? (answer.who && 'role' in answer.who ? answer.who.role : roleOf(row, to.sides));
    const character = characterOf(batch, row, member?.character ?? to.blank, role, !!member);
    const { side, part, ...tick } =
      role === 'party' ? sideInParty(to, batch, row, member) : sideOfFoe(to, batch, row, character, member);
    const count = readCount(attributes.count);
    const hasCount = role === 'foe' && ('count' in attributes || !!batch.imported);
    // A foe whose key was typed by hand keeps it in this scene.
    const keepsKey = role === 'foe' && !!batch.scene && !!key && !row.isFoe;
    const own = keepsKey ? undefined : idIn(row, batch);
    return {
      row,
      id: member?.id ?? (own && !to.campaign.member(own) ? own : newId('sheet')),
      role,
      isKnown: !!member,
      near,
      character: { ...character, side },
      ...tick,
      part: {
        ...part,
        ...(hasCount && !(count instanceof RulesError) && { count }),
        ...('reserve' in attributes && { reserve: readReserve(attributes.reserve) === true }),
        ...(keepsKey && { key }),
        ...(settings && { settings }),
      },
    };
  });
}
