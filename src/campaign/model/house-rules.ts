// A campaign's house rules reach everyone who has no rule of their own, and so do a scene's.
import { fieldsOf, fromAttributes, readField } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { RulesError } from '../../rules/errors.js';
import type { RulesetId } from '../../rules/rulesets.js';
import { editOf } from '../../scene/model/fighters.js';
import type { HouseRules } from '../../scene/model/scene-model.js';
import type { Sheet } from '../../sheet/sheet.js';
import type { Plan } from './campaign-model.js';
import type { Campaign } from './campaign.js';
import { edit, houseRulesUnder, rulesToFollow, type Edit } from './edit.js';
import { changePlan, rulesOfScene } from './scenes.js';

/** Some rules with one more, which is left out if it is as `inherited` has it. */
function withRule(ruleset: RulesetId, inherited: Attributes, rules: Attributes, name: string, text: string) {
  const refusal = readField(ruleset, name, text);
  if (refusal instanceof RulesError) throw refusal;
  const written = (given: Attributes) =>
    fieldsOf(ruleset)[name]!.write(fromAttributes({ ...given, ruleset }).character);
  const { [name]: _old, ...others } = rules;
  const value = written({ [name]: text });
  return !text.trim() || value === written(inherited) ? others : { ...others, [name]: value };
}

function follow({ gesture }: Edit, sheet: Sheet, before: HouseRules, after: HouseRules): void {
  const rules = rulesToFollow(gesture.characterOf(sheet), before, after);
  if (Object.keys(rules).length) gesture.act(sheet, editOf(rules));
}

/** Gives a scene that has been run, and its foes, the rules that a change has left it. */
function republish(made: Edit, id: string): void {
  const { campaign, gesture, state } = made;
  const scene = campaign.sceneOf(id);
  const plan = state.scenes.find((each) => each.id === id);
  if (!scene || !plan) return;
  const published = rulesOfScene(state, plan);
  const before = houseRulesUnder(state.ruleset, scene.state.published);
  const after = houseRulesUnder(state.ruleset, published);
  const kept = Object.entries(scene.state.houseRules).filter(([rule]) => before[rule] === after[rule]);
  gesture.add(
    { log: scene.log, key: scene.key },
    { type: 'publish', published, houseRules: Object.fromEntries(kept) },
  );
  const party = new Set(campaign.party.map(({ sheet }) => sheet.id));
  for (const { id: fighter, sheet } of scene.cast)
    if (!party.has(fighter))
      follow(
        made,
        sheet,
        { ...before, ...scene.state.houseRules },
        { ...after, ...Object.fromEntries(kept) },
      );
}

/** `name` is the rule's attribute. A fight that is over keeps the rules that it was fought under. */
export function setCampaignRule(campaign: Campaign, name: string, text: string): void {
  const { ruleset, rules: old, scenes } = campaign.state;
  const rules = withRule(ruleset, {}, old, name, text);
  const [before, after] = [houseRulesUnder(ruleset, old), houseRulesUnder(ruleset, rules)];
  edit(campaign, (made) => {
    made.change({ head: { rules } });
    for (const { sheet } of campaign.people) follow(made, sheet, before, after);
    for (const { id, rules: own } of scenes)
      if (!(name in own) && !campaign.sceneOf(id)?.state.ended) republish(made, id);
  });
}

function setRules(campaign: Campaign, { id }: Plan, rules: Attributes): void {
  edit(campaign, (made) => {
    changePlan(made, id, { rules });
    republish(made, id);
  });
}

export const setSceneRule = (campaign: Campaign, plan: Plan, name: string, text: string) =>
  setRules(campaign, plan, withRule(campaign.state.ruleset, campaign.state.rules, plan.rules, name, text));

/** How a scene rolls initiative, as its attributes say it. */
export const SCENE_FLAGS = ['reroll-initiative', 'group-initiative'];

/** All that a scene's rules hold besides house rules. */
export const SCENE_SETTINGS = [...SCENE_FLAGS, 'force'];

export function setSceneFlag(campaign: Campaign, plan: Plan, name: string, isOn: boolean): void {
  const { [name]: _old, ...others } = plan.rules;
  setRules(campaign, plan, isOn ? { ...others, [name]: 'true' } : others);
}

/** Only a campaign with nobody in it can change its rule set. */
export function setRuleset(campaign: Campaign, ruleset: RulesetId): void {
  if (campaign.state.people.length) throw new RulesError('conflict', 'ruleset', { other: 'character' });
  edit(campaign, (made) => {
    const scenes = made.state.scenes.map((plan) => ({ ...plan, rules: {} }));
    made.change({ head: { ruleset, rules: {} }, scenes });
  });
}
