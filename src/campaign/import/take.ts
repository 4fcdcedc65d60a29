// Taking people into a campaign, as one change.
import { isSame } from '../../rules/json.js';
import type { Changes, Character, RulesetId } from '../../rules/rulesets.js';
import { withoutUids } from '../../rules/uids.js';
import type { Campaign, PersonWithSheet } from '../model/campaign.js';
import { edit, type Edit } from '../model/edit.js';
import { enlist } from '../model/people.js';
import { addScene, changePlan, partyParts, setPart } from '../model/scenes.js';
import type { Arrival } from './arrivals.js';
import { isOver, type Batch } from './batch.js';
import type { Intake, PlannedBatch } from './intake.js';
import { fightersOf, startPlayed } from './played-scene.js';
import { only } from '../publish/settings.js';
import { SCENE_SETTINGS } from '../model/house-rules.js';

/** The stats that an edit works out again, unless it states them. */
const DERIVED: Record<RulesetId, string[]> = { mekton: [], 'heavy-gear': ['stamina', 'health'] };

function become(
  { gesture }: Edit,
  { sheet, character: own }: PersonWithSheet,
  character: Character,
  { imported }: Batch,
): void {
  if (isSame(withoutUids(own), withoutUids(character))) return;
  if (imported && !imported.given) {
    gesture.act(sheet, { type: 'replace', character });
    return;
  }
  // Only what differs is set, so a hit that a phone makes at the same moment stands.
  const fields = Object.entries(character).filter(
    ([name, value]) => DERIVED[character.ruleset].includes(name) || !isSame(value, Reflect.get(own, name)),
  );
  gesture.act(sheet, { type: 'edit', changes: Object.fromEntries(fields) as Changes });
}

function takePerson(made: Edit, batch: Batch, { row: { publishing }, id, role, character }: Arrival): void {
  const known = made.campaign.member(id);
  if (!known) {
    // Two snippets of one page can have the same newcomer.
    const hasJoined = made.state.people.some(
      (each) => each.id === id && !made.campaign.state.people.includes(each),
    );
    if (!hasJoined) enlist(made, character, { id, role, publishing });
    return;
  }
  become(made, known, character, batch);
  if (!publishing) return;
  const { injuries, notes } = known.publishing ?? {};
  made.change({ people: [{ id, role, publishing: { ...publishing, injuries, notes } }] });
}

/** A source that describes its whole scene gives it its name and rules, and whoever it lacks leaves the list. */
function describeScene(made: Edit, { batch, arrivals, into }: PlannedBatch): void {
  const { id, name, rules } = into!;
  const plan = made.campaign.plan(id)!;
  const { publishing } = batch.scene!;
  // The wounds that one reader's snippet holds are not published for all.
  const { injuries, notes } = plan.publishing ?? {};
  // A snippet lacks the reserves, unless they were ticked.
  const reserves = plan.cast.filter((part) => part.reserve && !arrivals.some((each) => each.id === part.id));
  // An export does not say how initiative is rolled.
  const flags = batch.imported && only(plan.rules, SCENE_SETTINGS);
  changePlan(made, id, {
    name,
    rules: { ...flags, ...rules },
    cast: reserves,
    ...(publishing && { publishing: { ...publishing, injuries, notes } }),
  });
}

function takeBatch(made: Edit, planned: PlannedBatch): void {
  const { batch, arrivals, into, isPlayed } = planned;
  const fighters = isPlayed ? fightersOf(made.campaign, planned) : [];
  for (const arrival of arrivals) {
    const { character } = fighters.find(({ hero }) => hero === arrival.id) ?? arrival;
    takePerson(made, batch, arrival.isKnown && isOver(batch) ? arrival : { ...arrival, character });
  }
  if (!into) return;
  const { id, name, rules, isNew } = into;
  if (isNew) {
    const hasParty = !!batch.scene || arrivals.some(({ role }) => role === 'party');
    const { publishing } = batch.scene ?? {};
    const cast = hasParty ? [] : partyParts(made.state);
    addScene(made, { id, name: name.trim(), rules, cast, ...(publishing && { publishing }) });
  } else if (made.campaign.sceneOf(id)) {
    // Its list stays as it was prepared, and only a change that is made in the scene can add to its fight.
    if (!made.move) return;
  } else if (batch.scene && arrivals.length) describeScene(made, planned);
  for (const arrival of arrivals) setPart(made, id, { ...arrival.part, id: arrival.id });
  if (isPlayed)
    startPlayed(
      made,
      made.state.scenes.find((plan) => plan.id === id)!,
      planned,
      fighters,
    );
}

export function takeIn(campaign: Campaign, { ruleset, rules, batches }: Intake): void {
  const take = (made: Edit) => {
    const unruled = made.state.scenes.map((plan) => ({ ...plan, rules: {} }));
    made.change({ head: { ruleset, rules }, ...(ruleset !== made.state.ruleset && { scenes: unruled }) });
    for (const planned of batches) takeBatch(made, planned);
  };
  // One change can be made in only one scene that has been run.
  edit(campaign, take, batches.length === 1 ? batches[0]!.into?.id : undefined);
}
