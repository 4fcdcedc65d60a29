// What the released builder saved, in the browser or as a file, as campaigns. Every key stays as it was published.
import * as v from 'valibot';
import type { CampaignState, Part, Person, Plan } from '../model/campaign-model.js';
import { newSheet, refuseIfTooLarge } from '../model/edit.js';
import type { CampaignContents } from '../model/file.js';
import { fromAttributes, houseRuleAttributes, RULESET_IDS } from '../../notation/character.js';
import { readCount } from '../../notation/count.js';
import { excerpt } from '../../notation/limits.js';
import type { Attributes } from '../../notation/notation.js';
import { quote, typedFlag } from '../../notation/typed.js';
import { RulesError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import type { RulesetId } from '../../rules/rulesets.js';
import { label } from '../../ui/text/words.js';
import { filled, only, SETTINGS } from '../publish/settings.js';
import { say } from './words.js';
import { digest } from '../../rules/digest.js';

const ruleset = v.picklist(RULESET_IDS);
const key = v.pipe(v.string(), v.nonEmpty());
const attributes = v.record(v.string(), v.string());
const keyed = { key, givenKeys: v.record(ruleset, key), houseRules: attributes, settings: attributes };
const list = v.union([v.string(), v.array(v.object({ text: v.string() }))]);

export const releasedSchema = v.object({
  ruleset,
  houseRules: attributes,
  table: v.string(),
  fighters: v.array(
    v.object({
      ...keyed,
      role: v.picklist(['party', 'foe']),
      labels: attributes,
      ruleset: v.optional(ruleset),
      sheets: v.record(
        ruleset,
        v.object({ stats: attributes, armor: list, attacks: list, attack: attributes }),
      ),
      parts: v.object({ monitor: v.boolean(), picker: v.boolean(), calculator: v.boolean() }),
    }),
  ),
  scenes: v.array(
    v.object({
      ...keyed,
      name: v.string(),
      compact: v.boolean(),
      cast: v.array(v.object({ fighter: key, attributes })),
    }),
  ),
});

type Released = v.InferOutput<typeof releasedSchema>;
type Fighter = Released['fighters'][number];
type Scene = Released['scenes'][number];

const storageKey = ({ key: own, givenKeys }: Fighter | Scene, id: RulesetId) =>
  givenKeys[id] ?? `${own}-${id}`;

const textOf = (given: v.InferOutput<typeof list> = '', separator: string) =>
  typeof given === 'string' ? given : given.map(({ text }) => text).join(separator);

function numbersOf({ sheets }: Fighter, id: RulesetId): Attributes {
  const { stats, armor, attacks } = sheets[id] ?? {};
  return filled({ ...stats, armor: textOf(armor, ', '), attacks: textOf(attacks, '; ') });
}

/** The campaign under one rule set, with everyone who plays by it or has numbers under it. */
function under(released: Released, id: RulesetId): CampaignContents | undefined {
  const remarks: string[] = [];
  /** Only what can be read. The rest is named, as it was typed. */
  const readable = (owner: string, given: Attributes) => {
    const { problems } = fromAttributes({ ...given, ruleset: id });
    const unread = new Set(problems.map(({ attribute }) => attribute));
    for (const field of unread)
      remarks.push(say('was-unreadable', { owner, field: label(field), typed: excerpt(given[field] ?? '') }));
    return Object.fromEntries(Object.entries(given).filter(([name]) => !unread.has(name)));
  };
  const rulesOf = (holder: { houseRules: Attributes }) =>
    only(filled(holder.houseRules), houseRuleAttributes(id));
  const rules = readable(say('the-campaign'), rulesOf(released));

  const fighters = released.fighters.filter(
    (each) => (each.ruleset ?? released.ruleset) === id || Object.keys(numbersOf(each, id)).length,
  );
  const countOf = (typed?: string) => {
    const count = readCount(typed);
    return count instanceof RulesError ? 1 : count;
  };
  // A mob could be given one key for every scene, as the party has.
  const mobs = new Set(
    released.scenes.flatMap(({ cast }) =>
      cast.flatMap((each) => (countOf(each.attributes.count) > 1 ? each.fighter : [])),
    ),
  );
  const people = fighters.map((fighter) => {
    const { name = '', side = '', notes = '' } = filled(fighter.labels);
    const numbers = numbersOf(fighter, id);
    const texts = filled({ name: quote(name), side: quote(side), notes: quote(notes) });
    const own = readable(name || label('unnamed'), { ...texts, ...numbers, ...rulesOf(fighter) });
    const person: Person = {
      id: storageKey(fighter, id),
      role: mobs.has(fighter.key) ? 'foe' : fighter.role,
      publishing: {
        settings: only(filled(fighter.settings), SETTINGS),
        elements: fighter.parts,
        attack: filled(fighter.sheets[id]?.attack ?? {}),
        injuries: !!own.injuries,
      },
    };
    return { fighter, person, character: fromAttributes({ ...rules, ...own, ruleset: id }).character };
  });
  if (!people.length && (id !== released.ruleset || !released.scenes.length)) return undefined;

  const byKey = new Map(people.map((each) => [each.fighter.key, each]));
  const scenes = released.scenes.flatMap((scene): Plan[] => {
    const present = scene.cast.flatMap((member) => {
      const found = byKey.get(member.fighter);
      return found ? { ...found, own: filled(member.attributes) } : [];
    });
    const rulesets = scene.cast.map(
      (member) => released.fighters.find((each) => each.key === member.fighter)?.ruleset ?? released.ruleset,
    );
    const publishedAs = rulesets.includes(released.ruleset)
      ? released.ruleset
      : (rulesets[0] ?? released.ruleset);
    // Under its other rule set, a scene is worth keeping only if it has someone to fight.
    if (id !== publishedAs && !present.some(({ person }) => person.role === 'foe')) return [];
    const name = scene.name.trim().slice(0, LIMITS.name);
    const title = name || say('unnamed-scene');
    if (id === publishedAs && present.length < scene.cast.length) remarks.push(say('was-mixed', { title }));
    const cast = present.map(({ fighter, person, own }): Part => {
      const count = countOf(own.count);
      // A foe's key started with the one that their scene was published under.
      const foreign =
        fighter.ruleset === id && publishedAs !== id && `${storageKey(scene, publishedAs)}.${person.id}`;
      const given = fighter.role === 'party' ? person.id : foreign;
      return {
        id: person.id,
        ...(person.publishing?.injuries && { injuries: true }),
        ...(count > 1 && { count }),
        ...(own.side && { side: own.side.slice(0, LIMITS.name) }),
        ...(person.role === 'foe' && given && { key: given }),
        settings: only(own, SETTINGS),
      };
    });
    const rerolls = typedFlag(scene.settings['reroll-initiative'] ?? '') === true;
    return [
      {
        id: storageKey(scene, id),
        name,
        rules: { ...readable(title, rulesOf(scene)), ...(rerolls && { 'reroll-initiative': 'true' }) },
        cast,
        publishing: {
          settings: only(filled(scene.settings), SETTINGS),
          inFull: !scene.compact,
        },
      },
    ];
  });

  const named = [...released.scenes, ...released.fighters].map(({ settings }) => settings.table);
  const table = [released.table, ...named]
    .map((each) => each?.trim())
    .find((each) => each && /^[\w-]+$/.test(each));
  const campaign: CampaignState = {
    name: id === released.ruleset ? say('my-campaign') : say('campaign-under', { ruleset: label(id) }),
    ruleset: id,
    rules,
    ...(table && id === released.ruleset && { table, isLive: true }),
    remarks,
    people: people.map(({ person }) => person),
    scenes,
  };
  refuseIfTooLarge(campaign);
  const [first] = [...released.fighters, ...released.scenes];
  return {
    // Every tab and every device that converts it makes the same campaign.
    id: `campaign-${digest([first?.key, id])}`,
    campaign,
    sheets: people.map(({ person, character }) => [person.id, newSheet(character, person.role)]),
    scenes: [],
  };
}

/**
 * One campaign, or two where it has numbers under both rule sets. The one that it was last set to comes first.
 * @throws RulesError past a limit
 */
export const fromReleased = (released: Released): CampaignContents[] =>
  [...new Set([released.ruleset, ...RULESET_IDS])].flatMap((id) => under(released, id) ?? []);
