// What a scene's own markup says, and what is wrong with it.
import type { Resolved, Declaration, LibraryEntry } from '../../sheet/pages/declaration.js';
import { fromAttributes, type Problem } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { RulesError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import { Setting } from '../../elements/base/settings.js';
import { readForce } from '../../notation/force.js';
import type { Force } from '../../rules/fight/fight.js';

export const forceSetting = new Setting<Force>((text) => {
  const force = readForce(text);
  if (force instanceof RulesError) throw force;
  return force;
}, 'as-listed');

type Given = Pick<Declaration, 'attributes' | 'library'>;

/** A scene's name and rules. Every monitor in it asks for them, so they are read once for each change. */
export class Rules {
  #read?: {
    given: Attributes;
    library: LibraryEntry;
    problems: Problem[];
    plain: Attributes;
    flagged: Map<string, Attributes>;
  };

  /** Those that can be read, with the `settings` that are not `false`. It is the same object until they change. */
  of(given: Given, settings: Record<string, string | boolean> = {}): Attributes {
    const { plain, flagged } = this.#reading(given);
    const on = Object.entries(settings).flatMap(([name, value]) =>
      value ? [[name, String(value)] as const] : [],
    );
    const all = flagged.get(on.join()) ?? { ...plain, ...Object.fromEntries(on) };
    flagged.set(on.join(), all);
    return all;
  }

  problemsIn(given: Given): Problem[] {
    return this.#reading(given).problems;
  }

  #reading({ attributes: given, library }: Given) {
    if (this.#read?.given === given && this.#read.library === library) return this.#read;
    const { name, ...rules } = library.complete(given);
    const { problems } = fromAttributes(rules);
    // A rule set that cannot be read is handed down too, so that no sheet takes it for the default.
    const isRead = (each: string) =>
      each === 'ruleset' || !problems.some(({ attribute }) => attribute === each);
    const plain = Object.fromEntries(Object.entries(given).filter(([each]) => isRead(each)));
    return (this.#read = { given, library, problems, plain, flagged: new Map<string, Attributes>() });
  }
}

export function crowdProblems({ scene, group: [, ...monitors] }: Resolved): Problem[] {
  const added = scene?.state.members.filter(({ id }) => !scene.named.has(id)) ?? [];
  const count = monitors.reduce((sum, { declaration }) => sum + declaration.count, added.length);
  const error = new RulesError('too-many-elements', '', { max: LIMITS.elements });
  return count > LIMITS.elements ? [{ attribute: 'count', value: String(count), error }] : [];
}
