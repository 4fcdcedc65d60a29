// What taking rows into a campaign would do, for the author to check. It changes nothing.
import type { Part, Plan, PartyOrFoe } from '../model/campaign-model.js';
import type { Campaign, Member } from '../model/campaign.js';
import { sideToJoin } from '../model/scenes.js';
import { withoutNumber } from '../../rules/fight/fight.js';
import { fieldsOf, readFields } from '../../notation/character.js';
import { readCount } from '../../notation/count.js';
import type { Attributes } from '../../notation/notation.js';
import { readReserve } from '../../notation/out.js';
import { PARTY_SIDE } from '../../notation/sides.js';
import { unquote } from '../../notation/typed.js';
import { apply } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import type { Character } from '../../rules/rulesets.js';
import { describeChanges } from '../../ui/text/changes.js';
import { unworn } from '../publish/mobs.js';
import { filled } from '../publish/settings.js';
import { isSideGuess } from '../roster/cells.js';
import { doubtsIn, type Doubt } from '../roster/doubts.js';
import { PART_ATTRIBUTES } from '../roster/headers.js';
import { roleIn } from '../roster/roles.js';
import { say } from '../page/words.js';
import type { Batch, Row } from './batch.js';
import { areNear, isSlipFor, plainName } from './names.js';

/** What the author has said of one row. */
export interface Answer {
  /** Someone whom the campaign has, or a new person. */
  who?: { id: string } | { role: PartyOrFoe };
  /** Cells as they have been corrected. An empty one is left out. */
  cells?: Attributes;
  /** Someone in the party goes over to the row's side. */
  changesSide?: boolean;
}

export interface Arrival {
  row: Row;
  attributes: Attributes;
  role: PartyOrFoe;
  known?: Member;
  /** The id that someone new gets, where they come with a key. */
  id?: string;
  /** Someone whom the row may mean, though it was not taken for them. */
  near?: Member;
  character: Character;
  /** Each thing that changes on someone who is known, as "BODY 5 → 9". */
  changes: string[];
  doubts: Doubt[];
  /** The row's side, where it is not that of the party member. */
  otherSide?: string;
  part: Omit<Part, 'id'>;
  /** They look like a party member, but are taken for a foe so that no guess shows the players their notes. */
  isHeldBack: boolean;
  /** The players will get notes that they do not have yet. */
  sharesNotes: boolean;
}

function attributesOf({ attributes }: Row, { cells = {} }: Answer = {}): Attributes {
  const kept = Object.entries(attributes).filter(([name]) => !(name in cells));
  return { ...Object.fromEntries(kept), ...filled(cells) };
}

/** A character with what a row says of them, apart from their side. What cannot be read changes nothing. */
function over(character: Character, { side, count, reserve, ...given }: Attributes): Character {
  const { changes } = readFields(character.ruleset, given);
  return apply(character, { type: 'edit', changes }).character;
}

/** The same armor keeps its wear, and only a roster gives injuries. */
function overKnown({ character }: Member, attributes: Attributes, isRoster: boolean): Character {
  const { injuries, armor, ...rest } = attributes;
  const armorOf = (each: Character) => unworn(fieldsOf(each.ruleset).armor!.write(each));
  const isRearmed = armor !== undefined && armorOf(over(character, { armor })) !== armorOf(character);
  return over(character, {
    ...rest,
    ...(isRearmed && { armor: isRoster ? armor : unworn(armor) }),
    ...(isRoster && injuries !== undefined && { injuries }),
  });
}

/** The id that a row's key gives its character: a foe's own follows their scene's. */
const idIn = ({ key, role }: Row, { scene }: Batch) =>
  role === 'foe' && scene?.id && key?.startsWith(`${scene.id}.`) ? key.slice(scene.id.length + 1) : key;

/** Whether a row has notes that the players would be sent, if it were one of the party. */
const hasNotesToShare = (campaign: Campaign, { notes = '' }: Attributes) =>
  !!unquote(notes) && !!campaign.anyTable;

