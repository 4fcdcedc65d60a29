// The parts that a recap's sentences are made of.
import { dealtIn, placesIn, turnedIn } from '../../sheet/blows.js';
import type { AnyStep } from '../../sheet/steps.js';
import { limbOf, type Location } from '../../rules/heavy-gear/catalog.js';
import type { DamageKind } from '../../rules/ruleset.js';
import { nameOf } from '../../ui/text/names.js';
import { word, isolated } from '../../ui/text/words.js';

const and = new Intl.ListFormat('en');
const byNumber = new Intl.Collator('en', { numeric: true });

export const listed = (items: readonly string[]) => and.format(items);

export const ofCode = <Code extends AnyStep['code']>(steps: readonly AnyStep[], ...codes: Code[]) =>
  steps.filter((step): step is AnyStep & { code: Code } => codes.some((code) => code === step.code));

/** Each name once. Three or more of one mob share theirs: "Guard 1, 2, and 4". */
export function listNames(names: readonly string[]): string {
  const all = [...new Set(names)].map((name) => nameOf({ name }));
  const mobs = [...Map.groupBy(all, (name) => /^(.+ )\d+$/.exec(name)?.[1] ?? name)];
  const sorted = mobs.flatMap(([, mob]) => mob.sort(byNumber.compare));
  const [only, another] = mobs;
  if (!only || another || all.length < 3) return listed(sorted.map(isolated));
  return only[0] + listed(sorted.map((name) => name.slice(only[0].length)));
}

export const placesOf = (steps: readonly AnyStep[]) =>
  listed(placesIn(steps).flatMap((place) => (place === 'anywhere' ? [] : word(place))));

/** "3 wounds", "2 bruises", for each kind that there is any of. */
export const counts = (amountOf: (kind: DamageKind) => number) =>
  (['wound', 'bruise'] as const).flatMap((kind) => {
    const amount = amountOf(kind);
    return amount ? word(`count-${kind}`, { amount }) : [];
  });

/** "a deep wound", "2 light bruises", or nothing for none. */
export const injuriesOf = (kind: DamageKind, severity: string, amount: number) =>
  amount > 0 ? word(amount > 1 ? `recap-injuries-${kind}` : 'recap-injury', { kind, severity, amount }) : '';

export const injuries = (steps: readonly { kind: DamageKind; severity: string }[]) =>
  [...Map.groupBy(steps, ({ kind, severity }) => `${severity} ${kind}`).values()].map((alike) => {
    const { kind, severity } = alike[0]!;
    return injuriesOf(kind, severity, alike.length);
  });

/** Each limb once, as it ends up. A hand or a foot goes with its limb. */
function limbsIn(steps: readonly AnyStep[]): string {
  const all = ofCode(steps, 'limb-impaired', 'limb-lost', 'limb-useless');
  const last = new Map(all.map((step) => [step.location, step]));
  const told = [...last.values()].filter(({ location }) => {
    const limb = limbOf(location as Location);
    return limb === location || !last.has(limb);
  });
  const [only, another] = told;
  const places = placesIn(steps);
  if (only && !another && places.length === 1 && places[0] === only.location)
    return word(`recap-${only.code}-it`);
  return listed(
    [...Map.groupBy(told, ({ code }) => code)].map(([code, alike]) =>
      word(`recap-${code}`, { places: listed(alike.map(({ location }) => word(location))) }),
    ),
  );
}

/** What some steps dealt, and what followed for the body: "7 bruises to the left leg, impairing it". */
export function harmIn(steps: readonly AnyStep[], withPlaces = false): string {
  const dealt = listed([...counts((kind) => dealtIn(steps, kind)), ...injuries(ofCode(steps, 'injured'))]);
  if (!dealt) return '';
  const places = withPlaces && placesOf(steps);
  const placed = places ? word('recap-to', { harm: dealt, places }) : dealt;
  const amount = turnedIn(steps);
  const harm = amount ? word('recap-turned', { harm: placed, amount }) : placed;
  const limbs = statusIn(steps) === 'dead' ? '' : limbsIn(steps);
  return limbs ? `${harm}, ${limbs}` : harm;
}

/** How some steps left someone, if that changed. */
export const statusIn = (steps: readonly AnyStep[]) => ofCode(steps, 'status').at(-1)?.status;
