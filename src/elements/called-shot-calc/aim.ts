import { nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { plannerOf } from '../../rules/planning/planners.js';
import { label, language } from '../../ui/text/words.js';
import { injuryFigure } from '../../ui/parts/condition.js';
import { selectField } from '../../ui/parts/fields.js';
import type { AttackDraft } from './draft.js';
import { VIEWS } from './views.js';
import { t } from './english.js';

const OBJECT = 'object-';

/** Aims at a location, at an object of a size, or at nothing in particular. */
function aimAt(draft: AttackDraft, id: string): void {
  const { locations, objects } = plannerOf(draft.matchup.target);
  draft.choose({
    location: locations.find((location) => location === id),
    object: objects.find((size) => OBJECT + size === id),
  });
}

/** The target's figure. A tap aims at a part, and a second tap stops aiming at it. */
export function aimFigure(draft: AttackDraft, locked = false) {
  const target = draft.fighters.target.character;
  const picked = draft.changes.location;
  const isFixed = locked || draft.isBlast;
  const pick = (location: string) => aimAt(draft, location === picked ? '' : location);
  return guard([draft, target, picked, isFixed, language()], () =>
    injuryFigure(target, { picked, pick: isFixed ? undefined : pick }),
  );
}

/** A blast is aimed at no part of anyone. */
export function aimField(draft: AttackDraft) {
  if (draft.isBlast && !draft.changes.location) return nothing;
  const { ruleset } = draft.fighters.target.character;
  const { location = '', object } = draft.changes;
  const value = object ? OBJECT + object : location;
  const { locations, objects } = plannerOf({ ruleset });
  return guard([draft, ruleset, value, language()], () =>
    selectField({
      name: 'location',
      label: t('aim-at'),
      value,
      options: [['', label(VIEWS[ruleset].unaimed)], ...locations, ...objects.map((size) => OBJECT + size)],
      change: (id) => aimAt(draft, id),
    }),
  );
}
