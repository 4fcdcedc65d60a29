// Takes a snippet back into the campaign, so that publishing it again gives the same sheets under the same keys.
import { attackAttributes } from '../../../src/notation/attack.js';
import { fieldsOf, fromAttributes, houseRuleAttributes } from '../../../src/notation/character.js';
import type { Attributes } from '../../../src/notation/notation.js';
import { MONITOR, SCENE, type Outline, type Tag } from '../../../src/notation/outline.js';
import { typedFlag, unquote } from '../../../src/notation/typed.js';
import type { RulesetId } from '../../../src/rules/rulesets.js';
import { ARMOR_LIST, unworn } from './armor-list.js';
import { SETTINGS } from './attribute-names.js';
import type { Campaign, Fighter, Role, Scene } from './campaign.js';
import {
  addFighter,
  assign,
  emptySheet,
  isNamed,
  matchByName,
  partyOf,
  rulesetOf,
  setRole,
  sheetToChange,
} from './fighters.js';
import { foeKeyStart, ownerOf } from './keys.js';
import { textOf } from './lists.js';
import { houseRulesOf, only } from './outlines.js';
import { addScene, castFirst, join, memberFor, sceneRuleset, scenesWith } from './scenes.js';
import { planRoster } from './take-roster.js';

const rulesetIn = ({ ruleset = '' }: Attributes) => fromAttributes({ ruleset }).character.ruleset;

const keyIn = (attributes: Attributes) => unquote(attributes['storage-key'] ?? '') || undefined;

/** The house rules that must be spelled out for the campaign to give what these attributes give. */
function ownHouseRules(campaign: Campaign, ruleset: RulesetId, attributes: Attributes): Attributes {
  const names = houseRuleAttributes(ruleset);
  const wanted = fromAttributes({ ...only(attributes, names), ruleset });
  const usual = fromAttributes({ ...houseRulesOf(ruleset, campaign), ruleset });
  const own: Attributes = {};
  for (const name of names) {
    const field = fieldsOf(ruleset)[name]!;
    const value = field.write(wanted.character);
    const isMistyped = wanted.problems.some(({ attribute }) => attribute === name);
    if (isMistyped || value !== field.write(usual.character)) own[name] = attributes[name] ?? value;
  }
  return own;
}

/**
 * The attributes with the injuries and worn armor that the author gave the fighter, and not those of one reader's
 * game. Publishing those would replace every other reader's.
 */
function unplayed(
  fighter: Fighter,
  ruleset: RulesetId,
  { injuries, armor, ...rest }: Attributes,
): Attributes {
  const sheet = fighter.sheets[ruleset] ?? emptySheet();
  const own = textOf(ARMOR_LIST, sheet.armor);
  return {
    ...rest,
    ...only(sheet.stats, ['injuries']),
    armor: unworn(armor) === unworn(own) ? own : unworn(armor),
  };
}

/** Makes the fighter the character that the attributes describe. Their calculator's attack stays. */
function redescribe(campaign: Campaign, fighter: Fighter, ruleset: RulesetId, attributes: Attributes): void {
  fighter.ruleset = ruleset === campaign.ruleset ? undefined : ruleset;
  fighter.sheets[ruleset] = { ...emptySheet(), attack: sheetToChange(campaign, fighter).attack };
  fighter.labels = {};
  fighter.houseRules = {};
  assign(campaign, fighter, attributes);
}

function addWithKey(campaign: Campaign, role: Role, ruleset: RulesetId, key?: string): Fighter {
  const fighter = addFighter(campaign, role);
  if (key) fighter.givenKeys[ruleset] = key;
  return fighter;
}

function takeFighter(campaign: Campaign, outline: Outline): Fighter {
  const { attributes } = outline;
  const ruleset = rulesetIn(attributes);
  const key = keyIn(attributes);
  const [known] = key ? [ownerOf(campaign.fighters, key)] : matchByName(campaign.fighters, [attributes.name]);
  const fighter = known ?? addWithKey(campaign, 'party', ruleset, key);
  redescribe(campaign, fighter, ruleset, known ? unplayed(known, ruleset, attributes) : attributes);
  fighter.houseRules = ownHouseRules(campaign, ruleset, attributes);
  return fighter;
}

/** What a character's own snippet shows, and how. */
function takeParts(campaign: Campaign, fighter: Fighter, outline: Outline): void {
  const part = (tag: Tag) => [outline, ...outline.children].find((each) => each.tag === tag);
  const calculator = part('called-shot-calc');
  fighter.parts = { monitor: !!part(MONITOR), picker: !!part('armor-picker'), calculator: !!calculator };
  if (!calculator) return;
  // A calculator alone has one `defense`, which is the character's.
  const names = attackAttributes(rulesetOf(campaign, fighter)).filter(
    (name) => calculator !== outline || name !== 'defense',
  );
  sheetToChange(campaign, fighter).attack = only(calculator.attributes, names);
}

