import { isSame } from '../rules/json.js';
import type { RollOptions } from '../rules/cup.js';
import { resolveAction } from '../rules/effects.js';
import { RulesError } from '../rules/errors.js';
import type { Action, Character } from '../rules/rulesets.js';
import type { Log } from './log/log.js';
import { sceneAmong, type Entry, type Key, type Kind } from './log/records.js';
import type { OpOf } from './models.js';

/** One thing, in the log that keeps it. */
export interface Address<K extends Kind = Kind> {
  readonly log: Log;
  readonly key: Key<K>;
}

export const isAt = (a: Address, b: Address) => a.log === b.log && a.key === b.key;

/** A sheet or scene that can be shown before the log has it. */
export interface Playable<K extends Kind> extends Address<K> {
  /** Adds whatever the log must hold before a change to it. */
  prepare(upkeep: Gesture): void;
}

type PlayableSheet = Playable<'sheet'> & { readonly character: Character };

/** Gathers all that one gesture does into one entry. Nothing is written until `commit`, so an error changes nothing. */
export class Gesture {
  readonly #parts = new Map<Log, Map<Key, unknown[]>>();
  readonly #touched = new Set<Playable<Kind>>();
  readonly #characters = new Map<PlayableSheet, Character>();

  get isEmpty(): boolean {
    return !this.#parts.size;
  }

  add<K extends Kind>(to: Address<K> | Playable<K>, op: OpOf<K>): void {
    const parts = this.#parts.get(to.log) ?? new Map<Key, unknown[]>();
    this.#parts.set(to.log, parts.set(to.key, [...(parts.get(to.key) ?? []), op]));
    if ('prepare' in to) this.#touched.add(to);
  }

  /** A sheet's character, with what this gesture has done to it so far. */
  characterOf(sheet: PlayableSheet): Character {
    return this.#characters.get(sheet) ?? sheet.character;
  }

  /** Rolls an action out. One that changes nothing is left out, unless it is a blow or a roll. */
  act(sheet: PlayableSheet, action: Action, options?: RollOptions) {
    const before = this.characterOf(sheet);
    const resolved = resolveAction(before, action, options);
    const { character, effects, roll, dice } = resolved;
    const kept = action.type === 'hit' || roll.length > 0 || !isSame(character, before);
    if (kept) {
      this.#characters.set(sheet, character);
      const asked = !isSame(effects, [action]) && { action };
      this.add(sheet, { type: 'act', effects, ...(roll.length > 0 && { roll, dice }), ...asked });
    }
    return { ...resolved, kept };
  }

  /** Writes the entry, if there is anything in it. `id` is for one that others may make too. */
  commit(role: Entry['role'], id?: string): void {
    if ([...this.#parts.keys()].some(({ readonly }) => readonly)) throw new RulesError('watching', '');
    if (role !== 'upkeep') {
      const upkeep = new Gesture();
      for (const touched of this.#touched) touched.prepare(upkeep);
      upkeep.commit('upkeep');
    }
    // A fighter can be on a table while the scene is not. Each log then gets its own parts of the one entry.
    const [first] = this.#parts.keys();
    const stamp = first?.writer.stamp(id);
    const hasScene = (parts: Map<Key, unknown>) => !!sceneAmong(parts.keys());
    const inScene = [...this.#parts.values()].some(hasScene);
    for (const [log, parts] of this.#parts)
      log.write({ role, parts, ...(inScene && !hasScene(parts) && { inScene }) }, stamp);
  }
}
