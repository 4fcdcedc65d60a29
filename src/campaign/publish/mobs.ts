// A played scene lists Guard 1 to Guard 6 one by one. A campaign holds them as one foe with a count.
import type { Attributes } from '../../notation/notation.js';
import { SCENE, type Outline } from '../../notation/outline.js';
import { isSame } from '../../rules/json.js';

/** Armor as a sheet writes it, without the wear that ends a piece's brackets. */
export const unworn = (armor = '') => armor.replace(/ \(worn [^()]*\)|, worn [^()]*(?=\))/g, '');

const FIRST = / 1$/;

const withoutOwn = ({ name, injuries, armor, 'storage-key': key, ...shared }: Attributes) => ({
  ...shared,
  armor: unworn(armor),
});

function isCopy(first: Attributes, other: Attributes, number: number): boolean {
  const key = first['storage-key'];
  return (
    other.name === first.name?.replace(FIRST, ` ${number}`) &&
    other['storage-key'] === (key && `${key}/${number}`) &&
    isSame(withoutOwn(first), withoutOwn(other))
  );
}

/** Each run of numbered copies, and everyone else in a run of their own. */
function runsOf(monitors: Outline[], keepsInjuries: boolean): [Outline, ...Outline[]][] {
  const runs: [Outline, ...Outline[]][] = [];
  for (const monitor of monitors) {
    const run = runs.at(-1);
    const { name = '', count } = run?.[0].attributes ?? {};
    const harmOf = ({ attributes }: Outline) => keepsInjuries && [attributes.injuries, attributes.armor];
    if (
      run &&
      FIRST.test(name) &&
      !count &&
      isSame(harmOf(run[0]), harmOf(monitor)) &&
      isCopy(run[0].attributes, monitor.attributes, run.length + 1)
    )
      run.push(monitor);
    else runs.push([monitor]);
  }
  return runs;
}

/** If it `keepsInjuries`, those who are hurt differently stay apart. */
export function withMobs(
  outlines: Outline[],
  { keepsInjuries = false } = {},
): { outlines: Outline[]; notes: string[] } {
  const notes: string[] = [];
  const fold = ([first, ...copies]: [Outline, ...Outline[]]): Outline => {
    if (!copies.length) return first;
    const { name = '', injuries, armor } = first.attributes;
    const attributes: Attributes = {
      ...first.attributes,
      name: name.replace(FIRST, ''),
      count: String(copies.length + 1),
    };
    const differ = copies.some((copy) => copy.attributes.injuries !== injuries);
    if (differ) delete attributes.injuries;
    if (copies.some((copy) => copy.attributes.armor !== armor)) attributes.armor = unworn(armor);
    const all = `${name} to ${copies.at(-1)?.attributes.name ?? ''}`;
    notes.push(`${all} are taken as one foe with a count${differ ? ', without their injuries' : ''}.`);
    return { ...first, attributes };
  };
  const folded = outlines.map((outline) =>
    outline.tag === SCENE
      ? { ...outline, children: runsOf(outline.children, keepsInjuries).map(fold) }
      : outline,
  );
  return { outlines: folded, notes };
}
