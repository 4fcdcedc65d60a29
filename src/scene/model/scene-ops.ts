// A scene in the log: its state, and the operations that change it.
import * as v from 'valibot';
import { DICE_GROUPS, totalsSchema } from '../../rules/cup.js';
import { HANDOVERS } from '../../rules/fight/events.js';
import { DEEDS, FORCES } from '../../rules/fight/fight.js';
import { OUTS } from '../../rules/fight/outs.js';
import { gunSchema as gun, shotCount } from '../../rules/fight/shots.js';
import { keptTagSchema } from '../../rules/fight/tags.js';
import { LIMITS } from '../../rules/limits.js';
import type { AttackChanges } from '../../rules/planning/matchup.js';
import { listOf, name as line } from '../../rules/schema.js';
import { attributesSchema, houseRulesSchema, stepsSchema, whereSchema } from '../../sheet/schemas.js';
import { chronicleOp, chronicleSchema } from './chronicle.js';
import { castSchema, memberSchema, standingSchema } from './members.js';
import { askedSchema, diceSchema } from '../../sheet/sheet-model.js';

const id = v.string();
const ids = listOf(id, LIMITS.elements);
const name = v.string();
const whole = v.pipe(v.number(), v.safeInteger());
const totals = v.array(v.tuple([id, whole]));
const out = v.nullable(v.picklist(OUTS));
const force = v.picklist(FORCES);
const houseRules = houseRulesSchema;
const tagNames = listOf(line, LIMITS.elements);
/** What an operation tells, if it fits. */
const steps = v.optional(stepsSchema);

const simple = v.union([v.string(), v.number(), v.boolean()]);
/** They are checked in full when an attack is planned from them. */
const changes = v.record(v.string(), v.union([simple, v.record(v.string(), simple)])) as v.GenericSchema<
  unknown,
  AttackChanges
>;

export const stateSchema = v.object({
  name,
  /** The rule set, house rules, `force`, `reroll-initiative` and `group-initiative`, as a page last gave them. */
  published: attributesSchema,
  where: v.optional(whereSchema),
  /** House rules that were set in the scene. They beat the page's. */
  houseRules,
  /** The force that was set in the scene. It beats the page's. */
  force: v.optional(force),
  /** The side that is to have round 1 of the next fight to itself. */
  ambush: v.optional(line),
  /** It goes up when a fight ends or the force changes. What is picked by hand lasts while it stays the same. */
  bout: v.optional(whole),
  members: castSchema,
  /** Those whom the page names but who were taken out. */
  removed: v.array(id),
  /** The latest of those who were added and taken out again. Embed code that was copied meanwhile names them. */
  left: v.optional(v.array(id)),
  /** The names of those who have left this fight, whose numbers are not used again. */
  retired: v.array(name),
  round: whole,
  turn: v.nullable(id),
  acted: v.array(id),
  interrupted: v.optional(ids),
  /** The last fight was ended, and no other has been started or set up. */
  ended: v.optional(v.boolean()),
  chronicle: v.optional(chronicleSchema),
  /** It came to its table as a campaign's scene. The players are not sent the campaign itself. */
  inCampaign: v.optional(v.boolean()),
});

/** The events of a fight, each with what it takes to tell it. */
const fightOps = [
  v.object({ type: v.literal('begin'), initiative: totals }),
  v.object({ type: v.literal('end'), anew: v.optional(v.boolean()) }),
  v.object({
    type: v.literal('turn'),
    from: v.tuple([whole, v.nullable(id)]),
    round: whole,
    turn: v.nullable(id),
    how: v.optional(v.picklist(HANDOVERS)),
    initiative: v.optional(totals),
    /** Of whoever begins a turn with it. */
    name: v.optional(name),
    steps,
  }),
  v.object({ type: v.literal('acted'), round: whole, ids: v.array(id), steps }),
  v.object({ type: v.literal('initiative'), initiative: totals, name: v.optional(name) }),
  v.object({ type: v.literal('out'), id, out, name }),
  v.object({
    type: v.literal('did'),
    round: whole,
    ids,
    deed: v.picklist(DEEDS),
    target: v.optional(id),
    shots: v.optional(listOf(v.tuple([id, gun, shotCount]), LIMITS.elements)),
  }),
  v.object({ type: v.literal('reload'), id, gun, steps }),
  v.object({ type: v.literal('tag'), id, tag: keptTagSchema, replaces: v.optional(tagNames), steps }),
  v.object({ type: v.literal('untag'), ids, names: tagNames, steps }),
  v.object({ type: v.literal('bring-in'), ids, initiative: totals, steps }),
] as const;

