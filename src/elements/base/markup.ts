import { attributeMissed, attributeNamed, belongsToHost } from '../../notation/aliases.js';
import { characterAttributes, readRuleset, type Problem } from '../../notation/character.js';
import { refuseLongText } from '../../notation/limits.js';
import type { Attributes } from '../../notation/notation.js';
import { isOnWhenBare } from '../../notation/outline.js';
import { typedFlag, unquote } from '../../notation/typed.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { isSame } from '../../rules/json.js';
import type { Setting } from './settings.js';
import { siteLibrary } from '../store/library.js';
import type { LibraryEntry } from '../../sheet/pages/declaration.js';
import { NOTATIONS } from '../../notation/notations.js';

/** An element's attributes, each with its reader if it is a setting. */
export type Declared = ReadonlyMap<string, Setting<unknown> | undefined>;

export type Writes = Readonly<Record<string, number>>;

const only = <T>(values: Readonly<Record<string, T>>, names: readonly string[]) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));

/** A character of another rule set takes none of the scene's house rules. */
function inherit(own: Attributes, inherited: Attributes, library: LibraryEntry): Attributes {
  const scenes = siteLibrary.current.entry('').complete(inherited).ruleset;
  const ruleset = own.ruleset ?? inherited.ruleset ?? library.complete(own).ruleset;
  if (readRuleset(ruleset) === readRuleset(scenes) || ruleset === scenes) return inherited;
  const rules = characterAttributes();
  return Object.fromEntries(Object.entries(inherited).filter(([name]) => !rules.includes(name)));
}

const isStat = (name: string) => Object.values(NOTATIONS).some(({ stats }) => stats.includes(name));

interface Read {
  texts: Attributes;
  own: Attributes;
  problems: Problem[];
  unread: readonly string[];
  emptied: readonly string[];
}

/** An element's attributes, and what they were worked out from. */
interface Inherited {
  own: Attributes;
  scenes: Attributes;
  library: LibraryEntry;
  /** Its own, over its scene's. */
  page: Attributes;
  given: Attributes;
}

interface Surroundings {
  /** The key of the element's character in the site's library. */
  libraryKey(): string;
  /** What the scene around the element hands down. */
  handedDown(): Attributes | undefined;
  /** Hears that an attribute has been written, in either way. */
  written(name: string): void;
}

/** What the page says of an element, by attribute or by property: text, under the attributes' usual names. */
export class Markup {
  /** How often each attribute has been set or removed. It is another object after each time. */
  writes: Writes = {};
  readonly #names: string[];
  /** The text of each property that has been set since its attribute was last written, or `null` for none. */
  readonly #properties = new Map<string, string | null>();
  #read?: Read;
  #last?: Inherited;
  #character = { page: {} as Attributes, attributes: {} as Attributes, writes: {} as Writes };

  constructor(
    private readonly host: Element,
    private readonly declared: Declared,
    private readonly surroundings: Surroundings,
  ) {
    this.#names = [...declared.keys()];
  }

