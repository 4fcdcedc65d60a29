import * as v from 'valibot';
import type { Attributes } from '../../notation/notation.js';

const typed = v.optional(v.string(), '');

/** Where the author publishes. Addresses are as they were typed. */
export const settingsSchema = v.object({
  host: v.optional(v.string(), 'html'),
  scriptUrl: typed,
  frameUrl: typed,
  server: typed,
  library: typed,
});

export type Settings = v.InferOutput<typeof settingsSchema>;

/** The attributes that say how an element looks and saves. */
export const SETTINGS = ['readonly', 'compact', 'theme', 'id', 'storage', 'frame-url', 'field'];

/** The attributes that have a value, without the spaces around it. */
export const filled = (attributes: Partial<Attributes>): Attributes =>
  Object.fromEntries(
    Object.entries(attributes).flatMap(([name, text]) => (text?.trim() ? [[name, text.trim()]] : [])),
  );

export const only = (attributes: Attributes, names: readonly string[]): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => names.includes(name)));
