// Making, changing and finding a campaign's characters. What changes a campaign does so in place.
import { fieldsOf, RULESET_IDS } from '../../../src/notation/character.js';
import type { Attributes } from '../../../src/notation/notation.js';
import { unquote } from '../../../src/notation/typed.js';
import { isSame } from '../../../src/rules/json.js';
import { HOUSE_RULES, LABELS } from './attribute-names.js';
import { emptyCampaign, newKey, type Campaign, type Fighter, type Role, type Sheet } from './campaign.js';

export const partyOf = ({ fighters }: Campaign) => fighters.filter(({ role }) => role === 'party');

/** The side that someone new is on. Those on different sides fight, so it is the one that the party already has. */
export const usualSide = (campaign: Campaign, role: Role) =>
  role === 'foe'
    ? 'Foes'
    : (partyOf(campaign).find(({ labels }) => labels.side?.trim())?.labels.side ?? 'Party');

export const emptySheet = (): Sheet => ({ stats: {}, armor: '', attacks: '', attack: {} });

export const rulesetOf = (campaign: Campaign, fighter: Fighter) => fighter.ruleset ?? campaign.ruleset;

export const sheetOf = (campaign: Campaign, fighter: Fighter) =>
  fighter.sheets[rulesetOf(campaign, fighter)] ?? emptySheet();

/** The sheet in use, made first if the fighter has none. */
export const sheetToChange = (campaign: Campaign, fighter: Fighter) =>
  (fighter.sheets[rulesetOf(campaign, fighter)] ??= emptySheet());

export const nameOf = ({ labels }: Fighter) => labels.name?.trim() || 'Unnamed';

export function addFighter(campaign: Campaign, role: Role): Fighter {
  const fighter: Fighter = {
    key: newKey('sheet'),
    givenKeys: {},
    role,
    labels: { side: usualSide(campaign, role) },
    houseRules: {},
    sheets: {},
    parts: { monitor: true, picker: true, calculator: false },
    settings: {},
  };
  campaign.fighters.push(fighter);
  return fighter;
}

/** A new campaign has one character, so that there is something to type into at once. */
export function newCampaign(): Campaign {
  const campaign = emptyCampaign();
  addFighter(campaign, 'party');
  return campaign;
}

/** Takes away the character that a new campaign starts with, if nothing was done to it. */
export function dropUntouched(campaign: Campaign): void {
  const [first, ...others] = campaign.fighters;
  if (!first || others.length || campaign.scenes.length) return;
  const untouched = { ...addFighter(emptyCampaign(), 'party'), key: first.key };
  if (isSame(first, untouched)) campaign.fighters = [];
}

/** Someone else with the same numbers, and so with a key of their own. */
export function copyFighter(campaign: Campaign, original: Fighter): Fighter {
  const copy = { ...structuredClone(original), key: newKey('sheet'), givenKeys: {} };
  copy.labels.name = `${nameOf(original)} (copy)`;
  delete copy.settings.id;
  campaign.fighters.splice(campaign.fighters.indexOf(original) + 1, 0, copy);
  return copy;
}

export function removeFighter(campaign: Campaign, { key }: Fighter): void {
  campaign.fighters = campaign.fighters.filter((fighter) => fighter.key !== key);
  for (const scene of campaign.scenes) scene.cast = scene.cast.filter(({ fighter }) => fighter !== key);
}

/** A side that the author chose stays as it is. */
export function setRole(campaign: Campaign, fighter: Fighter, role: Role): void {
  if (fighter.labels.side === usualSide(campaign, fighter.role))
    fighter.labels.side = usualSide(campaign, role);
  fighter.role = role;
}

/** Puts each of a character's attributes where it is kept, and passes over the rest. */
export function assign(campaign: Campaign, fighter: Fighter, attributes: Attributes): void {
  const rulesets = [rulesetOf(campaign, fighter), ...RULESET_IDS];
  for (const [name, text] of Object.entries(attributes)) {
    const ruleset = rulesets.find((id) => name in fieldsOf(id));
    if (LABELS.includes(name)) fighter.labels[name] = unquote(text);
    else if (HOUSE_RULES.includes(name)) fighter.houseRules[name] = text;
    else if (ruleset) {
      const sheet = (fighter.sheets[ruleset] ??= emptySheet());
      if (name === 'armor' || name === 'attacks') sheet[name] = text;
      else sheet.stats[name] = text;
    }
  }
}

const plain = (name = '') =>
  name
    .normalize()
    .replace(/[‘’′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase();

/** Whether a name is the one in an attribute, whatever its letter case, spacing and style of quotes. No name matches nothing. */
export const isNamed = (name: string | undefined, attribute = '') =>
  plain(name) !== '' && plain(name) === plain(unquote(attribute));

/** The fighter that each name stands for, if any. The second Guard in the list is the second among `fighters`. */
export function matchByName(fighters: Fighter[], names: (string | undefined)[]): (Fighter | undefined)[] {
  const unmatched = new Set(fighters);
  return names.map((name) => {
    const match = [...unmatched].find(({ labels }) => isNamed(labels.name, name));
    if (match) unmatched.delete(match);
    return match;
  });
}
