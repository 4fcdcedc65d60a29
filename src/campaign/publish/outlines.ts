// What a character, a scene or the party is published as.
import type { Plan, Publishing, PartyOrFoe } from '../model/campaign-model.js';
import type { Campaign, PersonWithSheet } from '../model/campaign.js';
import { castOfPlan, rulesOfScene, type Entrant } from '../model/scenes.js';
import type { Log } from '../../log/log.js';
import { likeNew } from '../../scene/model/cast.js';
import { isShared } from '../../sheet/secrets.js';
import { attackAttributes } from '../../notation/attack.js';
import { attributesIn, fromAttributes, houseRuleAttributes, toAttributes } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { MONITOR, SCENE, type Outline, type TagName } from '../../notation/outline.js';
import { kebab, quote } from '../../notation/typed.js';
import type { Character } from '../../rules/rulesets.js';
import { withMobs } from './mobs.js';
import { filled, only, SETTINGS } from './settings.js';
import { SCENE_SETTINGS } from '../model/house-rules.js';

export const USUAL_ELEMENTS = { monitor: true, picker: true, calculator: false };

/** The monitor is what links a picker to a calculator, so only one of them alone can do without it. */
export const needsMonitor = ({ picker, calculator }: typeof USUAL_ELEMENTS) => picker === calculator;

const element = (tag: TagName, attributes: Partial<Attributes>, children: Outline[] = []): Outline => ({
  tag,
  attributes: filled(attributes),
  children,
});

/** Without what the author has not ticked. */
function published(character: Character, role: PartyOrFoe, { injuries, notes }: Publishing): Character {
  const shown = injuries ? character : likeNew(character);
  return role === 'party' || notes ? shown : { ...shown, notes: '' };
}

/** A record can come from a file, and no other attribute may reach a page. */
const settingsOf = (settings: Attributes = {}) => only(settings, SETTINGS);

/** A snippet leaves the defaults out, so it has to say that it means them. */
const COMPLETE = { complete: 'true' };

/** What is on the table is only named, so that nothing in the snippet can go stale. */
const isWindow = ({ log }: { log: Log }, table?: string) => !!table && isShared(log);

function monitorOf(
  { id, role, sheet, character }: PersonWithSheet,
  publishing: Publishing,
  table?: string,
): Attributes {
  const settings = settingsOf(publishing.settings);
  if (isWindow(sheet, table))
    return { name: quote(character.name), ...settings, table: table!, 'storage-key': sheet.id };
  return filled({
    ...toAttributes(published(character, role, publishing)),
    ...settings,
    ...COMPLETE,
    table,
    'storage-key': id,
  });
}

/** `table` is the one that snippets name, if they do. */
export function personOutline(member: PersonWithSheet, table?: string): Outline {
  const { publishing = {}, character, role } = member;
  const { elements = USUAL_ELEMENTS, settings = {} } = publishing;
  const look = only(settings, ['compact', 'readonly', 'theme']);
  const attack = filled(only(publishing.attack ?? {}, attackAttributes(character.ruleset)));
  if (elements.monitor || needsMonitor(elements))
    return element(MONITOR, monitorOf(member, publishing, table), [
      ...(elements.picker ? [element('armor-picker', look)] : []),
      ...(elements.calculator ? [element('called-shot-calc', { ...attack, ...look })] : []),
    ]);
  const described = toAttributes(published(character, role, publishing));
  if (elements.picker) return element('armor-picker', { ...described, ...look });
  // On a calculator alone `defense` is the roll to beat, and a difficulty takes its place.
  if (attack.difficulty) delete described.defense;
  return element('called-shot-calc', { ...described, ...attack, ...look });
}

/** A line for each, which opens. */
export function partyOutlines(campaign: Campaign, table?: string): Outline[] {
  const { publishing = {} } = campaign.state;
  return campaign.party.map((member) =>
    element(MONITOR, { ...monitorOf(member, publishing, table), compact: 'true' }),
  );
}

export function sceneOutline(campaign: Campaign, plan: Plan, table?: string): Outline {
  const { publishing = {} } = plan;
  const scene = campaign.sceneOf(plan.id);
  const own = { name: quote(scene?.name ?? plan.name), ...settingsOf(publishing.settings), table };
  if (scene && isWindow(scene, table)) return element(SCENE, { ...own, 'storage-key': scene.id });

  const setInFight = Object.entries(scene?.state.houseRules ?? {}).map(([rule, value]) => [
    kebab(rule),
    String(value),
  ]);
  const { ruleset } = campaign.state;
  const force = scene?.state.force;
  const names = ['ruleset', ...houseRuleAttributes(ruleset)];
  const given = { ...rulesOfScene(campaign.state, plan), ...(Object.fromEntries(setInFight) as Attributes) };
  const rules = only({ ...given, ...(force && { force }) }, [...names, ...SCENE_SETTINGS]);
  // The party's sheets have the campaign's rules, and on the page they follow the scene's.
  const usual = { party: campaign.blank, foe: fromAttributes(only(rules, names)).character };
  const monitor = ({ id, character, role, reserve, part }: Entrant) =>
    element(MONITOR, {
      ...attributesIn(
        usual[role],
        published(character, role, { ...publishing, injuries: publishing.injuries || part?.injuries }),
      ),
      ...(role === 'party' && part?.side && { side: quote(part.side) }),
      ...(reserve && { reserve: 'true' }),
      ...(!publishing.inFull && { compact: 'true' }),
      ...settingsOf(part?.settings),
      'storage-key': role === 'party' && part && !table ? part.id : id,
    });
  const cast = castOfPlan(campaign, plan).filter(({ reserve }) => !reserve || publishing.reserves);
  const outline = element(
    SCENE,
    { ...rules, ...own, ...COMPLETE, 'storage-key': plan.id },
    cast.map(monitor),
  );
  return withMobs([outline], { keepsInjuries: true }).outlines[0]!;
}
