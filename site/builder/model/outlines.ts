// What a character or a scene is published as.
import { houseRuleAttributes } from '../../../src/notation/character.js';
import type { Attributes } from '../../../src/notation/notation.js';
import { MONITOR, SCENE, type Outline, type Tag } from '../../../src/notation/outline.js';
import { quote } from '../../../src/notation/typed.js';
import type { RulesetId } from '../../../src/rules/rulesets.js';
import { ARMOR_LIST } from './armor-list.js';
import { ATTACK_LIST } from './attack-list.js';
import type { Campaign, Fighter, Member, Scene } from './campaign.js';
import { rulesetOf, sheetOf } from './fighters.js';
import { foeKeyStart, storageKey } from './keys.js';
import { textOf } from './lists.js';
import { castOf, sceneRuleset } from './scenes.js';

/** The attributes that have a value, without the spaces around it. */
export const filled = (attributes: Attributes): Attributes =>
  Object.fromEntries(
    Object.entries(attributes).flatMap(([name, text]) => (text.trim() ? [[name, text.trim()]] : [])),
  );

export const only = (attributes: Attributes, names: readonly string[]): Attributes =>
  Object.fromEntries(names.flatMap((name) => (name in attributes ? [[name, attributes[name]!]] : [])));

const element = (tag: Tag, attributes: Attributes, children: Outline[] = []): Outline => ({
  tag,
  attributes: filled(attributes),
  children,
});

/** The house rules of one rule set, with later holders' outranking earlier ones'. */
export function houseRulesOf(ruleset: RulesetId, ...holders: { houseRules: Attributes }[]): Attributes {
  const given = holders.flatMap(({ houseRules }) => Object.entries(filled(houseRules)));
  return only(Object.fromEntries(given), houseRuleAttributes(ruleset));
}

/** A fighter's own attributes, without rules. Only free text is quoted, and only where a reader would strip its quotes. */
export function describe(campaign: Campaign, fighter: Fighter): Attributes {
  const { name = '', side = '', notes = '' } = fighter.labels;
  const { stats, armor, attacks } = sheetOf(campaign, fighter);
  return filled({
    name: quote(name.trim()),
    side: quote(side.trim()),
    ...stats,
    armor: textOf(ARMOR_LIST, armor),
    attacks: textOf(ATTACK_LIST, attacks),
    notes: quote(notes.trim()),
  });
}

const settingsOf = ({ table }: Campaign, { settings }: Fighter | Scene) => ({ table, ...filled(settings) });

/** The monitor is what links a picker to a calculator, so only one of them alone can do without it. */
export const needsMonitor = ({ parts }: Fighter) => parts.picker === parts.calculator;

export function fighterOutline(campaign: Campaign, fighter: Fighter): Outline {
  const { parts, settings } = fighter;
  const ruleset = rulesetOf(campaign, fighter);
  const character: Attributes = {
    ruleset,
    ...describe(campaign, fighter),
    ...houseRulesOf(ruleset, campaign, fighter),
  };
  const look = only(settings, ['compact', 'readonly', 'theme']);
  const attack = filled(sheetOf(campaign, fighter).attack);

  if (parts.monitor || needsMonitor(fighter)) {
    const key = storageKey(fighter, ruleset);
    return element(MONITOR, { ...character, ...settingsOf(campaign, fighter), 'storage-key': key }, [
      ...(parts.picker ? [element('armor-picker', look)] : []),
      ...(parts.calculator ? [element('called-shot-calc', { ...attack, ...look })] : []),
    ]);
  }
  if (parts.picker) return element('armor-picker', { ...character, ...look });
  // On a calculator alone `defense` is the roll to beat, and a difficulty takes its place.
  if (attack.difficulty) delete character.defense;
  return element('called-shot-calc', { ...character, ...attack, ...look });
}

function memberOutline(campaign: Campaign, scene: Scene, member: Member, fighter: Fighter): Outline {
  const ruleset = rulesetOf(campaign, fighter);
  const { side, ...own } = filled(member.attributes);
  const ofScene = sceneRuleset(campaign, scene);
  // A party member has one sheet everywhere. A foe has one in each scene.
  const keyStart = fighter.role === 'foe' ? foeKeyStart(storageKey(scene, ofScene)) : '';
  const rules =
    ruleset === ofScene
      ? houseRulesOf(ruleset, fighter)
      : { ruleset, ...houseRulesOf(ruleset, campaign, scene, fighter) };
  return element(MONITOR, {
    ...describe(campaign, fighter),
    ...(side && { side: quote(side) }),
    ...own,
    ...rules,
    ...(scene.compact && { compact: 'true' }),
    'storage-key': keyStart + storageKey(fighter, ruleset),
  });
}

export function sceneOutline(campaign: Campaign, scene: Scene): Outline {
  const ruleset = sceneRuleset(campaign, scene);
  const attributes = {
    ruleset,
    name: quote(scene.name.trim()),
    ...houseRulesOf(ruleset, campaign, scene),
    ...settingsOf(campaign, scene),
    'storage-key': storageKey(scene, ruleset),
  };
  const members = castOf(campaign, scene).map(({ member, fighter }) =>
    memberOutline(campaign, scene, member, fighter),
  );
  return element(SCENE, attributes, members);
}