/** Whom each row stands for, by the author's word, by its key or by its name. */
function match(campaign: Campaign, batch: Batch, rows: Attributes[], answers: Answer[], into?: Plan) {
  const cast = new Set(into?.cast.map(({ id }) => id));
  const elsewhere = new Set(
    campaign.state.scenes.flatMap((plan) => (plan === into ? [] : plan.cast.map(({ id }) => id))),
  );
  const free = new Set(campaign.people.toSorted((a, b) => Number(cast.has(b.id)) - Number(cast.has(a.id))));
  const take = (fits: (member: Member) => boolean) => {
    const found = [...free].find(fits);
    if (found) free.delete(found);
    return found;
  };
  const changesOf = (member: Member, at: number, without = {}) =>
    describeChanges(member.character, overKnown(member, { ...rows[at]!, ...without }, batch.isRoster));
  // Other numbers under a foe's name are another foe, rather than a change to scenes that the author is not looking at.
  const mayBe = (member: Member, at: number) =>
    member.role === 'party' ||
    cast.has(member.id) ||
    !elsewhere.has(member.id) ||
    !changesOf(member, at).length;

  const known = answers.map(({ who }) => (who && 'id' in who ? take(({ id }) => id === who.id) : undefined));
  const open = [...batch.rows.keys()].filter((at) => !answers[at]!.who);
  for (const at of open) {
    const row = batch.rows[at]!;
    const id = into?.cast.find(({ key }) => key && key === row.key)?.id ?? idIn(row, batch);
    if (id) known[at] = take((member) => member.id === id || member.sheet.id === id);
  }
  const byName = open.filter((at) => !batch.rows[at]!.key && rows[at]!.name);
  const isNamed = ({ character }: Member, at: number) =>
    plainName(character.name) === plainName(rows[at]!.name);
  for (const at of byName)
    known[at] =
      take((member) => isNamed(member, at) && (cast.has(member.id) || !changesOf(member, at).length)) ??
      take((member) => isNamed(member, at) && mayBe(member, at));

  const near = rows.map((row, at) =>
    known[at]
      ? undefined
      : ([...free].find((member) => isNamed(member, at)) ??
        [...free].find(({ character }) => areNear(character.name, row.name ?? ''))),
  );
  // A corrected name has the same numbers beside it, or comes with the rest of a roster that was pasted before.
  const isRepeat = rows.length > 1 && known.filter(Boolean).length === rows.length - 1;
  for (const at of byName) {
    const [row, member] = [rows[at]!, near[at]];
    if (!member || !free.has(member) || isNamed(member, at) || !isSlipFor(member.character.name, row.name!))
      continue;
    const hasNumbers = Object.keys(row).some((name) => !['name', 'side', ...PART_ATTRIBUTES].includes(name));
    const isSame = hasNumbers && !changesOf(member, at, { name: member.character.name }).length;
    const isLastOfParty =
      member.role === 'party' &&
      (!hasNotesToShare(campaign, row) || unquote(row.notes!) === member.character.notes) &&
      guessRoleBySide(campaign, row) === 'party' &&
      [...free].every((other) => other === member || other.role === 'foe');
    if (!isSame && !(isRepeat && isLastOfParty)) continue;
    known[at] = take((each) => each === member);
    near[at] = undefined;
  }
  return { known, near };
}

function guessRoleBySide({ partySide }: Campaign, { side }: Attributes): PartyOrFoe {
  return !side || PARTY_SIDE.test(unquote(side)) || plainName(side) === plainName(partySide)
    ? 'party'
    : 'foe';
}

function guessRole(
  campaign: Campaign,
  batch: Batch,
  rows: Attributes[],
  known: (Member | undefined)[],
  at: number,
): PartyOrFoe {
  const row = rows[at]!;
  const roles = batch.rows.map(({ role }) => role);
  const stem = ({ name }: Attributes) => withoutNumber(plainName(name));
  if (readCount(row.count) !== 1 || rows.some((other) => other !== row && stem(other) === stem(row)))
    return 'foe';
  const sides = rows.map(({ side }) => plainName(side));
  const side = sides[at]!;
  if (batch.scene?.id && batch.rows[at]!.key?.startsWith(`${batch.scene.id}.`)) return 'foe';
  if (side && guessRoleBySide(campaign, row) === 'party') return 'party';
  if (roles[at]) return roles[at];
  if (roles.includes('party')) return 'foe';
  if (!batch.isRoster && !batch.scene) return roleIn(side) ?? 'party';
  const inParty = known.flatMap((member, each) => (member?.role === 'party' ? sides[each]! : []));
  // Newcomers join a party only where they stand with it, and with no sides only beside all of it.
  if (campaign.party.length)
    return (side ? inParty.includes(side) : inParty.length === campaign.party.length && !sides.some(Boolean))
      ? 'party'
      : 'foe';
  if (!sides.some(Boolean)) return 'party';
  if (sides.some((each) => PARTY_SIDE.test(each))) return 'foe';
  const first = sides.find((each, index) => ![roles[index], roleIn(each)].includes('foe'));
  return new Set(sides).size > 1 && side === first ? 'party' : 'foe';
}

