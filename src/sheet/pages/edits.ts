// When a page's attributes change a played sheet or scene, and when they are only offered.
import { unquote } from '../../notation/typed.js';
import { isSame } from '../../rules/json.js';
import { withoutUids } from '../../rules/uids.js';
import { Gesture } from '../gesture.js';
import { withoutNumber } from '../../rules/side-names.js';
import { LISTS } from '../merge-lists.js';
import { Sheet, type Group } from '../sheet.js';
import type { PageEdit, Resolved } from './declaration.js';
import { applyMarkup, changedSince } from './apply-markup.js';
import { digestOf, hasRevision, isDeclined, isReference, revisionsOf } from './revisions.js';
import { isAt } from '../../log/address.js';
import { digest } from '../../rules/digest.js';
import { lastSetting } from './last-setting.js';
import type { Attributes } from '../../notation/notation.js';

type GestureEdit = PageEdit & { gesture: Gesture };

/** The table owns what is on it. A page that names one only names things, even while it cannot reach that table. */
export const isWindow = ({ declaration }: Resolved, { showing }: Sheet | Group) =>
  !!(declaration.table || showing.table);

/** Whether another element shows the same key, and says something else of it. */
const isContested = ({ identity: { key, label } }: Resolved, all: readonly Resolved[]) =>
  all.some(
    ({ identity: other, declaration }) =>
      declaration.page &&
      other.key === key &&
      !isSame([other.label.name, other.label.looks], [label.name, label.looks]),
  );

/** A fighter's number follows from the counts on the page, even where it is one that they have had before. */
function isRenumbered({ state: { character, published, origin }, said }: Sheet, isCounted: boolean): boolean {
  const [was, now] = [unquote(published.name ?? ''), unquote(said.name ?? '')];
  const hasNumber = isCounted || origin === 'counted' || was === `${now} 1`;
  return hasNumber && was === character.name && was !== now && withoutNumber(was) === withoutNumber(now);
}

/** The attributes that the page itself has changed since it had the `earlier` markup. The library edits nothing. */
function editedSince(
  { declaration: { library } }: Resolved,
  shown: Sheet | Group,
  earlier: Attributes,
): string[] {
  return changedSince(shown, library.complete(earlier)).filter(
    (name) => shown.markup[name] !== earlier[name],
  );
}

/** An author has edited the attributes with a value that this page, which is known, has never had. */
function authorsEdit(now: Resolved, shown: Sheet | Group): GestureEdit {
  const edit: GestureEdit = { gesture: new Gesture(), role: 'upkeep' };
  const { identity, declaration } = now;
  const { key, markup, state } = shown;
  if (!identity.page?.editable || declaration.library.isMissing) return edit;
  if (shown instanceof Sheet && isRenumbered(shown, now.shown.length > 1))
    applyMarkup(edit.gesture, shown, ['name']);
  const revisions = revisionsOf(identity, key);
  const last = revisions?.shown.at(-1);
  if (!revisions || !last || hasRevision(revisions, markup) || isReference(markup, revisions)) return edit;
  const changes = [
    changedSince(shown, state.published),
    ...revisions.shown.map((each) => editedSince(now, shown, each)),
  ];
  const names = changes.at(-1)!.filter((name) => changes.every((each) => each.includes(name)));
  const id = digest([identity.page.key, key, digestOf(last), digestOf(markup)]);
  const said = declaration.library.complete(last);
  // A list is edited item by item, which is no answer to an offer of its other items, such as the library's new gear.
  const offered = changedSince(shown, state.published, said).filter(
    (name) => LISTS.some((list) => list === name) && !isDeclined(identity, { key, said }, name),
  );
  const isChanged = applyMarkup(edit.gesture, shown, names, said, offered);
  return isChanged ? { ...edit, role: 'write', id } : edit;
}

/**
 * Takes back the last setting of any of some attributes, so that a field which passes through 1 on its way to 10 costs
 * the sheet nothing. It gives the attributes that then have to be set again.
 */
function rewind(gesture: Gesture, sheet: Sheet, names: readonly string[], now: Resolved): string[] {
  // A refused value takes nothing back, but for its own first digits: the 2 that was typed on the way to 25.
  const typedOn = now.problems.flatMap(({ attribute, value }) =>
    /^\d+$/.test(value) && value.startsWith(sheet.markup[attribute] ?? '') ? attribute : [],
  );
  const erased = [...typedOn, ...(now.declaration.emptied ?? [])];
  const last = lastSetting(sheet, [...names, ...erased]);
  if (!last) return [];
  gesture.rewind(sheet, last.before, () => sheet.changes.takeBack(last.id, { isRewind: true }));
  return changedSince(sheet, last.before.published).filter(
    (name) => last.names.includes(name) && !erased.includes(name),
  );
}

