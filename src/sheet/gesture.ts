import { isSame } from '../rules/json.js';
import type { RollOptions } from '../rules/cup.js';
import { resolveAction, type RolledAction } from '../rules/effects.js';
import { RulesError } from '../rules/errors.js';
import type { Action, Character } from '../rules/rulesets.js';
import { applyOp, type Model } from '../log/fold.js';
import type { Log } from '../log/log.js';
import { sceneAmong, type Entry, type Key, type Kind } from '../log/records.js';
import { listsSetBy } from './merge-lists.js';
import { keepSecrets } from './secrets.js';
import { type OpOf, type StateOf, modelOf } from '../log/models.js';
import type { Address } from '../log/address.js';

/** A sheet or scene, which may be shown before the log has it. */
interface Touched<K extends Kind> extends Address<K> {
  readonly state: StateOf<K>;
  /** Adds whatever the log must hold before a change to it. */
  prepare(upkeep: Gesture): void;
}

type TouchedSheet = Touched<'sheet'> & { readonly character: Character };

/** Gathers all that one gesture does into one entry. Nothing is written until `commit`, so an error changes nothing. */
export class Gesture {
  readonly #parts = new Map<Log, Map<Key, unknown[]>>();
  readonly #touched = new Set<Touched<Kind>>();
  readonly #characters = new Map<Key, Character>();
  /** The sheets whose last change is taken back first, each with its state before that. */
  readonly #rewound = new Map<Key, { state: StateOf<'sheet'>; takeBack: () => void }>();

  get isEmpty(): boolean {
    return !this.#parts.size && !this.#rewound.size;
  }

  /** Begins by taking back a sheet's last change, so that the rest acts on the `state` that it had before. */
  rewind(sheet: TouchedSheet, state: StateOf<'sheet'>, takeBack: () => void): void {
    this.#rewound.set(sheet.key, { state, takeBack });
    this.#characters.set(sheet.key, state.character);
    this.#touched.add(sheet);
  }

  add<K extends Kind>(to: Address<K> | Touched<K>, op: OpOf<K>): void {
    const parts = this.#parts.get(to.log) ?? new Map<Key, unknown[]>();
    this.#parts.set(to.log, parts.set(to.key, [...(parts.get(to.key) ?? []), op]));
    if ('prepare' in to) this.#touched.add(to);
  }

  has({ log, key }: Address): boolean {
    return !!this.#parts.get(log)?.has(key);
  }

  /** Has the log take a sheet or scene as it stands, if it lacks it. */
  touch(touched: Touched<Kind>): void {
    this.#touched.add(touched);
  }

  /** Starts a new sheet, which the rest of the gesture can act on. */
  start(address: Address<'sheet'>, state: StateOf<'sheet'>): void {
    this.add(address, { type: 'start', state });
    this.#characters.set(address.key, state.character);
  }

  /** A sheet's character, with what this gesture has done to it so far. */
  characterOf(sheet: TouchedSheet): Character {
    return this.#characters.get(sheet.key) ?? sheet.character;
  }

  /** Rolls an action out. One that changes nothing is left out, unless it is a blow or a roll. */
  act(sheet: TouchedSheet, action: Action, options?: RollOptions) {
    return this.record(sheet, action, resolveAction(this.characterOf(sheet), action, options));
  }

  /** The same for an action that has been rolled out already. */
  record(sheet: TouchedSheet, action: Action, resolved: RolledAction) {
    const before = this.characterOf(sheet);
    const { character, effects, roll, dice } = resolved;
    const kept = action.type === 'hit' || roll.length > 0 || !isSame(character, before);
    if (kept) {
      this.#characters.set(sheet.key, character);
      const asked = !isSame(effects, [action]) && { action };
      const was = listsSetBy(effects, before);
      this.add(sheet, {
        type: 'act',
        effects,
        ...(roll.length > 0 && { roll, dice }),
        ...asked,
        ...(was && { was }),
      });
    }
    return { ...resolved, kept };
  }

  /** The state in which it would leave each sheet and scene. */
  preview(): (Address & { state: unknown })[] {
    return [...this.#touched].map(({ log, key, state: before }) => {
      const model: Model<unknown, unknown, unknown> = modelOf(key);
      const state = (this.#parts.get(log)?.get(key) ?? []).reduce<unknown>(
        (state, op) => {
          const outcome = applyOp(model, state, op, { id: 'preview' });
          return typeof outcome === 'object' ? outcome.state : state;
        },
        this.#rewound.get(key)?.state ?? before,
      );
      return { log, key, state };
    });
  }

  /** Writes the entry, if there is anything in it, and gives its id. `id` is for one that others may make too. */
  commit(role: Entry['role'], id?: string): string | undefined {
    if ([...this.#parts.keys()].some(({ readonly }) => readonly)) throw new RulesError('watching', '');
    for (const { takeBack } of this.#rewound.values()) takeBack();
    if (role !== 'upkeep') {
      const upkeep = new Gesture();
      for (const touched of this.#touched) touched.prepare(upkeep);
      upkeep.commit('upkeep');
    }
    keepSecrets(this.#parts, this.#characters);
    // A fighter can be on a table while the scene is not. Each log then gets its own parts of the one entry.
    const [first] = this.#parts.keys();
    const stamp = first?.writer.stamp(id);
    const hasScene = (parts: Map<Key, unknown>) => !!sceneAmong(parts.keys());
    const inScene = [...this.#parts.values()].some(hasScene);
    for (const [log, parts] of this.#parts)
      log.write({ role, parts, ...(inScene && !hasScene(parts) && { inScene }) }, stamp);
    return stamp?.id;
  }
}
