import { isSame } from './json.js';
import type { Character } from './rulesets.js';

interface Item {
  uid?: string;
}

type Field = 'armor' | 'injuries';

/** The character with its armor and its injuries each changed. */
function withLists<C extends Character>(character: C, change: (items: Item[], field: Field) => Item[]): C {
  return {
    ...character,
    armor: change(character.armor, 'armor'),
    ...('injuries' in character && { injuries: change(character.injuries, 'injuries') }),
  };
}

const itemsOf = (character: Character, field: Field): Item[] =>
  field === 'armor' ? character.armor : 'injuries' in character ? character.injuries : [];

function withoutUid(item: Item): Item {
  const { uid, ...rest } = item;
  return rest;
}

/** Gives `prefix.0`, `prefix.1`, … to each piece and injury that has no uid, passing over any that is in use. */
export function withUids<C extends Character>(character: C, prefix: string): C {
  const all = [...character.armor, ...itemsOf(character, 'injuries')];
  if (all.every(({ uid }) => uid)) return character;
  const used = new Set(all.map(({ uid }) => uid));
  let count = 0;
  const next = () => {
    while (used.has(`${prefix}.${count}`)) count++;
    return `${prefix}.${count++}`;
  };
  return withLists(character, (items) => items.map((item) => (item.uid ? item : { ...item, uid: next() })));
}

export const withoutUids = <C extends Character>(character: C) =>
  withLists(character, (items) => items.map(withoutUid));

/** After an edit, each piece or injury that is as it was has the uid that it had. */
export function keepUids(before: Character, after: Character): Character {
  return withLists(after, (items, field) => {
    const old = itemsOf(before, field);
    if (isSame(old.map(withoutUid), items.map(withoutUid))) return old;
    const free = old.filter(({ uid }) => uid && !items.some((item) => item.uid === uid));
    return items.map((item) => {
      const at = free.findIndex((each) => isSame(withoutUid(each), item));
      return at < 0 ? item : free.splice(at, 1)[0]!;
    });
  });
}
