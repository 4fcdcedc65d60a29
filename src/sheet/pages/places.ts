// Which element on a page is which, from one visit to the next.
import { characterAttributes, ruleAttributes } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { unquote } from '../../notation/typed.js';
import { isSame } from '../../rules/json.js';
import type { Place } from '../../log/page-model.js';
import { digest } from '../../rules/digest.js';

/** What an element goes by. */
export type Label = Omit<Place, 'of' | 'gone'>;

export const plainly = (text: string) => unquote(text).toLowerCase().replace(/\s+/g, ' ');

let telling: string[] | undefined;

/** What tells namesakes apart. Rules do not, as a scene may hand them down. */
export function looksOf(attributes: Attributes): string[] {
  telling ??= characterAttributes().filter((name) => name !== 'name' && !ruleAttributes().includes(name));
  return telling.flatMap((name) =>
    attributes[name] ? digest([name, plainly(attributes[name])]).slice(-6) : [],
  );
}

/** Whether an element can be the one that had a place. It may have gained a key, an id or a name, but not changed one. */
export function couldBe(label: Label, place: Label): boolean {
  if (place.storageKey) return place.storageKey === label.storageKey;
  return place.id ? place.id === label.id : place.name === label.name;
}

const likeness = (a: Label, b: Label) => a.looks.filter((look) => b.looks.includes(look)).length;

/**
 * Finds the place of each label, which are in the page's order. Attributes come first, and position counts only among
 * equals. Those who have changed are matched only if no namesake has come or gone: a wrong guess would give one
 * character another's wounds, where no guess leaves the sheet to be offered back.
 */
export function matchPlaces(labels: readonly Label[], places: readonly Place[]): Map<Label, Place> {
  const matches = new Map<Label, Place>();
  const free = new Set(places.toSorted((a, b) => Number(!!a.gone) - Number(!!b.gone)));
  const take = (label: Label, place: Place) => free.delete(place) && matches.set(label, place);
  const unmatched = () => labels.filter((label) => !matches.has(label));
  const pass = (fits: (label: Label, place: Place) => unknown) => {
    for (const label of unmatched()) {
      const place = [...free].find((each) => couldBe(label, each) && fits(label, each));
      if (place) take(label, place);
    }
  };
  pass((_, place) => place.storageKey);
  pass((_, place) => place.id);
  pass((label, place) => isSame(label.looks, place.looks));

  for (const name of new Set(unmatched().map((label) => label.name))) {
    const namesakes = (among: Iterable<Place>) =>
      [...among].filter((place) => couldBe({ name, looks: [] }, place));
    const anyStayed = namesakes(places).some(({ gone }) => !gone);
    const left = namesakes(free).filter(({ gone }) => !gone || !anyStayed);
    const changed = unmatched().filter((label) => label.name === name);
    if (left.length !== changed.length) continue;
    const pairs = changed.flatMap((label) =>
      left.map((place) => ({ label, place, likeness: likeness(label, place) })),
    );
    for (const { label, place } of pairs.sort((a, b) => b.likeness - a.likeness))
      if (!matches.has(label)) take(label, place);
  }
  return matches;
}
