// The one preview: the import itself, run on a copy, and what it was seen to change there.
import type { Key } from '../../log/records.js';
import { statusOf, type Character } from '../../rules/rulesets.js';
import { describeChange, describeChanges, describeValue } from '../../ui/text/changes.js';
import { word } from '../../ui/text/words.js';
import { Copies } from './copies.js';
import { houseRuleAttributes } from '../../notation/character.js';
import { site } from '../../storage/site.js';
import { t } from '../english.js';
import type { Out } from '../../rules/fight/outs.js';

/** Someone or something that a place holds, in the words in which it is compared. */
export interface Subject {
  id: string;
  name: string;
  character?: Character;
  /** Whatever else is true of it, by the key of the word for that. */
  facts: Record<string, string | string[]>;
}

/** A monitor's sheet, a scene or a campaign. */
export interface Place<Held> {
  held: Held;
  copy(copies: Copies): Held;
  /** What it or its copy holds. It may leave out what is not under a key that the import has `written` to. */
  subjectsIn(held: Held, written: ReadonlySet<Key>): Subject[];
}

/** It has no `before` if it is added, and no `after` if it is removed. */
export interface Difference {
  id: string;
  name: string;
  before?: Subject;
  after?: Subject;
  /** Each thing that changes on what stays, as "BODY 5 → 9". */
  changes: string[];
}

export interface Preview<Result> {
  /** One for each subject, changed or not. */
  differences: Difference[];
  /** What the import gave on the copy. */
  result: Result;
  /** Does the same for real, or throws a `RulesError` and does nothing if there is no room to save it. */
  run: () => Result;
}

export const yesOrNo = (is = false) => word(is ? 'answer-yes' : 'answer-no');

/** "dead" or "unconscious, captured". It is empty for someone who fights on. */
export const fateOf = (character: Character, out?: Out | null) =>
  [statusOf(character), out ?? 'ok'].flatMap((id) => (id === 'ok' ? [] : word(id))).join(', ');

/** The house rules that a character plays by. */
export const factsOfRules = (character: Character): Subject['facts'] =>
  Object.fromEntries(
    houseRuleAttributes(character.ruleset).map((rule) => [rule, describeValue(rule, character)]),
  );

/** "Guard" for "Guard (× 3, in reserve)". */
const nameIn = (item: string) => item.replace(/ \([^(]*\)$/, '');

/** Those in a list of people who change, come and go. */
function changesInList(field: string, before: string[], after: string[]): string[] {
  const added = [...after];
  const take = (fits: (item: string) => boolean) => {
    const at = added.findIndex(fits);
    return at < 0 ? undefined : added.splice(at, 1)[0];
  };
  const pairs = before
    .filter((item) => take((other) => other === item) === undefined)
    .map((item) => [item, take((other) => nameIn(other) === nameIn(item))] as const);
  const gone = pairs.flatMap(([item, next]) => (next === undefined ? item : []));
  return [
    ...pairs.flatMap(([item, next]) => (next === undefined ? [] : describeChange(field, item, next))),
    ...(added.length ? [t('now-with', { field, names: added.join(', ') })] : []),
    ...(gone.length ? [t('now-without', { field, names: gone.join(', ') })] : []),
  ];
}

const itemsOf = (fact: string | string[]) => (Array.isArray(fact) ? fact : []);

function changesBetween(before: Subject, after: Subject): string[] {
  const ofFacts = Object.keys({ ...before.facts, ...after.facts }).flatMap((field) => {
    const [was = '', is = ''] = [before.facts[field], after.facts[field]];
    if (Array.isArray(was) || Array.isArray(is)) return changesInList(field, itemsOf(was), itemsOf(is));
    return was === is ? [] : describeChange(field, was, is);
  });
  const [old, next] = [before.character, after.character];
  return [...(old && next ? describeChanges(old, next, { isWhole: true }) : []), ...ofFacts];
}

export function compare(before: Subject[], after: Subject[]): Difference[] {
  const old = new Map(before.map((subject) => [subject.id, subject]));
  const kept = new Set(after.map(({ id }) => id));
  const staying = after.map((subject): Difference => {
    const was = old.get(subject.id);
    const changes = was ? changesBetween(was, subject) : [];
    return { id: subject.id, name: (was ?? subject).name, before: was, after: subject, changes };
  });
  const gone = before.filter(({ id }) => !kept.has(id));
  return [...staying, ...gone.map((was) => ({ id: was.id, name: was.name, before: was, changes: [] }))];
}

/** @throws RulesError if the import would be refused */
export function preview<Held, Result>(place: Place<Held>, bringIn: (held: Held) => Result): Preview<Result> {
  const copies = new Copies();
  const copy = place.copy(copies);
  const result = bringIn(copy);
  const [before, after] = [place.held, copy].map((held) => place.subjectsIn(held, copies.written));
  const isSaved = copies.originals.some((log) => log === site().log || site().idOfTable(log));
  const run = () => (isSaved ? site().allOrNothing(() => bringIn(place.held)) : bringIn(place.held));
  return { differences: compare(before!, after!), result, run };
}

/** "Kei: BODY 5 → 9; Defense 9 → 12", for each that changes. */
export const linesFor = (differences: Difference[]) =>
  differences.flatMap(({ name, changes }) =>
    changes.length ? word('changes-of', { name, changes: changes.join('; ') }) : [],
  );
