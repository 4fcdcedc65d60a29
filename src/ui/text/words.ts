import { Listeners } from '../../log/listeners.js';
import { SHARED } from './english/index.js';

export type Values = Record<string, unknown>;

/** New wordings by key. A function gets the values, for grammar that a template cannot do. */
export type Translation = Record<string, string | ((values: Values) => string)>;

/** The names in a wording's braces: `amount | from` for `{amount|die|dice} from {@from}`. */
type Placeholders<Wording> = Wording extends `${string}{${infer Inside}}${infer Rest}`
  ? (Inside extends `@${infer Name}` | `${infer Name}|${string}` ? Name : Inside) | Placeholders<Rest>
  : never;

type ValuesFor<Wording, Names = Placeholders<Wording>> = [Names] extends [never]
  ? [values?: Values]
  : [values: Record<Names & string, unknown>];

const languageOf = (wordings: Translation, locale: string) => ({
  wordings: new Map(Object.entries(wordings)),
  plurals: new Intl.PluralRules(locale),
});

const english = languageOf(SHARED, 'en');
let translation = english;

/** Tells of each change of wording. */
export const textChanges = new Listeners();

/**
 * Replaces words on screen, in every element at once. Keys that are left out are in English.
 * `locale` decides which numbers take the singular.
 */
export function setText(wordings: Translation = {}, locale = 'en'): void {
  translation = languageOf(wordings, locale);
  textChanges.notify();
}

/** Adds the English that a feature brings with it. */
export function addWordings(wordings: Record<string, string>): void {
  for (const [key, wording] of Object.entries(wordings)) english.wordings.set(key, wording);
}

export const isWorded = (key: string) => english.wordings.has(key);

/** A value that changes with the wording, for a template that is drawn only when its inputs change. */
export const language = (): unknown => translation;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a name in Hebrew or Arabic from drawing the numbers and signs beside it into its own direction. */
export const isolated = (text: string) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

const PLACEHOLDER = /\{(@?)(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g;

/** The wording for a key or an id of the rules, as it reads inside a sentence. */
export function word(id: string | number, values: Values = {}): string {
  const key = String(id);
  const { wordings, plurals } = translation.wordings.has(key) ? translation : english;
  const wording = wordings.get(key);
  // A step from a later version, on another device, can hold an id that this one has no word for.
  if (wording === undefined) return key;
  if (typeof wording !== 'string') return wording(values);
  return wording.replace(PLACEHOLDER, (_, isId: string, name: string, one?: string, many?: string) => {
    const value = String(values[name]);
    if (isId) return word(value);
    if (one === undefined) return isolated(value);
    return `${value} ${plurals.select(Number(value)) === 'one' ? one : many!}`;
  });
}

export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** An id of the rules as it starts a label or a line. */
export const label = (id: string, values?: Values) => capitalize(word(id, values));

/** The wording for a key, as it starts a label or a line. The compiler checks the key and its values. */
export type Say<Wordings> = <Key extends keyof Wordings & string>(
  key: Key,
  ...values: ValuesFor<Wordings[Key]>
) => string;

/** It knows the shared words. */
export const t: Say<typeof SHARED> = label;

/** Adds a feature's English, and gives a `t` that knows those keys too. So whoever can name a word has loaded it. */
export function withWordings<Own extends Record<string, string>>(own: Own): Say<typeof SHARED & Own> {
  addWordings(own);
  return label;
}
