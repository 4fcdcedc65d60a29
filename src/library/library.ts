// A site's library: its defaults, its gear and its characters, as more attributes for the elements to inherit.
import { missingLibrary, NO_LIBRARY, siteLibrary, type Library } from '../elements/store/library.js';
import { houseRuleAttributes, readRuleset } from '../notation/character.js';
import { excerpt } from '../notation/limits.js';
import type { Attributes } from '../notation/notation.js';
import { typedId } from '../notation/typed.js';
import { RulesError } from '../rules/errors.js';
import { isRecord } from '../rules/schema.js';
import type { LibraryEntry } from '../sheet/pages/declaration.js';
import { nearestNames } from '../ui/text/nearest-names.js';
import { didYouMean } from '../ui/text/sentences.js';
import { capitalize } from '../ui/text/words.js';
import { t } from './english.js';
import { writtenOut } from './gear.js';
import { declineHidden } from './hidden.js';
import { OWN_DISPLAY, readContents, type LibraryContents, type LibraryFault } from './read.js';

type Values = Record<string, string | number | boolean | readonly string[] | null>;

/** A library, as its file holds it. */
export interface LibraryJson {
  /** `ruleset`, house rules, `theme`, `show` and `hide`, for every element. */
  defaults?: Values;
  /** Custom pieces and weapons, by rule set. */
  gear?: Record<string, { armor?: string | readonly string[]; weapons?: string | readonly string[] }>;
  /** The attributes of each `storage-key`. */
  characters?: Record<string, Values>;
}

/** More than these would bury the element. */
const MOST_SHOWN = 5;

const NAMING_GEAR = ['armor', 'attacks', 'weapon'];

const worded = (faults: LibraryFault[] = []) => faults.slice(0, MOST_SHOWN).map((fault) => fault());

const where = (attributes: Attributes, keep: (name: string) => boolean): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => keep(name)));

function slipsIn(key: string, keys: readonly string[]): string[] {
  if (!key || keys.includes(key)) return [];
  // A key counts only as it is spelt, so it is not put into words.
  const near = nearestNames(key, keys).map((name) => typedId(name, keys));
  return near.length
    ? [t('library-mistyped-key', { key: excerpt(key), guess: capitalize(didYouMean(near)) })]
    : [];
}

function entryFor({ defaults, characters, faults, lacksGear }: LibraryContents, key: string): LibraryEntry {
  const character = key ? characters.get(key) : undefined;
  const all = { ...defaults, ...character?.attributes };
  const described = where(character?.attributes ?? {}, (name) => !OWN_DISPLAY.includes(name));
  const completed = new WeakMap<Attributes, Attributes>();

  function complete(markup: Attributes): Attributes {
    const own = { ...where(defaults, (name) => name === 'ruleset'), ...described, ...markup };
    const ruleset = readRuleset(own.ruleset);
    if (ruleset instanceof RulesError) return own;
    // The defaults may have house rules for both rule sets.
    const rules = houseRuleAttributes(ruleset);
    return { ...where(defaults, (name) => rules.includes(name)), ...own, ...writtenOut(ruleset, own) };
  }

  return {
    complete: (markup) => completed.get(markup) ?? completed.set(markup, complete(markup)).get(markup)!,
    display: where(all, (name) => OWN_DISPLAY.includes(name)),
    slipsIn: (typed) => slipsIn(typed, [...characters.keys()]),
    declineHidden,
    hasCharacter: !!character,
    isInDoubt: faults.length > 0 || !!character?.faults.length,
    isToBlameFor: (attribute) => lacksGear && NAMING_GEAR.includes(attribute),
    errors: () => worded(character?.faults),
  };
}

/** The library that some JSON, or its text, describes. `address` is that of its file, if it has one. */
export function readLibrary(given: unknown, address?: string): Library {
  if (given === undefined || given === null) return NO_LIBRARY;
  let json: unknown = given;
  try {
    if (typeof given === 'string') json = JSON.parse(given.trim());
  } catch (error) {
    const values = { address, reason: (error as Error).message };
    return missingLibrary(() => [t(address ? 'library-file-not-json' : 'library-not-json', values)]);
  }
  if (!isRecord(json)) return missingLibrary(() => [t('library-not-json-object')]);
  const contents = readContents(json);
  const entries = new Map<string, LibraryEntry>();
  return {
    gear: contents.gear,
    errors: () => worded(contents.faults),
    entry(key) {
      const known = contents.characters.has(key) ? key : '';
      return entries.get(known) ?? entries.set(known, entryFor(contents, known)).get(known)!;
    },
  };
}

export async function libraryIn(response: Response): Promise<Library> {
  const { ok, status, url } = response;
  const address = excerpt(url);
  if (ok) return readLibrary(await response.text(), address);
  return missingLibrary(() => [t('library-status', { address, status })]);
}

/** Gives every element the site's library, in place of the last. With none, it takes that away. */
export function setLibrary(json?: LibraryJson | string | null): void {
  siteLibrary.use(readLibrary(json));
}
