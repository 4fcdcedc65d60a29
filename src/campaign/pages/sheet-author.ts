import {
  fromAttributes,
  readField,
  readFields,
  readRuleset,
  type Problem,
} from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { unquote } from '../../notation/typed.js';
import { resolveAction } from '../../rules/effects.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { isSame } from '../../rules/json.js';
import type { Action, Character } from '../../rules/rulesets.js';
import { Gesture } from '../gesture.js';
import type { Entry } from '../log/records.js';
import { withoutNumber } from '../scene/fighters.js';
import type { SheetState } from '../sheet/sheet-model.js';
import type { Sheet } from '../sheet/sheet.js';
import type { Sightings } from './sightings.js';

/** What the page says of a sheet, and when that changes the sheet. Merely reading a page never does. */
export class SheetAuthor {
  readonly sheet: Sheet;
  /** The attributes that cannot be read. */
  problems: Problem[] = [];
  readonly #sightings: Sightings;
  readonly #origin: SheetState['origin'];
  #given: Attributes = {};
  #offered?: { state: SheetState; given: Attributes; names: string[] };

  constructor(sheet: Sheet, sightings: Sightings, origin?: SheetState['origin']) {
    this.sheet = sheet;
    this.#sightings = sightings;
    this.#origin = origin;
  }

  /** Takes the page's attributes. They make the character for as long as the sheet has not been played. */
  read(attributes: Attributes, adjust = (character: Character) => character): void {
    const { character, problems } = fromAttributes(attributes);
    const isRefused = ({ attribute, value }: Problem) =>
      attribute === 'ruleset' ||
      readField(this.sheet.character.ruleset, attribute, value) instanceof RulesError;
    const { isPlayed } = this.sheet;
    // An attribute that suits the rule set in use, if not the page's, has been read.
    this.problems = isPlayed ? problems.filter(isRefused) : problems;
    // A value that cannot be read has not been published: the one before it still stands.
    const earlier = { ...this.#sightings.last, ...this.#given };
    const refused = this.problems.map(({ attribute }) => attribute);
    const standing = Object.keys(attributes).flatMap((name) => {
      const value = (refused.includes(name) ? earlier : attributes)[name];
      return value ? [[name, value] as const] : [];
    });
    this.#given = refused.includes('ruleset') ? earlier : Object.fromEntries(standing);
    this.sheet.startAs(adjust(character), this.#given, this.#origin);
  }

  /** Follows what the author has edited since this browser last saw the page. */
  arrive(mayEdit: boolean): void {
    const given = this.#given;
    const edited = this.#sightings.edited(given, (...pair) => this.#differ(...pair));
    // A monitor without the name that the page has given before only refers to the sheet, as one in another tiddler may.
    const isReference = !given.name && !!this.#sightings.last?.name;
    if (mayEdit && this.sheet.isPlayed && !isReference) {
      if (this.#sightings.page.editable && this.#isRenumbered) this.#publish(['name'], 'upkeep');
      this.#publish(this.#unpublished(edited), 'write', this.#sightings.editId(given));
    }
    this.remember();
  }

  /** Follows a script that has set attributes. The last write wins. */
  rewrite(
    attributes: Attributes,
    written: readonly string[],
    adjust?: (character: Character) => Character,
  ): void {
    const before = this.#given;
    this.read(attributes, adjust);
    const changed = Object.keys({ ...before, ...this.#given }).filter((name) =>
      this.#differ(name, before, this.#given),
    );
    const readable = written.filter((name) => !this.problems.some(({ attribute }) => attribute === name));
    if (this.sheet.isPlayed && !this.sheet.log.readonly)
      this.#publish([...new Set([...changed, ...readable])], 'write');
    this.remember();
  }

  remember(played = this.sheet.isPlayed): void {
    if (played) this.#sightings.record(this.#given);
    else this.#sightings.note(this.#given);
  }

  /** The page's values that disagree with a played sheet, and that the reader has not turned down. */
  get offered(): Attributes {
    const { state, isPlayed, readonly } = this.sheet;
    const given = this.#given;
    if (!isPlayed || readonly || this.#sightings.isDeclined(given)) return {};
    if (this.#offered?.state !== state || this.#offered.given !== given) {
      this.#offered = {
        state,
        given,
        names: this.#unpublished(Object.keys(given)).filter((name) => this.#wouldChange(name)),
      };
    }
    return Object.fromEntries(this.#offered.names.map((name) => [name, given[name]!]));
  }

  /** Takes up what is offered for some sheets, as one change. */
  static accept(authors: readonly SheetAuthor[]): void {
    const gesture = new Gesture();
    for (const author of authors) author.#add(gesture, Object.keys(author.offered));
    gesture.commit('gesture');
  }

  decline(): void {
    this.#sightings.decline(this.#given);
  }

  /** A fighter's number follows from the counts on the page, even where it is one that they have had before. */
  get #isRenumbered(): boolean {
    const { character, published, origin } = this.sheet.state;
    const [was, now] = [unquote(published.name ?? ''), unquote(this.#given.name ?? '')];
    const isCounted = [origin, this.#origin].includes('counted') || was === `${now} 1`;
    return isCounted && was === character.name && was !== now && withoutNumber(was) === withoutNumber(now);
  }

  #differ(name: string, a: Attributes, b: Attributes): boolean {
    const meaning = (from: Attributes) =>
      name === 'ruleset'
        ? readRuleset(from[name])
        : readField(this.sheet.character.ruleset, name, from[name]);
    return (a[name] ?? '') !== (b[name] ?? '') && !isSame(meaning(a), meaning(b));
  }

  #unpublished(names: string[]): string[] {
    return names.filter((name) => this.#differ(name, this.sheet.state.published, this.#given));
  }

  /** A new rule set is a new character. Any other attribute replaces its one field. */
  #actionFor(names: string[]): Action {
    const { ruleset } = this.sheet.character;
    return names.includes('ruleset') && readRuleset(this.#given.ruleset) !== ruleset
      ? { type: 'replace', character: fromAttributes(this.#given).character }
      : { type: 'edit', changes: readFields(ruleset, this.#given, names).changes };
  }

  #wouldChange(name: string, character = this.sheet.character): boolean {
    const resolved = attempt(() => resolveAction(character, this.#actionFor([name])));
    return !(resolved instanceof RulesError) && resolved.steps.length > 0;
  }

  /** The page's other values that hold now and that an edit would move, as a new Build does a stated Stamina. */
  #movedBy(edited: string[]): string[] {
    const { character } = resolveAction(this.sheet.character, this.#actionFor(edited));
    return Object.keys(this.#given).filter(
      (name) => !edited.includes(name) && !this.#wouldChange(name) && this.#wouldChange(name, character),
    );
  }

  /** Adds the page's values to a gesture, and tells whether they change the character. */
  #add(gesture: Gesture, names: string[]): boolean {
    const { sheet } = this;
    const action = this.#actionFor([...names, ...this.#movedBy(names)]);
    const all = action.type === 'replace' ? Object.keys({ ...sheet.state.published, ...this.#given }) : names;
    gesture.add(sheet, {
      type: 'publish',
      published: Object.fromEntries(all.map((name) => [name, this.#given[name] ?? ''])),
    });
    return gesture.act(sheet, action).kept;
  }

  #publish(names: string[], role: Entry['role'], id?: string): void {
    if (!names.length) return;
    const gesture = new Gesture();
    const changes = this.#add(gesture, names);
    if (changes || this.#unpublished(names).length) gesture.commit(changes ? role : 'upkeep', id);
  }
}
