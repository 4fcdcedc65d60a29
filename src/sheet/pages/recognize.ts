// Which element on a page is which, from one visit to the next.
import { characterAttributes, ruleAttributes } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { unquote } from '../../notation/typed.js';
import { isSame } from '../../rules/json.js';
import type { KnownElement } from '../../log/page-model.js';
import { digest } from '../../rules/digest.js';

/** What an element goes by: its `storage-key`, id and name, and a digest of each other attribute, stored as `looks`. */
export type Label = Omit<KnownElement, 'of' | 'gone'>;

export const plainly = (text: string) => unquote(text).toLowerCase().replace(/\s+/g, ' ');

let telling: string[] | undefined;

/** What tells namesakes apart. Rules do not, as a scene may hand them down. */
export function digestAttributes(attributes: Attributes): string[] {
  telling ??= characterAttributes().filter((name) => name !== 'name' && !ruleAttributes().includes(name));
  return telling.flatMap((name) =>
    attributes[name] ? digest([name, plainly(attributes[name])]).slice(-6) : [],
  );
}

/** Whether an element can be one that is known. It may have gained a key, an id or a name, but not changed one. */
export function couldBe(label: Label, known: Label): boolean {
  if (known.storageKey) return known.storageKey === label.storageKey;
  return known.id ? known.id === label.id : known.name === label.name;
}

const likeness = (a: Label, b: Label) => a.looks.filter((each) => b.looks.includes(each)).length;

/**
 * Finds the known element for each label. They are in the page's order. Attributes come first, and position counts only among
 * equals. Those who have changed are matched only if no namesake has come or gone: a wrong guess would give one
 * character another's wounds, where no guess leaves the sheet to be offered back.
 */
export function recognize(labels: readonly Label[], all: readonly KnownElement[]): Map<Label, KnownElement> {
  const matches = new Map<Label, KnownElement>();
  const free = new Set(all.toSorted((a, b) => Number(!!a.gone) - Number(!!b.gone)));
  const take = (label: Label, known: KnownElement) => free.delete(known) && matches.set(label, known);
  const unmatched = () => labels.filter((label) => !matches.has(label));
  const pass = (fits: (label: Label, known: KnownElement) => unknown) => {
    for (const label of unmatched()) {
      const known = [...free].find((each) => couldBe(label, each) && fits(label, each));
      if (known) take(label, known);
    }
  };
  pass((_, known) => known.storageKey);
  pass((_, known) => known.id);
  pass((label, known) => isSame(label.looks, known.looks));

  for (const name of new Set(unmatched().map((label) => label.name))) {
    const namesakes = (among: Iterable<KnownElement>) =>
      [...among].filter((known) => couldBe({ name, looks: [] }, known));
    const anyStayed = namesakes(all).some(({ gone }) => !gone);
    const left = namesakes(free).filter(({ gone }) => !gone || !anyStayed);
    const changed = unmatched().filter((label) => label.name === name);
    if (left.length !== changed.length) continue;
    const pairs = changed.flatMap((label) =>
      left.map((known) => ({ label, known, likeness: likeness(label, known) })),
    );
    for (const { label, known } of pairs.sort((a, b) => b.likeness - a.likeness))
      if (!matches.has(label)) take(label, known);
  }
  return matches;
}
