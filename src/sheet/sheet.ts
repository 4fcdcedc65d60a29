import { apply, createCharacter, isSame } from '../rules/api.js';
import type { RollOptions } from '../rules/cup.js';
import { RulesError } from '../rules/errors.js';
import type { Step } from './steps.js';
import { DEFAULT_RULESET, type Action, type Character } from '../rules/rulesets.js';
import {
  blank,
  fromAttributes,
  readField,
  readFields,
  readRuleset,
  type Problem,
} from '../notation/character.js';
import type { Attributes } from '../notation/notation.js';
import { Store, type Direction } from './store.js';

export type SheetAction = Action | { type: Direction };

/** How many of the elements that show one sheet have their attributes remembered. */
const MAX_PLACES = 8;

/** One character over time. */
export class Sheet extends Store<Character> {
  /** Its owner takes no input, so neither does anything linked to it. */
  readonly = false;
  /** Hears of each change that a user made. */
  onAction?: (before: Character, action: SheetAction, steps: Step[]) => void;

  /** The attributes as they were last published from here. */
  #said?: Attributes;

  constructor() {
    super('character', blank(DEFAULT_RULESET), (json) => createCharacter(json as Character));
  }

  /** Changes the character on the page's behalf: logged and undoable, but not reported. */
  write(action: Action, options?: RollOptions, at?: number): Step[] {
    this.sync();
    const { character, steps } = apply(this.state, action, options);
    const idle = (action.type === 'edit' || action.type === 'replace') && isSame(character, this.state);
    if (idle) return [];
    this.commit(character, steps, at);
    return steps;
  }

  /** Changes the character on the user's behalf. */
  act(action: Action, options?: RollOptions, at?: number): Step[] {
    this.sync();
    const before = this.state;
    const steps = this.write(action, options, at);
    if (steps[0]) this.onAction?.(before, action, steps);
    return steps;
  }

  override open(key: string | undefined, afresh?: boolean): void {
    this.#said = undefined;
    super.open(key, afresh);
  }

  override travel(type: Direction): Step[] | undefined {
    this.sync();
    const before = this.state;
    const steps = super.travel(type);
    if (steps) this.onAction?.(before, { type }, steps);
    return steps;
  }

  /**
   * Follows the author: each attribute that differs from what this `place` last said, or that was just
   * `written`, goes into the character, and the rest of the character stays as the reader left it.
   */
  publish(attributes: Attributes, place: string, written: string[] = []): Problem[] {
    this.sync();
    const page = fromAttributes(attributes);
    if (page.problems[0]?.attribute === 'ruleset') return page.problems;

    // A tab that was opened before the author's edit still has the old page, and that is no edit of its own.
    const known = this.#said ?? this.places[place] ?? {};
    const { ruleset } = this.state;
    const meaning = (name: string, from: Attributes) =>
      name === 'ruleset' ? readRuleset(from[name]) : readField(ruleset, name, from[name]);
    const differs = (name: string, from: Attributes) =>
      from[name] !== attributes[name] && !isSame(meaning(name, from), meaning(name, attributes));
    const isEdited = (name: string) =>
      written.includes(name) || (differs(name, known) && differs(name, this.published));

    const switched = page.character.ruleset !== ruleset && isEdited('ruleset');
    const names = Object.keys({ ...known, ...attributes });
    const edited = switched ? names : [...new Set([...names, ...written])].filter(isEdited);
    const { changes, problems } = switched
      ? { ...page, changes: {} }
      : readFields(ruleset, attributes, edited);
    const refused = problems.map(({ attribute }) => attribute);
    const { character, steps } = apply(
      this.state,
      switched ? { type: 'replace', character: page.character } : { type: 'edit', changes },
    );

    // A value that could not be read has not been published: the one before it still stands.
    const said: Attributes = { ...attributes };
    for (const name of refused) said[name] = known[name] ?? '';
    for (const name of edited) if (!refused.includes(name)) this.published[name] = attributes[name] ?? '';
    this.places = Object.fromEntries(Object.entries({ ...this.places, [place]: said }).slice(-MAX_PLACES));

    this.#said = said;

    if (this.pristine) {
      if (steps[0]) this.state = character;
      this.notify();
    } else if (steps[0]) this.commit(character, [{ code: 'page-edit' }, ...steps]);
    else if (!isSame(known, said)) this.save();

    // An attribute that suits the rule set now in use, if not the page's, has been read.
    return page.problems.filter(
      ({ attribute, value }) => readField(this.state.ruleset, attribute, value) instanceof RulesError,
    );
  }
}
