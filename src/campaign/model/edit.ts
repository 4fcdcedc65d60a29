// One change to a campaign: one entry, and one Undo.
import { fromAttributes } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { RulesError } from '../../rules/errors.js';
import { isSame, plainCopy } from '../../rules/json.js';
import type { Character, RulesetId } from '../../rules/rulesets.js';
import { withoutUids, withUids } from '../../rules/uids.js';
import { Gesture } from '../../sheet/gesture.js';
import { randomId } from '../../log/ids.js';
import type { Move } from '../../scene/model/move.js';
import type { HouseRules } from '../../scene/model/scene-model.js';
import type { SheetState } from '../../sheet/sheet-model.js';
import { keep } from '../../table/model/moves.js';
import {
  changed,
  limitPassed,
  type CampaignChange,
  type CampaignState,
  type Person,
  type PartyOrFoe,
} from './campaign-model.js';
import { Campaign, type Logs } from './campaign.js';
import { editBetween } from './list-edits.js';

export const newId = (kind: 'sheet' | 'scene' | 'campaign') => `${kind}-${randomId()}`;

/** A foe's sheet lasts only while a campaign has it. */
export const newSheet = (character: Character, role: PartyOrFoe): SheetState => ({
  character: withUids(withoutUids(character), 'start'),
  published: {},
  party: role === 'party',
  ...(role === 'foe' && { origin: 'added' }),
});

export function refuseIfTooLarge(state: CampaignState): void {
  const limit = limitPassed(state);
  if (limit) throw new RulesError('too-long', limit.of, { max: limit.max });
}

/** A change while it is being put together, with the campaign as it has left it so far. */
export class Edit {
  state: CampaignState;
  readonly #dropped: string[] = [];
  readonly #added = new Map<string, Character>();

  /** `move` is there when the change is also made in a scene that has been run. */
  constructor(
    readonly campaign: Campaign,
    readonly gesture: Gesture,
    readonly move?: Move,
  ) {
    this.state = campaign.state;
  }

  change(change: CampaignChange): void {
    this.state = changed(this.state, change);
    this.#dropped.push(...(change.drop ?? []));
    refuseIfTooLarge(this.state);
  }

  /** Someone's character, with what this change has done to it so far. */
  characterOf(id: string): Character {
    return this.#added.get(id) ?? this.gesture.characterOf(this.campaign.sheetOf(id));
  }

  /** Gives someone a sheet. One that this browser has played under their id stays as it is. */
  addPerson(character: Character, person: Omit<Person, 'id'> & { id?: string }): string {
    const { id = newId('sheet'), role } = person;
    const { log } = this.campaign;
    const sheet = this.campaign.sheetOf(id);
    if (!sheet.isPlayed) {
      const shared = role === 'party' ? log.shared : undefined;
      const state = newSheet(character, role);
      this.gesture.start({ log: shared ?? log, key: sheet.key }, state);
      this.#added.set(id, state.character);
    }
    this.change({ people: [{ ...person, id }] });
    return id;
  }

  /** Adds what differs from the campaign's record to the gesture, as one operation. */
  finish(): void {
    const { people: oldPeople, scenes: oldScenes, ...oldHead } = this.campaign.state;
    const { people, scenes, ...head } = this.state;
    const news = <Item>(items: Item[], old: Item[]) => {
      const known = new Set(old);
      const fresh = items.filter((item) => !known.has(item));
      return fresh.length ? fresh : undefined;
    };
    const fields = Object.entries(head).filter(([name, value]) => !isSame(value, Reflect.get(oldHead, name)));
    const plans = (news(scenes, oldScenes) ?? []).map((plan) => {
      const old = oldScenes.find(({ id }) => id === plan.id);
      return { plan, edit: old && editBetween(old, plainCopy(plan)) };
    });
    const whole = plans.flatMap(({ plan, edit }) => (edit ? [] : plan));
    const edits = plans.flatMap(({ edit }) => edit ?? []);
    const change: CampaignChange = {
      head: fields.length ? Object.fromEntries(fields) : undefined,
      people: news(people, oldPeople),
      scenes: whole.length ? whole : undefined,
      edits: edits.length ? edits : undefined,
      drop: this.#dropped.length ? this.#dropped : undefined,
    };
    if (Object.values(change).some(Boolean)) this.gesture.add(this.campaign, { type: 'change', ...change });
  }
}

/** Makes one change. Name a `scene` to change it too, if it has been run. Bad input throws a `RulesError`. */
export function edit<T>(campaign: Campaign, change: (edit: Edit) => T, scene?: string): T {
  const run = (gesture: Gesture, move?: Move) => {
    const made = new Edit(campaign, gesture, move);
    const result = change(made);
    made.finish();
    return result;
  };
  const played = scene === undefined ? undefined : campaign.sceneOf(scene);
  if (played) return played.play((move) => run(move.gesture, move));
  const gesture = new Gesture();
  const result = run(gesture);
  gesture.commit('gesture');
  return result;
}

export function createCampaign(logs: Logs, name: string, ruleset: RulesetId): Campaign {
  const campaign = new Campaign({ log: logs.log, key: `campaign:${newId('campaign')}` }, logs);
  keep((upkeep) =>
    upkeep.add(campaign, { type: 'start', state: { name, ruleset, rules: {}, people: [], scenes: [] } }),
  );
  return campaign;
}

/** The party's sheets stay, and so does a table. */
export function deleteCampaign(campaign: Campaign): void {
  const gesture = new Gesture();
  gesture.add(campaign, { type: 'delete' });
  // The record that it left behind on going to its table would otherwise take its place.
  const left = { log: campaign.logs.log, key: campaign.key };
  if (campaign.table && left.log.state(left.key)) gesture.add(left, { type: 'delete' });
  gesture.commit('gesture');
}

export const houseRulesUnder = (ruleset: RulesetId, ...rules: Attributes[]): HouseRules =>
  fromAttributes(Object.assign({}, ...rules, { ruleset }) as Attributes).character.houseRules;

/** Those of the rules that change from `before` to `after`, and in which a character has none of their own. */
export function rulesToFollow({ houseRules }: Character, before: HouseRules, after: HouseRules): HouseRules {
  const own: HouseRules = houseRules;
  return Object.fromEntries(
    Object.entries(after).filter(([rule, value]) => value !== before[rule] && own[rule] === before[rule]),
  );
}
