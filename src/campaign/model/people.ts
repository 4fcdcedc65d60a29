// Changing a campaign's party and foes.
import { apply } from '../../rules/api.js';
import { LIMITS } from '../../rules/limits.js';
import { statusOf, type Action, type Character } from '../../rules/rulesets.js';
import { likeNew } from '../../scene/model/cast.js';
import type { Person, Plan, PartyOrFoe } from './campaign-model.js';
import type { Campaign } from './campaign.js';
import { edit, type Edit } from './edit.js';
import { countMarks } from '../../rules/harm.js';
import { isDead } from './scenes.js';

/** A newcomer to the party also joins each scene that has all the living and has not been run. */
export function enlist(
  made: Edit,
  character: Character,
  person: Omit<Person, 'id'> & { id?: string },
): string {
  const party = made.state.people.filter(
    (each) => each.role === 'party' && !isDead(made.characterOf(each.id)),
  );
  const id = made.addPerson(character, person);
  if (person.role !== 'party') return id;
  const hasParty = ({ cast }: Plan) => party.every((each) => cast.some((part) => part.id === each.id));
  const scenes = made.state.scenes.filter((plan) => hasParty(plan) && !made.campaign.sceneOf(plan.id));
  made.change({
    scenes: scenes.map((plan) => ({ ...plan, cast: plan.cast.toSpliced(party.length, 0, { id }) })),
  });
  return id;
}

export const addPerson = (campaign: Campaign, character: Character, role: PartyOrFoe) =>
  edit(campaign, (made) => enlist(made, character, { role }));

/** Someone else with the same numbers, unhurt, and with a key of their own. A foe's notes are secret, and the party's are not. */
export function copyPerson(
  campaign: Campaign,
  id: string,
  role: PartyOrFoe,
  name: string,
  side: string,
): string {
  const keepsNotes = role === 'foe' || campaign.member(id)?.role === 'party';
  const changes = { name: name.slice(0, LIMITS.name), side, ...(!keepsNotes && { notes: '' }) };
  const { character } = apply(likeNew(campaign.sheetOf(id).character), { type: 'edit', changes });
  return addPerson(campaign, character, role);
}

/** A scene that has been run keeps its fighters. On a table, players can no longer pick them. */
export function removePerson(campaign: Campaign, id: string): void {
  edit(campaign, (made) => {
    const sheet = campaign.sheetOf(id);
    if (sheet.log === campaign.log.shared) made.gesture.add(sheet, { type: 'party', party: false });
    made.change({ drop: [id] });
  });
}

/** Lets time pass for the party. */
export function restParty(campaign: Campaign, rest: Action): void {
  edit(campaign, ({ gesture }) => {
    for (const { sheet } of campaign.party) gesture.act(sheet, rest);
  });
}

const MOST_DAYS = 365;

const isFit = (character: Character) =>
  statusOf(character) === 'ok' && Object.values(countMarks(character)).every((count) => !count);

/** The least number up to `most` for which something holds, given that it then holds for every higher one. */
function least(most: number, holds: (amount: number) => boolean): number | undefined {
  if (!holds(most)) return undefined;
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** The hours until no injury is left, by the rules of rest and recovery. It gives nothing if time will not do it. */
export function hoursUntilFit(character: Character, care: boolean): number | undefined {
  if (isFit(character)) return 0;
  if (statusOf(character) === 'dead') return undefined;
  const heals = (action: Action) => isFit(apply(character, action).character);
  const hours = least(23, (amount) => heals({ type: 'rest', hours: amount }));
  const days = hours
    ? undefined
    : least(MOST_DAYS, (amount) => heals({ type: 'recover', days: amount, care }));
  return hours ?? (days && days * 24);
}
