import * as v from 'valibot';

const typed = v.optional(v.string(), '');

/** Where the author publishes. Addresses are as they were typed. */
export const settingsSchema = v.object({
  host: v.optional(v.string(), 'html'),
  scriptUrl: typed,
  frameUrl: typed,
  server: typed,
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.getDefaults(settingsSchema);