export const opSchema = v.variant('type', [
  ...fightOps,
  chronicleOp,
  /** Who the page names, in its order, which of them come in already out of the fight, and which it has in reserve. */
  v.object({
    type: v.literal('cast'),
    ids: v.array(id),
    initiative: totals,
    outs: v.optional(v.array(v.tuple([id, out]))),
    reserves: v.optional(ids),
  }),
  v.object({ type: v.literal('join'), members: v.array(memberSchema), names: v.array(name) }),
  v.object({ type: v.literal('leave'), ids: v.array(id), names: v.array(name) }),
  /** How a roll was set up. It changes nothing, and is there for Correct. */
  v.object({
    type: v.literal('rolled'),
    kind: v.picklist(['attack', 'blast', 'mob', 'break-free']),
    attackers: ids,
    targets: ids,
    changes: v.optional(changes),
    ticks: v.optional(v.record(v.string(), v.boolean())),
    /** For each attacker, and then each target of a blast, the totals that the table gave, and the groups whose dice it typed. */
    tables: v.optional(
      listOf(
        v.object({ totals: v.optional(totalsSchema), typed: v.optional(v.array(v.picklist(DICE_GROUPS))) }),
        LIMITS.elements,
      ),
    ),
  }),
  /** Format 2 had this in place of `did`. */
  v.object({ type: v.literal('target'), id, target: id }),
  /** Who attacked someone whose sheet is shared while the scene is not, and whether that left them held. */
  v.object({ type: v.literal('struck'), id, attacker: id, name, holds: v.optional(v.boolean()) }),
  v.object({ type: v.literal('house-rules'), houseRules }),
  v.object({ type: v.literal('force'), force }),
  v.object({ type: v.literal('ambush'), side: v.optional(line) }),
  /** What the page says of those who have no sheet in the log. */
  v.object({ type: v.literal('describe'), members: v.array(v.object({ id, attributes: attributesSchema })) }),
  /** A fight from a file, in place of this one. */
  v.object({
    type: v.literal('set-fight'),
    ...v.pick(stateSchema, ['round', 'turn', 'acted', 'interrupted', 'ended', 'retired', 'houseRules'])
      .entries,
    ...v.pick(stateSchema, ['chronicle', 'force', 'ambush']).entries,
    members: v.array(standingSchema),
  }),
  v.object({ type: v.literal('publish'), published: attributesSchema, houseRules }),
  v.object({ type: v.literal('visit'), name, where: v.optional(whereSchema) }),
  /** It changes nothing: a note, or what happened to the scene while another log kept it. */
  v.object({
    type: v.literal('told'),
    steps: stepsSchema,
    /** The attacks `on` someone whose sheet is shared while the scene is not. Their steps say whom they are `on` too. */
    rolls: v.optional(v.array(v.object({ on: id, dice: diceSchema, action: askedSchema }))),
  }),
  /** Ends every gesture that is made in the scene, so that the scene's log has them all. */
  v.object({ type: v.literal('during'), round: whole }),
]);

export type SceneState = v.InferOutput<typeof stateSchema>;
export type SceneOp = v.InferOutput<typeof opSchema>;
export type FightOp = v.InferOutput<(typeof fightOps)[number]>;
export type HouseRules = v.InferOutput<typeof houseRules>;
