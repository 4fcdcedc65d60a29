import { html, nothing } from 'lit';
import { attackerSide } from '../../rules/planning/attack.js';
import { AS_TRAINED } from '../../rules/planning/follow.js';
import type { AttackChanges, Weapon } from '../../rules/planning/matchup.js';
import { plannerOf } from '../../rules/planning/planners.js';
import { changesFor, isSameWeapon, usualFor } from '../../rules/planning/usual.js';
import { hasBurst } from '../../rules/guns.js';
import { weaponName } from '../../ui/text/names.js';
import { capitalize, label, word } from '../../ui/text/words.js';
import { button } from '../../ui/parts/button.js';
import type { AttackDraft } from '../../elements/called-shot-calc/draft.js';
import { iconOf, skillText } from '../../elements/called-shot-calc/names.js';
import { t } from '../../elements/called-shot-calc/english.js';

/** The attacker's usual attacks, and the maneuvers that anybody can try. */
export function attackChips(draft: AttackDraft) {
  const { matchup, changes } = draft;
  const { attacker, target } = matchup;
  const inUse = attackerSide(matchup);
  const { weapon, maneuver, single } = inUse;

  const chip = (held: Weapon, skill: AttackChanges, pick: () => unknown, pressed: boolean) => {
    const amount = draft.fighters.shotsLeft?.(held);
    const shots = amount === undefined ? nothing : html` <small>${word('shots-left', { amount })}</small>`;
    const text = html`${capitalize(weaponName(held))} ${skillText(skill)}${shots}`;
    return button(text, pick, { look: 'chip', icon: iconOf(target, held), pressed });
  };
  // A hold's limb is no called shot, so it goes with the hold.
  const noManeuver = maneuver ? { maneuver: undefined, location: undefined } : {};
  const usual = attacker?.attacks.map((attack) => {
    const pick = () => draft.choose({ ...AS_TRAINED, ...noManeuver, ...changesFor(attacker, attack) });
    const pressed =
      !maneuver && isSameWeapon(attack.weapon, weapon) && usualFor(attacker, changes) === attack;
    return chip(attack.weapon, attack, pick, pressed);
  });
  // Bare hands, or a weapon that was picked elsewhere, has no chip on the sheet to show that it is in use.
  const isUsual = attacker?.attacks.some((attack) => isSameWeapon(attack.weapon, weapon));
  const inHand =
    attacker && weapon && !maneuver && !isUsual
      ? chip(weapon, inUse, () => draft.choose({ weapon }), true)
      : nothing;
  const oneShot = hasBurst(target, weapon)
    ? button(t('single'), () => draft.choose({ single: !single || undefined }), {
        look: 'chip option',
        pressed: !!single,
      })
    : nothing;
  const maneuvers = plannerOf(target).maneuvers.map((id) => {
    const pressed = id === maneuver;
    // A maneuver is remembered from turn to turn, so a second tap must not undo it while a weapon's chip can.
    const pick = () => draft.choose(pressed && !usual?.length ? noManeuver : { maneuver: id });
    return button(label(id), pick, { look: 'chip option', pressed });
  });
  return [usual, inHand, oneShot, maneuvers];
}
