// What this browser remembers that is no part of a campaign.
import * as v from 'valibot';
import { parseStored, PREFIX, readStored, writeStored } from '../../storage/browser.js';
import { settingsSchema } from '../publish/settings.js';

const ITEM = `${PREFIX}home`;

const schema = v.object({
  settings: v.optional(settingsSchema, {}),
  /** The id of the campaign that was last open. */
  last: v.optional(v.string()),
  /** A digest of each of the released builder's items that has become a campaign. */
  converted: v.optional(v.array(v.string()), []),
});

type Stored = v.InferOutput<typeof schema>;

/** Where storage is blocked or full, they last as long as the page. */
let unstored: Stored | undefined;

const read = (): Stored =>
  unstored ?? v.parse(v.fallback(schema, v.parse(schema, {})), parseStored(readStored(ITEM)));

export const preferences = {
  get settings() {
    return read().settings;
  },
  get last() {
    return read().last;
  },
  get converted() {
    return read().converted;
  },
  change(changes: Partial<Stored>): void {
    const next = { ...read(), ...changes };
    unstored = writeStored(ITEM, JSON.stringify(next)) ? undefined : next;
  },
};
