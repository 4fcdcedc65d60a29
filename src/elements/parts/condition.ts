// A character at a glance: in words, as a badge and as a figure.
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { harmOf, partsOut } from '../../rules/harm.js';
import { penaltyOf, systemShockOf, tally } from '../../rules/heavy-gear/injuries.js';
import { LOCATIONS } from '../../rules/mekton/catalog.js';
import { rowAt } from '../../rules/mekton/character.js';
import { statusOf, type Character, type HeavyGear, type Mekton } from '../../rules/rulesets.js';
import { number } from '../../text/numbers.js';
import { label, t, word } from '../../text/words.js';
import { figure, type Picking } from './figure.js';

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
  const penalty = penaltyOf(character);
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

/** The injuries in a few words each. It is empty for someone unhurt. */
export const glanceAt = (character: Character) =>
  (character.ruleset === 'mekton' ? mektonGlance(character) : heavyGearGlance(character))
    .filter(Boolean)
    .join(' · ');

/** The status or, for someone who is up but has a limb out of use, that. */
export function statusBadge(character: Character) {
  const status = statusOf(character);
  const [limb, ...others] = status === 'ok' ? partsOut(character) : [];
  let text = label(status);
  if (others.length) text = t('limbs-out', { amount: others.length + 1 });
  else if (limb) text = t('limb-out', { location: limb.location, state: limb.out });
  // A new element for each status, whatever a page translator has made of the last one.
  return keyed(text, html`<b class="status ${limb ? 'maimed' : status}" part="status">${text}</b>`);
}

/** The figure, filled by Wounds and Bruises, with limbs that are out of use and the dead crossed out. */
export function injuryFigure(character: Character, picking: Picking = {}) {
  const status = statusOf(character);
  const summary = [status !== 'ok' && label(status), glanceAt(character)].filter(Boolean).join(' · ');
  return figure({
    shades: new Map(harmOf(character).map((harm) => [harm.location, harm])),
    summary: summary || t('unhurt'),
    dead: status === 'dead',
    ...picking,
  });
}
