import { isSame } from '../json.js';
import { rulesOf, type Character } from '../rulesets.js';
import { attackerSide } from './attack.js';
import type { AttackChanges, Matchup } from './matchup.js';
import { isSameWeapon, TRAINING, usualFor } from './usual.js';

/**
 * The attacker's usual attacks with this one among them, or `undefined` if their sheet has it already.
 * It replaces the one with the same weapon. Throws if the list is full, so that none is pushed out.
 */
export function keepAttack(matchup: Matchup & { attacker: Character }): Character['attacks'] | undefined {
  const { attacker, changes = {} } = matchup;
  const { weapon, skill } = attackerSide(matchup);
  const usual = usualFor(attacker, changes);
  const adjusted: AttackChanges = Object.fromEntries(
    TRAINING.filter((key) => changes[key] !== undefined).map((key) => [key, changes[key]]),
  );
  const kept = { ...usual, weapon, skill, ...adjusted };
  const listed: AttackChanges[] = attacker.attacks;
  const list =
    usual && isSameWeapon(usual.weapon, weapon)
      ? listed.map((each) => (each === usual ? kept : each))
      : [...listed, kept];
  const { attacks } = rulesOf(attacker).readCharacter({ ...attacker, attacks: list });
  return isSame(attacks, attacker.attacks) ? undefined : attacks;
}