  /** The element's attributes that have a value. */
  get own(): Attributes {
    return (this.#read ??= this.#readAll()).own;
  }

  /** The settings that cannot be read, and any attribute that is too long or misspelt. */
  get problems(): Problem[] {
    return (this.#read ??= this.#readAll()).problems;
  }

  /** The attributes that those were meant to give. */
  get unread(): readonly string[] {
    return (this.#read ??= this.#readAll()).unread;
  }

  /** The stats whose property is empty text, as that of a bound field is between two numbers. */
  get emptied(): readonly string[] {
    return (this.#read ??= this.#readAll()).emptied;
  }

  get library(): LibraryEntry {
    return siteLibrary.current.entry(this.surroundings.libraryKey());
  }

  /** The attributes in force: its own, then its scene's, then the library's. */
  get given(): Attributes {
    return this.#inherited.given;
  }

  /** What the page says of a character, and what the library adds. Each is the same object until it changes. */
  get character(): { attributes: Attributes; writes: Writes; library: LibraryEntry } {
    const [{ page, library }, last] = [this.#inherited, this.#character];
    if (page !== last.page) {
      const attributes = only(page, characterAttributes());
      const writes = only(this.writes, characterAttributes());
      this.#character = {
        page,
        attributes: isSame(attributes, last.attributes) ? last.attributes : attributes,
        writes: isSame(writes, last.writes) ? last.writes : writes,
      };
    }
    return { attributes: this.#character.attributes, writes: this.#character.writes, library };
  }

  /**
   * Outside a scene the element keeps what it was last handed, or a character that is moved out would change rule set
   * and lose its injuries.
   */
  get #inherited(): Inherited {
    const [{ own, library }, last] = [this, this.#last];
    const scenes = this.surroundings.handedDown() ?? last?.scenes ?? {};
    if (last?.own === own && last.library === library && isSame(last.scenes, scenes)) return last;
    const page = { ...inherit(own, scenes, library), ...own };
    const given = { ...library.display, ...library.complete(page) };
    return (this.#last = { own, scenes, library, page, given });
  }

  /** One attribute exactly as the page gave it, even if it cannot be read. */
  textOf(name: string): string | undefined {
    return (this.#read ??= this.#readAll()).texts[name];
  }

  /** Those of the names that are `given`. */
  pick(names: readonly string[]): Attributes {
    return only(this.given, names);
  }

  /** The attributes that have been set or removed since `writes` were as given. */
  writtenSince(earlier: Writes): string[] {
    return Object.keys(this.writes).filter((name) => this.writes[name] !== earlier[name]);
  }

  attributeChanged(attribute: string): void {
    const name = attributeNamed(attribute, this.#names) ?? attribute;
    this.#properties.delete(name);
    this.#write(name);
  }

  /** Whether a property stands in place of an attribute. */
  hasProperty(name: string): boolean {
    return this.#properties.has(name);
  }

  /** A framework sets properties again as it redraws, so what the page already says is not written again. */
  setProperty(name: string, value: unknown): void {
    // eslint-disable-next-line @typescript-eslint/no-base-to-string -- as `setAttribute` does
    const text = value === null || value === undefined ? undefined : String(value);
    const isSameFlag = typeof value === 'boolean' && value === typedFlag(this.own[name] ?? '');
    if (isSameFlag || text?.trim() === this.textOf(name)?.trim()) return;
    this.#properties.set(name, text ?? null);
    this.#write(name);
  }

  #write(name: string): void {
    this.writes = { ...this.writes, [name]: (this.writes[name] ?? 0) + 1 };
    this.#read = undefined;
    this.surroundings.written(name);
  }

  #readAll(): Read {
    const problems: Problem[] = [];
    const written: [attribute: string, value: string][] = [];
    for (const { name, value } of this.host.attributes) {
      if (belongsToHost(name, value)) continue;
      const attribute = attributeNamed(name, this.#names);
      const other = !attribute && attributeMissed(name, this.#names);
      if (other)
        problems.push({ attribute: name, value, error: new RulesError('unknown-key', '', { other }) });
      if (attribute && !this.#properties.has(attribute)) written.push([attribute, value]);
    }
    for (const [attribute, value] of this.#properties) if (value !== null) written.push([attribute, value]);

    const own: Attributes = {};
    for (const [attribute, value] of written) {
      const read = attempt(() => {
        refuseLongText(value);
        return this.declared.get(attribute)?.read(value);
      });
      if (read instanceof RulesError) problems.push({ attribute, value, error: read });
      else if (unquote(value)) own[attribute] = value.trim();
      else if (isOnWhenBare(attribute)) own[attribute] = 'true';
    }
    const unread = problems.map(({ attribute, error }) =>
      error.code === 'unknown-key' ? error.detail.other! : attribute,
    );
    const emptied = [...this.#properties].flatMap(([name, text]) =>
      text?.trim() === '' && isStat(name) ? name : [],
    );
    return { texts: Object.fromEntries(written), own, problems, unread, emptied };
  }
}