/** Whether the source itself puts a row in the party, by a heading or by its side. */
const isSaidToBeParty = (campaign: Campaign, { role, guesses }: Row, attributes: Attributes) =>
  role === 'party' ||
  (!!attributes.side && !guesses.some(isSideGuess) && guessRoleBySide(campaign, attributes) === 'party');

/** `into` is the scene that the author has picked, if the campaign has it already. */
export function planArrivals(
  campaign: Campaign,
  batch: Batch,
  given: (Answer | undefined)[] = [],
  into?: Plan,
): Arrival[] {
  const answers = batch.rows.map((_, at) => given[at] ?? {});
  const rows = batch.rows.map((row, at) => attributesOf(row, answers[at]));
  const { known, near } = match(campaign, batch, rows, answers, into);
  const likely = answers.map(
    ({ who }, at) =>
      known[at]?.role ?? (who && 'role' in who ? who.role : guessRole(campaign, batch, rows, known, at)),
  );
  const heldBack = batch.rows.map(
    (row, at) =>
      likely[at] === 'party' &&
      !known[at] &&
      !answers[at]!.who &&
      hasNotesToShare(campaign, rows[at]!) &&
      !isSaidToBeParty(campaign, row, rows[at]!),
  );
  const roles = likely.map((role, at) => (heldBack[at] ? 'foe' : role));
  const partySide =
    campaign.partySide ??
    unquote(rows.find(({ side }, at) => side && roles[at] === 'party')?.side ?? say('party-side'));

  return batch.rows.map((row, at) => {
    const [attributes, member, role] = [rows[at]!, known[at], roles[at]!];
    const doubts = doubtsIn(attributes, campaign.state.ruleset);
    const isHeldBack = heldBack[at]!;
    const isUnsure =
      doubts.some(({ attribute }) => attribute === 'side') || (isHeldBack && row.guesses.some(isSideGuess));
    const stated = isUnsure ? '' : unquote(attributes.side ?? '');
    const usual = member?.character.side ?? (role === 'party' ? partySide : stated || say('foes'));
    const differs = !!stated && plainName(stated) !== plainName(usual);
    const otherSide =
      role === 'party' && differs && !(PARTY_SIDE.test(stated) && PARTY_SIDE.test(usual))
        ? stated
        : undefined;
    const described = member
      ? overKnown(member, attributes, batch.isRoster)
      : over(campaign.blank, attributes);
    const character = { ...described, side: otherSide && answers[at]!.changesSide ? otherSide : usual };
    const count = readCount(attributes.count);
    const id = idIn(row, batch);
    // A foe whose key was typed by hand keeps it in this scene.
    const keepsKey = role === 'foe' && !!batch.scene && !!id && id === row.key;
    const isNewFoe = role === 'foe' && !batch.scene && !into?.cast.some((each) => each.id === member?.id);
    const joined = into && isNewFoe && !stated && sideToJoin(campaign, into, character);
    const part: Arrival['part'] = {
      ...(joined && { side: joined }),
      ...(role === 'foe' && 'count' in attributes && !(count instanceof RulesError) && { count }),
      ...(role === 'foe' && stated && { side: differs ? stated : undefined }),
      ...('reserve' in attributes && { reserve: readReserve(attributes.reserve) === true }),
      ...(keepsKey && { key: id }),
      ...(row.settings && { settings: row.settings }),
    };
    return {
      row,
      attributes,
      role,
      known: member,
      id: member || keepsKey || (id && campaign.member(id)) ? undefined : id,
      near: near[at],
      character,
      changes: member ? describeChanges(member.character, character) : [],
      doubts,
      otherSide,
      part,
      isHeldBack,
      sharesNotes:
        role === 'party' &&
        hasNotesToShare(campaign, attributes) &&
        character.notes !== member?.character.notes,
    };
  });
}