/** A script has the last word, even where it sets an attribute again that the reader has changed. */
function scriptsEdit(now: Resolved, shown: Sheet | Group, before: Resolved, was: Sheet | Group): GestureEdit {
  const gesture = new Gesture();
  const { writes } = now.declaration;
  const isRead = (name: string) => !now.unread.includes(name);
  const names = Object.keys(writes).filter(
    (name) => writes[name] !== before.declaration.writes[name] && isRead(name),
  );
  let replaces = false;
  if (shown instanceof Sheet && was instanceof Sheet && !isAt(was, shown)) {
    // What was played before there was anywhere to keep it outranks what is kept.
    replaces = gesture.act(shown, { type: 'replace', character: withoutUids(was.character) }).kept;
  } else {
    names.push(...editedSince(now, shown, was.markup).filter(isRead));
    if (shown instanceof Sheet) names.push(...rewind(gesture, shown, names, now));
  }
  const changes = applyMarkup(gesture, shown, [...new Set(names)]);
  return { gesture, role: replaces || changes ? 'write' : 'upkeep' };
}

/** What follows from an element's being new, or saying something else than `before`. Merely reading a page is no edit. */
export function editsOf(now: Resolved, before: Resolved | undefined, all: readonly Resolved[]): PageEdit[] {
  const edits = now.shown.flatMap((shown, index) => {
    const was = before?.shown[index];
    if (isWindow(now, shown)) return [];
    if (before && was?.isPlayed && !isWindow(before, was)) {
      const changesLog = shown instanceof Sheet && before.identity.log !== now.identity.log;
      if (changesLog || isAt(was, shown)) return scriptsEdit(now, shown, before, was);
    }
    const isNew = !was || !isAt(was, shown);
    return isNew && shown.isPlayed && !shown.readonly && !isContested(now, all)
      ? authorsEdit(now, shown)
      : [];
  });
  return edits.filter(({ gesture }) => !gesture.isEmpty);
}

/**
 * Whether a change in a scene's cast is meant. Someone who is missing has not always gone: the page may be an older
 * one, and a script may still be filling it. They have if a script took them out, or the author has put in another.
 */
export function trustsCast(scene: Group, { identity: { page } }: Resolved, before?: Resolved): boolean {
  const earlier = before?.scene && isAt(before.scene, scene) ? before.scene.named : undefined;
  if (earlier && isSame([...earlier.keys()], [...scene.named.keys()])) return false;
  const isLatest = !!earlier || (!!page?.editable && page.where.url === scene.state.where?.url);
  const { dropped, hasNewcomers } = scene.castChanges;
  return (scene.named.size > 0 && dropped.every((id) => earlier?.has(id))) || (isLatest && hasNewcomers);
}

/** The page's values that would change a played sheet or scene, and that the reader has not turned down. */
export function offersOf(resolved: Resolved) {
  const { identity } = resolved;
  const { library } = resolved.declaration;
  if (library.isMissing) return [];
  const isComplete =
    library.hasCharacter || [resolved, resolved.group[0]!].some((each) => each.declaration.isComplete);
  return resolved.shown.flatMap((shown) => {
    if (!shown.isPlayed || shown.readonly || isWindow(resolved, shown)) return [];
    const { said, markup, state } = shown;
    const revisions = revisionsOf(identity, shown.key);
    // What is left out has been taken away only if the description is complete, or this page used to say it.
    const isStated = (name: string) =>
      name in said ||
      isComplete ||
      (!isReference(markup, revisions) && !!revisions?.shown.some((each) => name in each));
    const names = changedSince(shown, state.published).filter(
      (name) => isStated(name) && !resolved.unread.includes(name) && !isDeclined(identity, shown, name),
    );
    const accept = (gesture: Gesture) => applyMarkup(gesture, shown, names, state.published);
    const change = names.length > 0 && revisions?.declined !== digestOf(said) && accept(new Gesture());
    return change ? { ...change, identity, shown, names, accept } : [];
  });
}

export type Offer = ReturnType<typeof offersOf>[number];
