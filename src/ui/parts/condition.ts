// A character at a glance: in words, as a badge, as a strip and as a figure.
import { html, nothing, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { harmOf, partsOut, isHurt, nearestToDropping, harmRulesOf } from '../../rules/harm.js';
import { penaltyOf, systemShockOf, tally } from '../../rules/heavy-gear/injuries.js';
import { LOCATIONS } from '../../rules/mekton/catalog.js';
import { rowAt } from '../../rules/mekton/character.js';
import {
  statusOf,
  type Character,
  type HeavyGear,
  type Mekton,
  type RulesetId,
} from '../../rules/rulesets.js';
import { number } from '../text/numbers.js';
import { label, t, word } from '../text/words.js';
import { figure, type Picking } from './figure.js';
import { icon } from './icons.js';

const limbOut = (location: string, state: unknown) => word('limb-out', { location, state });

function mektonGlance(character: Mekton.Character) {
  const limbs = partsOut(character);
  return LOCATIONS.map((location) => {
    const out = limbs.find((limb) => limb.location === location)?.out;
    if (out) return limbOut(location, out);
    const { wounds, bruises } = rowAt(character, location);
    const marks = [
      wounds && word('count-wound', { amount: wounds }),
      bruises && word('count-bruise', { amount: bruises }),
    ].filter(Boolean);
    return marks.length && `${word(location)} ${marks.join(', ')}`;
  });
}

function heavyGearGlance(character: HeavyGear.Character) {
  const shock = systemShockOf(character);
  const penalty = statusOf(character) !== 'dead' && penaltyOf(character);
  return [
    character.killed && word('killed-outright'),
    ...Object.entries(tally(character.injuries)).map(
      ([kind, count]) => count && word('shock-track', { kind, count, shock }),
    ),
    penalty && word('to-rolls', { amount: number(penalty) }),
    ...partsOut(character).map(({ location, out }) => limbOut(location, out)),
    character.knockout && word('out-cold'),
    character.knockedDown && word('knocked-down'),
    character.hold && word('held'),
  ];
}

const GLANCES: Record<RulesetId, { of(character: Character): unknown[] }> = {
  mekton: { of: mektonGlance },
  'heavy-gear': { of: heavyGearGlance },
};

/** The injuries in a few words each. It is empty for someone unhurt. */
export const glanceAt = (character: Character) =>
  GLANCES[character.ruleset].of(character).filter(Boolean).join(' · ');

/** The status. For someone who is up, it says whether they are hurt or have a limb out of use. */
export function statusBadge(character: Character) {
  const status = statusOf(character);
  const [limb, ...others] = status === 'ok' ? partsOut(character) : [];
  const state = limb ? 'maimed' : status === 'ok' && isHurt(character) ? 'hurt' : status;
  let text = label(state);
  if (others.length) text = t('limbs-out', { amount: others.length + 1 });
  else if (limb) text = t('limb-out', { location: limb.location, state: limb.out });
  // A new element for each status, whatever a page translator has made of the last one.
  return keyed(text, html`<b class="status ${state}" part="status">${icon(state)}${text}</b>`);
}

/** More boxes than this would be too thin to tell apart, so the strip is then unbroken. */
const MOST_NOTCHES = 25;

/** How near someone is to dropping: what is left of the track that is nearest to full, and then what has filled it. */
export function strip(character: Character) {
  const { track, capacity, left, wounds, bruises } = nearestToDropping(character);
  const run = (kind: string, from: number, length: number) =>
    length ? svg`<path class=${kind} d="M${from} 1h${length}" />` : nothing;
  const summary = left ? t('left-of', { track, left, capacity }) : label(statusOf(character));
  return html`<svg
    class="strip"
    part="strip"
    viewBox="0 0 ${capacity} 2"
    preserveAspectRatio="none"
    stroke-dasharray=${capacity > MOST_NOTCHES ? nothing : '0.84 0.16'}
    role="img"
    aria-label=${summary}
  >
    ${run('spent', 0, capacity)} ${run(left * 2 > capacity ? 'left' : 'left low', 0, left)}
    ${run('bruise', capacity - wounds - bruises, bruises)} ${run('wound', capacity - wounds, wounds)}
  </svg>`;
}

/** The figure, with each part tinted by its harm and outlined where armor covers it. */
export function injuryFigure(character: Character, picking: Picking = {}) {
  const status = statusOf(character);
  const summary = [status !== 'ok' && label(status), glanceAt(character)].filter(Boolean).join(' · ');
  const covered = new Set<string>(character.armor.flatMap(({ covers }): readonly string[] => covers));
  return figure({
    shades: new Map(
      harmOf(character).map((harm) => [harm.location, { ...harm, covered: covered.has(harm.location) }]),
    ),
    unlocated: harmRulesOf(character).unlocated?.(character),
    summary: summary || t('unhurt'),
    dead: status === 'dead',
    ...picking,
  });
}
