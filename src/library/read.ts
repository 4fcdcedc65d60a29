// Reads a site's library. One part that cannot be read is left out with a message, and the rest still counts.
import { attributeNamed } from '../notation/aliases.js';
import { characterAttributes, readRuleset, ruleAttributes, RULESET_IDS } from '../notation/character.js';
import type { Gear, SiteGear } from '../notation/gear.js';
import { excerpt } from '../notation/limits.js';
import type { Attributes } from '../notation/notation.js';
import { typedId, unquote } from '../notation/typed.js';
import { RulesError } from '../rules/errors.js';
import type { RulesetId } from '../rules/rulesets.js';
import { isRecord } from '../rules/schema.js';
import { themeSetting } from '../elements/base/settings.js';
import { describeError } from '../ui/text/sentences.js';
import { t } from './english.js';
import { readGearList } from './gear.js';

/** The attributes that say how an element is shown, of those that any element can be given. */
const DISPLAY = ['theme', 'show', 'hide'];

/** The same for one character's monitors. */
export const OWN_DISPLAY = [...DISPLAY, 'locations', 'href'];

/** A message, which is worded when it is shown. */
export type LibraryFault = () => string;

export interface LibraryContents {
  defaults: Attributes;
  gear: SiteGear;
  /** Some gear may have been left out for a fault. */
  lacksGear: boolean;
  /** Each character's own faults are shown only on their monitors. */
  characters: Map<string, { attributes: Attributes; faults: LibraryFault[] }>;
  faults: LibraryFault[];
}

/** The attributes that everything else depends on, or that no element checks unless they are its own. */
const CHECKED: Partial<Record<string, (text: string) => unknown>> = {
  ruleset: readRuleset,
  theme: (text) => themeSetting.read(text),
};

class Reader {
  readonly faults: LibraryFault[] = [];

  /** An object's values. Anything empty counts as left out. */
  entries(json: unknown, path: string): [string, unknown][] {
    if (isRecord(json)) return Object.entries(json).filter(([, value]) => value !== null && value !== '');
    if (json !== undefined) this.faults.push(() => t('library-not-object', { path }));
    return [];
  }

  /** The same, each under the one of `allowed` that its key stands for. */
  named(json: unknown, path: string, allowed: readonly string[]): Map<string, unknown> {
    const values = new Map<string, unknown>();
    for (const [key, value] of this.entries(json, path)) {
      // `$schema` and the like are for editors.
      if (key.startsWith('$')) continue;
      const name = attributeNamed(key, allowed);
      const at = { path: `${path}.${excerpt(key)}`.replace(/^library\./, ''), allowed: allowed.join(', ') };
      if (!name) this.faults.push(() => t('library-unknown-key', at));
      else if (values.has(name)) this.faults.push(() => t('library-repeated', at));
      else values.set(name, value);
    }
    return values;
  }

  /** A list of items can also be an array. */
  text(json: unknown, path: string): string {
    const items: unknown[] = [json].flat();
    if (items.every((item) => typeof item !== 'object')) return items.join('; ').trim();
    this.faults.push(() => t('library-not-text', { path }));
    return '';
  }

  refuse(error: RulesError, subject: string): void {
    this.faults.push(() => t('library-fault', { fault: describeError(error, subject) }));
  }

  attributes(json: unknown, path: string, allowed: readonly string[]): Attributes {
    const attributes: Attributes = {};
    for (const [name, value] of this.named(json, path, allowed)) {
      const text = this.text(value, `${path}.${name}`);
      const read = CHECKED[name]?.(text);
      if (read instanceof RulesError) this.refuse(read, `${path}.${name}`);
      else if (unquote(text)) attributes[name] = text;
    }
    return attributes;
  }

  gear(json: unknown, ruleset: RulesetId): Gear {
    const lists = this.named(json, `gear.${ruleset}`, ['armor', 'weapons']);
    const read = <Kind extends keyof Gear>(kind: Kind) => {
      const path = `gear.${ruleset}.${kind}`;
      const gear = new Map<string, unknown>();
      for (const { text, item } of readGearList(ruleset, kind, this.text(lists.get(kind) ?? '', path))) {
        const at = { path: `${path}: ${excerpt(text)}` };
        if (item instanceof RulesError) this.refuse(item, at.path);
        else if (!item) this.faults.push(() => t('library-unnamed', at));
        else if (gear.has(typedId(item.name, [...gear.keys()])))
          this.faults.push(() => t('library-repeated', at));
        else gear.set(item.name, item);
      }
      return gear as unknown as Gear[Kind];
    };
    return { armor: read('armor'), weapons: read('weapons') };
  }
}

export function readContents(json: unknown): LibraryContents {
  const reader = new Reader();
  const parts = reader.named(json, 'library', ['defaults', 'gear', 'characters']);
  const gear = [...reader.named(parts.get('gear'), 'gear', RULESET_IDS)].map(
    ([ruleset, lists]) => [ruleset, reader.gear(lists, ruleset as RulesetId)] as const,
  );
  const lacksGear = reader.faults.length > 0;
  const defaults = reader.attributes(parts.get('defaults'), 'defaults', [...ruleAttributes(), ...DISPLAY]);
  const allowed = [...characterAttributes(), ...OWN_DISPLAY];
  const characters = reader.entries(parts.get('characters'), 'characters').map(([key, described]) => {
    const own = new Reader();
    const attributes = own.attributes(described, `characters.${excerpt(key)}`, allowed);
    return [unquote(key), { attributes, faults: own.faults }] as const;
  });
  return {
    defaults,
    gear: Object.fromEntries(gear),
    lacksGear,
    characters: new Map(characters),
    faults: reader.faults,
  };
}
