import { nothing } from 'lit';
import { attackerSide } from '../../rules/planning/attack.js';
import { AS_TRAINED } from '../../rules/planning/follow.js';
import { plannerOf } from '../../rules/planning/planners.js';
import { changesFor, isSameWeapon, usualFor } from '../../rules/planning/usual.js';
import { label } from '../../text/words.js';
import { button } from '../parts/button.js';
import { line } from '../parts/layout.js';
import type { AttackDraft } from './draft.js';
import { skillText, weaponId } from './names.js';

/** The attacker's usual attacks, and the maneuvers that anybody can try. */
export function attackChips(draft: AttackDraft) {
  const { matchup, changes } = draft;
  const { attacker, target } = matchup;
  const { weapon, maneuver } = attackerSide(matchup);
  // A hold's limb is no called shot, so it goes with the hold.
  const noManeuver = maneuver ? { maneuver: undefined, location: undefined } : {};
  const usual = attacker?.attacks.map((attack) => {
    const pick = () => draft.choose({ ...AS_TRAINED, ...noManeuver, ...changesFor(attacker, attack) });
    const pressed =
      !maneuver && isSameWeapon(attack.weapon, weapon) && usualFor(attacker, changes) === attack;
    return button(`${label(weaponId(attack.weapon))} ${skillText(attack)}`, pick, { look: 'chip', pressed });
  });
  // Bare hands, or a weapon that was picked elsewhere, has no chip on the sheet to show that it is in use.
  const isUsual = attacker?.attacks.some((attack) => isSameWeapon(attack.weapon, weapon));
  const inHand =
    attacker && !maneuver && !isUsual
      ? button(
          `${label(weaponId(weapon))} ${skillText(attackerSide(matchup))}`,
          () => draft.choose({ weapon }),
          { look: 'chip', pressed: true },
        )
      : nothing;
  const maneuvers = plannerOf(target).maneuvers.map((id) => {
    const pressed = id === maneuver;
    // A maneuver is remembered from turn to turn, so a second tap must not undo it while a weapon's chip can.
    const pick = () => draft.choose(pressed && !usual?.length ? noManeuver : { maneuver: id });
    return button(label(id), pick, { look: 'chip', pressed });
  });
  return attacker || maneuvers.length ? line(usual, inHand, maneuvers) : nothing;
}
