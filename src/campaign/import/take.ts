// Taking what the author has checked into the campaign, as one change.
import type { Plan } from '../model/campaign-model.js';
import type { Campaign } from '../model/campaign.js';
import { edit, houseRulesUnder, type Edit } from '../model/edit.js';
import { enlist } from '../model/people.js';
import { addScene, changePlan, partyParts, setPart } from '../model/scenes.js';
import { withHouseRules } from '../../scene/model/fighters.js';
import { fromAttributes } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { kebab } from '../../notation/typed.js';
import { isSame } from '../../rules/json.js';
import { LIMITS } from '../../rules/limits.js';
import type { Changes, RulesetId } from '../../rules/rulesets.js';
import type { Arrival } from './arrivals.js';
import type { Batch } from './batch.js';

/** The stats that an edit works out again, unless it states them. */
const DERIVED: Record<RulesetId, string[]> = { mekton: [], 'heavy-gear': ['stamina', 'health'] };

export interface Intake {
  batch: Batch;
  arrivals: Arrival[];
  /** A scene that the campaign has, a new one of that name, or none. */
  into?: Plan | { name: string };
}

/** The house rules that can be read, with any other attribute as it is. */
function readable({ state }: Campaign, rules: Attributes): Attributes {
  const stated = Object.entries(rules).filter(([name]) => !name.endsWith('-initiative'));
  const { problems } = fromAttributes({ ...Object.fromEntries(stated), ruleset: state.ruleset });
  return Object.fromEntries(
    Object.entries(rules).filter(([name]) => !problems.some(({ attribute }) => attribute === name)),
  );
}

/** A campaign that has no people and no rules yet takes those that a snippet states. No other ever does. */
export const rulesToAdopt = (campaign: Campaign, batch?: Batch): Attributes =>
  batch && !campaign.state.people.length && !Object.keys(campaign.state.rules).length
    ? readable(campaign, batch.rules)
    : {};

function takePerson(made: Edit, { row, role, known, id, character }: Arrival, adopted: Attributes): string {
  const { publishing } = row;
  if (!known) {
    const rules = Object.entries(houseRulesUnder(character.ruleset, adopted)).filter(
      ([rule]) => kebab(rule) in adopted && !(kebab(rule) in row.attributes),
    );
    return enlist(made, withHouseRules(character, Object.fromEntries(rules)), { id, role, publishing });
  }
  // Only what differs is set, so a hit that a phone makes at the same moment stands.
  const fields = Object.entries(character).filter(
    ([name, value]) => !isSame(value, Reflect.get(known.character, name)),
  );
  const changes = Object.fromEntries(fields) as Changes;
  const derived = Object.fromEntries(
    Object.entries(character).filter(([name]) => DERIVED[character.ruleset].includes(name)),
  );
  if (fields.length) made.gesture.act(known.sheet, { type: 'edit', changes: { ...derived, ...changes } });
  if (publishing)
    made.change({
      people: [
        {
          id: known.id,
          role,
          publishing: { ...publishing, injuries: known.publishing?.injuries, notes: known.publishing?.notes },
        },
      ],
    });
  return known.id;
}

function takeOne(made: Edit, { batch, arrivals, into }: Intake, adopted: Attributes): string | undefined {
  const parts = arrivals.map((arrival) => ({ ...arrival.part, id: takePerson(made, arrival, adopted) }));
  if (!into) return undefined;
  const { id: key, publishing, rules = {} } = batch.scene ?? {};
  const own = Object.entries(readable(made.campaign, rules)).filter(
    ([name, text]) => made.state.rules[name] !== text,
  );
  const described = { rules: Object.fromEntries(own), ...(publishing && { publishing }) };
  const hasParty = !!batch.scene || arrivals.some(({ role }) => role === 'party');
  const id =
    'id' in into
      ? into.id
      : addScene(made, {
          ...described,
          id: key && !made.state.scenes.some((plan) => plan.id === key) ? key : undefined,
          name: into.name.trim().slice(0, LIMITS.name),
          cast: hasParty ? [] : partyParts(made.state),
        });
  if ('id' in into && batch.scene && parts.length) {
    // The wounds that one reader's snippet holds are not published for all.
    const kept = publishing && {
      publishing: { ...publishing, injuries: into.publishing?.injuries, notes: into.publishing?.notes },
    };
    const reserves = into.cast.filter(
      ({ id: each, reserve }) => reserve && !parts.some((part) => part.id === each),
    );
    changePlan(made, id, {
      ...described,
      ...kept,
      name: batch.scene.name.slice(0, LIMITS.name),
      cast: reserves,
    });
  }
  for (const part of parts) setPart(made, id, part);
  return id;
}

/** Gives the id of the last scene that anyone went into. */
export function takeIn(campaign: Campaign, intakes: Intake[]): string | undefined {
  const adopted = rulesToAdopt(campaign, intakes[0]?.batch);
  const played = intakes.flatMap(({ into }) => (into && 'id' in into ? into.id : []));
  const take = (made: Edit) => {
    made.change({ head: { rules: { ...made.state.rules, ...adopted } } });
    return intakes.map((intake) => takeOne(made, intake, adopted)).findLast(Boolean);
  };
  return edit(campaign, take, intakes.length === 1 ? played[0] : undefined);
}
