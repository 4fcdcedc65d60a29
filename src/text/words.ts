import { WORDINGS } from './english/index.js';
import type { LABELS } from './labels.js';

export type Values = Record<string, unknown>;
export type TextKey = keyof typeof WORDINGS | (typeof LABELS)[number];

/** New wordings by key. A function gets the values, for grammar that a template cannot do. */
export type Translation = Record<string, string | ((values: Values) => string)>;

const english = new Map<string, Translation[string]>(Object.entries(WORDINGS));
let translation: typeof english = new Map();

/** Called when the wording changes. */
export const textListeners = new Set<() => void>();

/** Replaces words on screen, in every element at once. Keys that are left out are in English. */
export function setText(wordings: Translation = {}): void {
  translation = new Map(Object.entries(wordings));
  for (const listener of textListeners) listener();
}

const PLACEHOLDER = /\{(@?)(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g;

/** The wording for a key or an id. One that has none reads as itself: `right-arm` is "right arm". */
export function word(key: string, values: Values = {}, fallback = key.replace(/-/g, ' ')): string {
  const wording = translation.get(key) ?? english.get(key) ?? fallback;
  if (typeof wording !== 'string') return wording(values);
  return wording.replace(PLACEHOLDER, (_, isId: string, name: string, one?: string, many?: string) => {
    const value = String(values[name]);
    return isId ? word(value) : one === undefined ? value : `${value} ${value === '1' ? one : many!}`;
  });
}

export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** An id as it starts a label or a line. */
export const label = (id: string, values?: Values) => capitalize(word(id, values));

/** `label`, for a key that is known when the code is written. */
export const t: (key: TextKey, values?: Values) => string = label;
