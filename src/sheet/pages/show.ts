// The sheets and the scene that elements show: where each is played, and what it starts as.
import {
  characterAttributes,
  fromAttributes,
  readField,
  ruleAttributes,
  type Problem,
} from '../../notation/character.js';
import { numberedNames } from '../../notation/count.js';
import type { Attributes } from '../../notation/notation.js';
import { unquote } from '../../notation/typed.js';
import { RulesError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import type { Log } from '../../log/log.js';
import { isKey, nameOf, type Key } from '../../log/records.js';
import type { PageStore, Showing } from '../playable.js';
import { Sheet } from '../sheet.js';
import { namesakeIn } from '../party.js';
import { logWith, secretsOf } from '../secrets.js';
import type { Declaration, Resolved } from './declaration.js';
import type { Identified } from './identify.js';
import { isUsed, keyInCount, locate, type Shown } from '../../log/links.js';
import { revisionsOf } from './revisions.js';
import type { Address } from '../../log/address.js';
import type { Site } from '../../storage/site.js';

/** This browser's logs, and the store of the page that shows them. */
export interface Surroundings {
  site: Site;
  store: PageStore;
}

/** A lone monitor with no `storage-key` names someone by name. If a table's party has just one of that name, it is them. */
function namesakeOn<K extends Shown>(
  table: Log,
  { storageKey, count, attributes }: Declaration,
  key: Key<K>,
) {
  const isByName = !storageKey && count === 1 && isKey(key, 'sheet');
  return isByName ? (namesakeIn(table, attributes.name ?? '') as Key<K> | undefined) : undefined;
}

/**
 * The log of someone in a scene that is on a table. `kept` is the one of that table's two that has them, if either does.
 * What the players have not been shown is in the owner's log.
 */
function logInScene(scene: Log, isReserve: boolean, usual: Log, kept?: Log): Log {
  const isUnshown = !!scene.shared;
  if (isUnshown) return kept ?? scene;
  if (isReserve && scene.secrets) return kept ?? scene.secrets;
  // Anyone else in a scene that the players have is shared, or missing.
  return usual;
}

/**
 * Where a scene, or one of a monitor's count, is played: in this browser, where its links lead, or on a table.
 * `scene` is the one around a monitor, if that is on a table.
 */
export function locateShown<K extends Shown>(
  { declaration, identity }: Identified<K>,
  { site, store }: Surroundings,
  index = 0,
  scene?: Address<'scene'>,
) {
  const sceneTable = scene?.log;
  const { log, formerKey, page } = identity;
  const key = keyInCount(identity.key, index);
  const former = formerKey && { log, key: keyInCount(formerKey, index) };
  const start = former && isUsed(former) && !isUsed({ log, key }) ? former : { log, key };
  const { address: own, links } = locate(start, (id) => site.playedAt(id));
  // The `table` attribute means the same thing on every device, wherever this browser's links lead.
  const named = page && site.tableNamed(declaration.table);
  const at = named ? { log: named, key } : { log: sceneTable?.shared ?? sceneTable ?? own.log, key: own.key };
  const id = site.idOfTable(at.log);
  if (id && !logWith(at.log, at.key)) at.key = namesakeOn(at.log, declaration, at.key) ?? at.key;
  const kept = id ? logWith(at.log, at.key) : undefined;
  const reserves = (scene && secretsOf(scene)?.reserves) ?? [];
  const isReserve = !!declaration.reserve || reserves.some((each) => each.id === nameOf(at.key));
  const playedIn = scene ? logInScene(scene.log, isReserve, at.log, kept) : (kept ?? at.log);
  const showing = id
    ? { table: { id, own: kept ? { log: kept, key: at.key } : own } }
    : { where: page?.where };
  return {
    log: playedIn,
    key: at.key,
    showing: { ...showing, store, readonly: declaration.readonly, links },
  };
}

const readings = new WeakMap<Attributes, ReturnType<typeof fromAttributes>>();

/** A page of 250 is resolved again whenever one of them changes, so what has been read is kept. */
const read = (attributes: Attributes) =>
  readings.get(attributes) ?? readings.set(attributes, fromAttributes(attributes)).get(attributes)!;

/** The attributes that some problems are with. Without its rule set, none can be read. */
export function refusedBy(problems: readonly Problem[]): readonly string[] {
  const names = problems.map(({ attribute }) => attribute);
  return names.includes('ruleset') ? characterAttributes() : names;
}

/** The attributes that an element may have been meant to have, by its own markup, its scene's or the library. */
function unreadOf(declaration: Declaration, inScene: readonly string[] = []) {
  const { attributes, library, unread = [], emptied = [] } = declaration;
  const inherited = library.isInDoubt ? characterAttributes() : inScene;
  // The count is what numbers the name.
  const name = unread.includes('count') ? ['name'] : [];
  return [...unread, ...emptied, ...name, ...inherited.filter((each) => !attributes[each])];
}

/**
 * Whether a new sheet would be saved without something that the library was meant to give it: a character, a piece of
 * gear or any one value. Defaults alone are no reason to wait, as they are offered once they are known.
 */
function trustIn(
  { library, storageKey, attributes, saves }: Declaration,
  problems: readonly Problem[],
): Showing<'sheet'>['library'] {
  if (library.isNone || !saves) return undefined;
  const isInDoubt = library.isInDoubt
    ? storageKey || problems.length
    : problems.some(({ attribute }) => !attributes[attribute]);
  return isInDoubt ? 'in-doubt' : 'sound';
}

/** Text that cannot be read has neither published a value nor taken one away: the one before it still stands. */
function standing(attributes: Attributes, unread: readonly string[], earlier: Attributes): Attributes {
  const values = Object.keys({ ...attributes, ...earlier }).map((name) => [
    name,
    (unread.includes(name) ? earlier : attributes)[name],
  ]);
  return Object.fromEntries(values.filter(([, value]) => value)) as Attributes;
}

/** What the page last said of the sheet or scene with this key. */
const earlierMarkup = ({ identity, before }: Identified, key: Key, index = 0): Attributes => ({
  ...revisionsOf(identity, key)?.shown.at(-1),
  ...before?.shown[index]?.markup,
});

const headCount = (monitors: readonly Identified[]) =>
  monitors.reduce((sum, { declaration }) => sum + declaration.count, 0);

const nameIn = ({ declaration: { library, attributes } }: Identified) =>
  unquote(library.complete(attributes).name ?? '');

/** A mob gets the room that is left in its scene, and is numbered on from earlier mobs of its name. */
function namesInMob(mob: Identified, earlier: readonly Identified[]) {
  const [name, { count }] = [nameIn(mob), mob.declaration];
  const mobs = earlier.filter((each) => each.declaration.count > 1 && nameIn(each) === name);
  return numberedNames(
    name,
    Math.min(count, Math.max(1, LIMITS.elements - headCount(earlier))),
    headCount(mobs) + 1,
  );
}

/** What one monitor shows, or a scene and all its monitors. */
export function showGroup(
  monitors: readonly Identified<'sheet'>[],
  surroundings: Surroundings,
  head?: Identified<'scene'>,
): Resolved[] {
  const at = head && locateShown(head, surroundings);
  const onTable = at && 'table' in at.showing ? at : undefined;
  const unreadInScene = head ? unreadOf(head.declaration) : [];
  const unreadRules = unreadInScene.filter((name) => ruleAttributes().includes(name));
  const casts = monitors.map((monitor, position) => {
    const { attributes: own, library, count, out, reserve } = monitor.declaration;
    const attributes = library.complete(own);
    const names = head && count > 1 ? namesInMob(monitor, monitors.slice(0, position)) : [undefined];
    const located = names.map((_, index) => locateShown(monitor, surroundings, index, onTable));
    // An attribute that suits the rule set of a played sheet, if not the page's, has been read.
    const ruleset = located[0]!.log.state(located[0]!.key)?.character.ruleset;
    const problems = read(attributes).problems.filter(
      ({ attribute, value }) =>
        !ruleset || attribute === 'ruleset' || readField(ruleset, attribute, value) instanceof RulesError,
    );
    const unread = [...refusedBy(problems), ...unreadOf(monitor.declaration, unreadRules)];
    const named = located.map(({ showing, ...address }, index) => {
      const name = names[index] !== undefined && { name: names[index] };
      const earlier = earlierMarkup(monitor, address.key, index);
      const markup = standing({ ...own, ...(own.name && name) }, unread, earlier);
      const said = unread.length
        ? { ...library.complete(markup), ...(!own.name && name) }
        : { ...attributes, ...name };
      const { character } = read(unread.length ? { ...attributes, ...said } : attributes);
      const trust = 'table' in showing ? undefined : trustIn(monitor.declaration, problems);
      const options = {
        ...showing,
        said,
        markup,
        library: trust,
        ...(name && { origin: 'counted' as const }),
      };
      return { address, character: { ...character, ...name }, options, out, reserve };
    });
    return { ...monitor, named, problems, unread };
  });

  const { name, ...rules } = head?.declaration.attributes ?? {};
  const markup = at ? standing(rules, unreadInScene, earlierMarkup(head, at.key)) : rules;
  const said = head?.declaration.library.complete(markup);
  const page = { name: name && unquote(name), cast: casts.flatMap(({ named }) => named) };
  const Scene = head?.declaration.Scene;
  const scene = at && Scene && new Scene(at, page, { ...at.showing, said, markup });
  const group: Resolved[] = [];
  if (head && scene)
    group.push({
      declaration: head.declaration,
      identity: head.identity,
      scene,
      sheets: [],
      shown: [scene],
      problems: [],
      unread: unreadInScene,
      group,
    });
  for (const { declaration, identity, named, problems, unread } of casts) {
    const sheets = named.map(
      ({ address, character, options }) => new Sheet(address, character, { ...options, group: scene }),
    );
    group.push({ declaration, identity, scene, sheets, shown: sheets, problems, unread, group });
  }
  return group;
}
