import type { ReactiveElement } from 'lit';
import { attributeMissed, attributeNamed, belongsToHost } from '../../notation/aliases.js';
import { characterAttributes, readRuleset, type Problem } from '../../notation/character.js';
import { refuseLongText } from '../../notation/limits.js';
import type { Attributes } from '../../notation/notation.js';
import { unquote } from '../../notation/typed.js';
import { attempt, RulesError } from '../../rules/errors.js';
import type { Setting } from '../base/settings.js';

/** A character of another rule set takes none of the scene's house rules. */
function inherit(own: Attributes, inherited: Attributes): Attributes {
  if (!own.ruleset || readRuleset(own.ruleset) === readRuleset(inherited.ruleset)) return inherited;
  const rules = characterAttributes();
  return Object.fromEntries(Object.entries(inherited).filter(([name]) => !rules.includes(name)));
}

/** An element's attributes as text, under their usual names, with those that a scene hands down. */
export class NotationController {
  /** The element's attributes that have a value. It is the same object until one of them changes. */
  own: Attributes = {};
  /** `own`, over what the scene hands down. */
  given: Attributes = {};
  /** The attributes set or removed since the last update. Those that the element starts with are not among them. */
  written: string[] = [];
  /** Whether this update has a new `given`. */
  changed = false;
  /** The settings that cannot be read, and any attribute that is too long or misspelt. */
  problems: Problem[] = [];

  #inherited: Attributes = {};
  #pending?: Set<string>;

  constructor(
    private readonly host: ReactiveElement,
    private readonly names: readonly string[],
    private readonly settingOf: (attribute: string) => Setting<unknown> | undefined,
  ) {}

  attributeChanged(attribute: string): void {
    this.#pending?.add(attributeNamed(attribute, this.names) ?? attribute);
    this.host.requestUpdate();
  }

  /**
   * Catches up, at the start of an update. Outside a scene the element keeps what it was last handed, or a
   * character that is moved out would change rule set and lose its injuries.
   */
  update(inherited = this.#inherited): void {
    this.written = [...(this.#pending ?? [])];
    this.changed = !this.#pending || this.written.length > 0 || inherited !== this.#inherited;
    if (!this.changed) return;
    this.#pending = new Set();
    this.#inherited = inherited;
    this.own = {};
    this.problems = [];
    for (const { name, value } of this.host.attributes) {
      if (belongsToHost(name, value)) continue;
      const attribute = attributeNamed(name, this.names);
      if (attribute) this.#read(attribute, value);
      else this.#noteSlip(name, value);
    }
    this.given = { ...inherit(this.own, inherited), ...this.own };
  }

  /** Those of the names that are `given`. */
  pick(names: readonly string[]): Attributes {
    return Object.fromEntries(Object.entries(this.given).filter(([name]) => names.includes(name)));
  }

  #noteSlip(attribute: string, value: string): void {
    const meant = attributeMissed(attribute, this.names);
    if (meant)
      this.problems.push({ attribute, value, error: new RulesError('unknown-key', '', { other: meant }) });
  }

  #read(attribute: string, value: string): void {
    const setting = this.settingOf(attribute);
    const read = attempt(() => {
      refuseLongText(value);
      return setting?.read(value);
    });
    if (read instanceof RulesError) this.problems.push({ attribute, value, error: read });
    else if (unquote(value)) this.own[attribute] = value.trim();
    else if (read !== setting?.usual) this.own[attribute] = String(read);
  }
}
