// Ambush by and Force, for a scene and for a campaign's list.
import { nothing } from 'lit';
import { FORCES, type Fight, type Force } from '../../rules/fight/index.js';
import { ambushersIn, ambushIn } from '../../rules/fight/sides.js';
import { selectField } from '../../ui/parts/fields.js';
import { t } from '../english.js';

/** It is there only before a fight that has sides. */
export function ambushField(fight: Fight, change: (side?: string) => unknown) {
  const sides = fight.round ? [] : ambushersIn(fight.fighters);
  if (!sides.length) return nothing;
  return selectField({
    name: 'ambush',
    label: t('ambush'),
    value: ambushIn(fight) ?? '',
    options: [['', t('none')], ...sides.map((side) => [side, side] as const)],
    change: (side) => change(side || undefined),
  });
}

export const forceField = ({ force }: Fight, change: (force: Force) => unknown) =>
  selectField({
    name: 'force',
    label: t('force'),
    value: force,
    options: FORCES,
    change: (chosen) => change(chosen as Force),
  });
