// Putting a page's values on a sheet or a scene.
import { fromAttributes, readField, readFields, readRuleset } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { resolveAction } from '../../rules/effects.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { isSame } from '../../rules/json.js';
import type { Action, Character } from '../../rules/rulesets.js';
import type { Gesture } from '../gesture.js';
import { Sheet, type Group } from '../sheet.js';
import { mergeLists } from '../merge-lists.js';

/** Whether the injuries are written differently only because they are on other boxes, as after BODY is lowered. */
function areRefitted(said: Attributes, { injuries }: Attributes): boolean {
  if (!injuries || !said.injuries || injuries === said.injuries) return false;
  return isSame(fromAttributes({ ...said, injuries }), fromAttributes(said));
}

/** The attributes that mean something else now than they did. One that is taken away counts. */
export function changedSince(shown: Sheet | Group, earlier: Attributes, said = shown.said): string[] {
  const meaning = (name: string, text?: string) => {
    const { ruleset } = shown instanceof Sheet ? shown.character : shown.blank;
    const read = name === 'ruleset' ? readRuleset(text) : readField(ruleset, name, text);
    return read instanceof RulesError ? text : read;
  };
  return Object.keys({ ...earlier, ...said }).filter(
    (name) =>
      (earlier[name] ?? '') !== (said[name] ?? '') &&
      !isSame(meaning(name, earlier[name]), meaning(name, said[name])) &&
      !(name === 'injuries' && areRefitted(said, earlier)),
  );
}

/**
 * A new rule set is a new character. Any other attribute replaces its one field or, given what the page said
 * `earlier`, only the items of a list that differ from that.
 */
function actionFor(
  character: Character,
  said: Attributes,
  names: readonly string[],
  earlier?: Attributes,
): Action {
  const { ruleset } = character;
  if (names.includes('ruleset') && readRuleset(said.ruleset) !== ruleset)
    return { type: 'replace', character: fromAttributes(said).character };
  // An author who tidies away the injuries that a page started with has healed nobody.
  const stated = names.filter((name) => name !== 'injuries' || name in said);
  const { changes } = readFields(ruleset, said, stated);
  const was = earlier && readFields(ruleset, earlier, stated);
  const lists = was && mergeLists(character, { ...was.changes, ...was.partial } as typeof changes, changes);
  return { type: 'edit', changes: { ...changes, ...lists } } as Action;
}

/** The page's other values that hold now and that an edit would move, as a new Build does a stated Stamina. */
function movedBy(edit: Action, character: Character, said: Attributes): string[] {
  const edited = resolveAction(character, edit).character;
  const differs = (from: Character, name: string) => {
    const resolved = attempt(() => resolveAction(from, actionFor(from, said, [name])));
    return !(resolved instanceof RulesError) && resolved.steps.length > 0;
  };
  return Object.keys(said).filter((name) => !differs(character, name) && differs(edited, name));
}

function addToSheet(
  gesture: Gesture,
  sheet: Sheet,
  names: readonly string[],
  earlier?: Attributes,
  offered: readonly string[] = [],
) {
  const { said, state } = sheet;
  const character = gesture.characterOf(sheet);
  const moved = movedBy(actionFor(character, said, names, earlier), character, said);
  const action = actionFor(character, said, [...new Set([...names, ...moved])], earlier);
  const refitted = areRefitted(said, state.published) ? ['injuries'] : [];
  const all =
    action.type === 'replace'
      ? Object.keys({ ...state.published, ...said })
      : [...names, ...refitted].filter((name) => !offered.includes(name));
  const isNews = changedSince(sheet, state.published).some((name) => all.includes(name));
  if (isNews || resolveAction(character, action).steps.length)
    gesture.add(sheet, {
      type: 'publish',
      published: Object.fromEntries(all.map((name) => [name, said[name] ?? ''])),
    });
  return [{ sheet, action }];
}

/**
 * Adds some of the page's values to a gesture. If they change anyone, it gives the first such, before and after. The
 * lists that are `offered` take what differs from `earlier`, and the rest of what the page says of them stays on offer.
 */
export function applyMarkup(
  gesture: Gesture,
  shown: Sheet | Group,
  names: readonly string[],
  earlier?: Attributes,
  offered?: readonly string[],
) {
  if (!names.length) return undefined;
  const actions =
    shown instanceof Sheet
      ? addToSheet(gesture, shown, names, earlier, offered)
      : shown.publish(gesture, names);
  const changes = actions.flatMap(({ sheet, action }) => {
    const before = gesture.characterOf(sheet);
    const { kept, character: after } = gesture.act(sheet, action);
    return kept ? { before, after } : [];
  });
  return changes.at(0);
}