/** Who each monitor is, by its key or else by its name. Those whom the campaign lacks are added to it. */
function identify(campaign: Campaign, scene: Scene, outline: Outline): Fighter[] {
  const monitors = outline.children.map((child) => child.attributes);
  const start = foeKeyStart(keyIn(outline.attributes) ?? scene.key);
  const guesses = planRoster({ ...campaign, fighters: [] }, { characters: monitors, roles: [] });
  const free = new Set(castFirst(campaign, scene));
  const keyed = monitors.map((attributes) => {
    const key = keyIn(attributes);
    if (!key) return undefined;
    const role: Role = key.startsWith(start) ? 'foe' : 'party';
    const ownKey = role === 'foe' ? key.slice(start.length) : key;
    const ruleset = rulesetIn({ ...outline.attributes, ...attributes });
    const fighter = ownerOf(campaign.fighters, ownKey) ?? addWithKey(campaign, role, ruleset, ownKey);
    setRole(campaign, fighter, role);
    free.delete(fighter);
    return fighter;
  });
  const named = matchByName(
    [...free],
    monitors.map(({ name }, index) => (keyed[index] ? undefined : name)),
  );
  return guesses.map(({ role }, index) => keyed[index] ?? named[index] ?? addFighter(campaign, role));
}

function takeScene(campaign: Campaign, outline: Outline): Scene {
  const { attributes, children } = outline;
  const key = keyIn(attributes);
  const known = key
    ? ownerOf(campaign.scenes, key)
    : campaign.scenes.find(({ name }) => isNamed(name, attributes.name));
  const scene = known ?? addScene(campaign);
  const knownFighters = new Set(campaign.fighters);
  const hadParty = partyOf(campaign).length > 0;
  const fighters = identify(campaign, scene, outline);

  scene.name = unquote(attributes.name ?? '');
  scene.houseRules = ownHouseRules(campaign, rulesetIn(attributes), attributes);
  scene.cast = [];
  children.forEach(({ attributes: own }, index) => {
    const fighter = fighters[index]!;
    if (memberFor(scene, fighter)) return;
    const usualSide = fighter.labels.side;
    const isElsewhere = scenesWith(campaign, fighter).length > 0;
    const joinsParty = hadParty && fighter.role === 'party' && !!own.side;
    const ruleset = rulesetIn({ ...attributes, ...own });
    redescribe(
      campaign,
      fighter,
      ruleset,
      knownFighters.has(fighter) ? unplayed(fighter, ruleset, own) : own,
    );
    const member = join(scene, fighter);
    member.attributes = only(own, ['count', ...SETTINGS.filter((name) => name !== 'compact')]);
    // The side that they have in this scene must not reach their other scenes, nor split the party.
    if ((isElsewhere || joinsParty) && fighter.labels.side !== usualSide) {
      member.attributes.side = fighter.labels.side ?? '';
      fighter.labels.side = usualSide ?? '';
    }
  });
  if (key && !known) scene.givenKeys[sceneRuleset(campaign, scene)] = key;
  return scene;
}

const isEmpty = ({ fighters, scenes }: Campaign) => !fighters.length && !scenes.length;

/** Takes the people and the rules, and leaves how they are shown. The first thing in a campaign gives it its rules. */
export function takeCharacters(campaign: Campaign, outline: Outline): Fighter | Scene {
  if (isEmpty(campaign)) {
    campaign.ruleset = rulesetIn(outline.attributes);
    campaign.houseRules = only(outline.attributes, houseRuleAttributes(campaign.ruleset));
  }
  return outline.tag === SCENE ? takeScene(campaign, outline) : takeFighter(campaign, outline);
}

/** Takes all of a snippet, and gives what it became. */
export function takeOutline(campaign: Campaign, outline: Outline): Fighter | Scene {
  if (isEmpty(campaign)) campaign.table ||= outline.attributes.table ?? '';
  const subject = takeCharacters(campaign, outline);
  subject.settings = only(outline.attributes, SETTINGS);
  if (subject.settings.table === campaign.table) delete subject.settings.table;
  if ('cast' in subject)
    subject.compact = outline.children.every(
      ({ attributes }) => typedFlag(attributes.compact ?? '') === true,
    );
  else takeParts(campaign, subject, outline);
  return subject;
}
