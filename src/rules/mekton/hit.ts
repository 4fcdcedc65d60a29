import type { Change, DamageKind, Step } from '../ruleset.js';
import { bruisesOnly, protectionAt, throughArmor, wearDown } from './armor.js';
import type { Location } from './catalog.js';
import { rowAt, stateOf, statusOf, stunOf, withRow } from './character.js';
import type { Character, Hit } from './schema.js';
import { emptyBoxes, markHit } from './track.js';

/** Puts Wounds and Bruises on one row, and says what they did there. */
export function markRow(
  before: Character,
  location: Location,
  dealt: Partial<Record<`${DamageKind}s`, number>>,
): Change<Character> {
  const { wounds = 0, bruises = 0 } = dealt;
  const old = rowAt(before, location);
  const row = markHit(old, { wounds, bruises });
  const character = withRow(before, location, row);
  const overflow = row.overflow - old.overflow;
  const wrapped = Math.max(0, wounds + bruises - emptyBoxes(old)) - overflow;
  const state = stateOf(character, location);
  const steps: Step[] = [];
  if (wrapped) steps.push({ code: 'wrapped', amount: wrapped });
  if (overflow) steps.push({ code: 'overflow', amount: overflow });
  if ((state === 'impaired' || state === 'lost') && state !== stateOf(before, location)) {
    steps.push({ code: `limb-${state}`, location });
  }
  return { character, steps };
}

/** One hit, through armor and onto the track. */
export function takeHit(before: Character, hit: Hit): Change<Character> {
  const { location, amount, source } = hit;
  const { armorWear, stunSave } = before.houseRules;
  const dealt = throughArmor(before, protectionAt(before, location), amount, hit);
  const { wounds, bruises, stopped, piece } = dealt;
  const blunt = bruisesOnly(before, source);
  const marked = markRow(before, location, dealt);
  const named = { piece: piece?.id ?? 'armor', name: piece?.name ?? '' };
  const steps: Step[] = [{ code: 'hit', amount, source, location }];
  let { character } = marked;

  if (stopped) steps.push({ code: 'armor-stopped', amount: stopped, bruises: blunt ? 0 : bruises, ...named });
  if (blunt && bruises) steps.push({ code: 'marked', kind: 'bruise', amount: bruises });
  if (wounds) steps.push({ code: 'marked', kind: 'wound', amount: wounds });
  if (!wounds && !bruises) steps.push({ code: 'no-effect' });
  steps.push(...marked.steps);
  if (armorWear && amount && piece && !blunt) {
    character = wearDown(character, piece, location);
    steps.push({ code: 'armor-worn', ...named });
  }
  const empty = emptyBoxes(rowAt(before, location));
  if (stunSave && Math.min(wounds + bruises, empty) > empty / 2 && statusOf(character) === 'ok') {
    character = { ...character, stunSaveDue: true };
    steps.push({ code: 'stun-save-due', stun: stunOf(character) });
  }
  return { character, steps };
}
