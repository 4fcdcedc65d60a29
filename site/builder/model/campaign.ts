// All that an author has described, as plain JSON. Values are kept as they were typed, readable or not.
import * as v from 'valibot';
import { RULESET_IDS } from '../../../src/notation/character.js';
import { DEFAULT_RULESET } from '../../../src/rules/rulesets.js';
import { KNOWN_ATTRIBUTES } from './attribute-names.js';

const ruleset = v.picklist(RULESET_IDS);
const key = v.pipe(v.string(), v.nonEmpty());
/** The `storage-key` that a snippet came with, under its rule set. */
const givenKeys = v.record(ruleset, key);
const attributes = v.record(
  v.pipe(
    v.string(),
    v.check((name) => KNOWN_ATTRIBUTES.includes(name)),
  ),
  v.string(),
);

/** One piece of armor or one attack: what its controls hold, and the last notation that they made. */
const row = v.object({ fields: v.record(v.string(), v.string()), text: v.string() });

/** A list is the text that was typed or imported, until it is changed by picking. */
const list = v.union([v.string(), v.array(row)]);

/** A character under one rule set. `attack` is the one that their calculator starts with. */
const sheet = v.object({ stats: attributes, armor: list, attacks: list, attack: attributes });

const fighter = v.object({
  /** It never changes, since their `storage-key` is made from it. */
  key,
  givenKeys,
  role: v.picklist(['party', 'foe']),
  labels: attributes,
  /** Given only where it is not the campaign's, as are the house rules. */
  ruleset: v.optional(ruleset),
  houseRules: attributes,
  /** One for each rule set, so that a look at the other loses nothing. */
  sheets: v.record(ruleset, sheet),
  /** What their own snippet shows, and how. */
  parts: v.object({ monitor: v.boolean(), picker: v.boolean(), calculator: v.boolean() }),
  settings: attributes,
});

/** A fighter's place in a scene, with what holds only there: their `count`, and another `side`. */
const member = v.object({ fighter: key, attributes });

const scene = v.object({
  key,
  givenKeys,
  name: v.string(),
  houseRules: attributes,
  settings: attributes,
  compact: v.boolean(),
  cast: v.array(member),
});

export const campaignSchema = v.object({
  ruleset,
  houseRules: attributes,
  /** The id of the table that everything is played on, if any. */
  table: v.string(),
  fighters: v.array(fighter),
  scenes: v.array(scene),
});

export type Campaign = v.InferOutput<typeof campaignSchema>;
export type Fighter = v.InferOutput<typeof fighter>;
export type Role = Fighter['role'];
export type Sheet = v.InferOutput<typeof sheet>;
export type List = v.InferOutput<typeof list>;
export type Row = v.InferOutput<typeof row>;
export type Scene = v.InferOutput<typeof scene>;
export type Member = v.InferOutput<typeof member>;

export function newKey(kind: 'sheet' | 'scene'): string {
  const random = crypto.getRandomValues(new Uint8Array(8));
  return `${kind}-${Array.from(random, (byte) => (byte % 32).toString(32)).join('')}`;
}

export const emptyCampaign = (): Campaign => ({
  ruleset: DEFAULT_RULESET,
  houseRules: {},
  table: '',
  fighters: [],
  scenes: [],
});

/** The id in one of a table's links, or else the text itself. A link's key must reach no snippet and no file. */
export const tableIdIn = (text: string) => /[#&]table=([^&\s]+)/.exec(text)?.[1] ?? text;

export const findFighter = ({ fighters }: Campaign, key: string) => fighters.find((each) => each.key === key);

export const findScene = ({ scenes }: Campaign, key: string) => scenes.find((each) => each.key === key);
