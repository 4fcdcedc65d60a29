// The table of choices. It is the only part of planning that loads the odds.
import { goodChoice, toward, type Aim } from '../advice.js';
import { attempt, RulesError } from '../errors.js';
import { oddsOfEach, type Choice } from '../odds.js';
import { isBlast } from '../weapons.js';
import { attackerSide, previewAttack } from './attack.js';
import { follow, UNAIMED } from './follow.js';
import type { AttackChanges, FullAttack, Matchup, Weapon } from './matchup.js';
import { plannerOf } from './planners.js';
import { changesFor, isSameWeapon, usualFor } from './usual.js';

/** One attack that can be made. Planning its `changes` gives exactly its `attack`. */
export interface Option {
  /** The same for as long as the option is on offer. */
  key: string;
  changes: AttackChanges;
  attack: FullAttack;
  /** It is the attack that the matchup describes. */
  current: boolean;
}

export type PlannedChoice = Choice & Option;

const aimKey = ({ maneuver, location, object, chink }: AttackChanges) =>
  [maneuver, location, object, chink && 'chink'].filter(Boolean).join(' ');

/** A way to pick each weapon that the attacker has: what they hold, their usual attacks and every strike. */
function weaponsOf({ target, attacker }: Matchup, held: Weapon[]): AttackChanges[] {
  const all = attacker?.attacks.map((usual) => changesFor(attacker, usual)) ?? [];
  const isNew = (weapon: Weapon) => !all.some((each) => isSameWeapon(each.weapon, weapon));
  for (const weapon of plannerOf(target).strikes) if (isNew(weapon)) all.push({ weapon });
  for (const weapon of held) if (isNew(weapon)) all.unshift({ weapon });
  return all;
}

/** Every attack that the attacker can really make. `carried` is a weapon to count besides the one in use. */
export function listOptions(matchup: Matchup, carried?: Weapon): Option[] {
  const { target, attacker, changes = {} } = matchup;
  const inUse = attackerSide(matchup);
  const { weapon = plannerOf(target).defaults.weapon } = inUse;
  const unaimed = { ...changes, ...UNAIMED, weapon };
  const isInUse = (pick: AttackChanges) =>
    isSameWeapon(pick.weapon, weapon) &&
    (!attacker || usualFor(attacker, pick) === usualFor(attacker, unaimed));

  return weaponsOf(matchup, carried ? [weapon, carried] : [weapon]).flatMap((pick) => {
    const inHand = isInUse(pick);
    const armed = inHand ? unaimed : follow({ ...matchup, changes: unaimed }, pick);
    const plain = attempt(() => previewAttack({ ...matchup, changes: armed }));
    if (plain instanceof RulesError) return [];
    const weaponKey = JSON.stringify(pick);
    const aims = isBlast(target, plain.stated.weapon) ? [{}] : plannerOf(target).aims(target, plain.stated);
    return aims.flatMap((aim): Option[] => {
      const aimed = { ...armed, ...aim };
      const { checked: attack, refusal } = previewAttack({ ...matchup, changes: aimed });
      const current = inHand && aimKey(aim) === aimKey(inUse);
      return refusal ? [] : [{ key: `${weaponKey} ${aimKey(aim)}`, changes: aimed, attack, current }];
    });
  });
}

/** The odds of each option over a number of attacks. Work that is too large is refused before any is done. */
export function weighOptions({ target }: Matchup, options: Option[], attacks: number): PlannedChoice[] {
  const odds = oddsOfEach(
    target,
    options.map(({ attack }) => attack),
    attacks,
  );
  return options.map((option, index) => ({ ...odds[index]!, ...option }));
}

/** The option that serves an aim best, looking as far ahead as it has to, if any is good enough. */
export function adviceFor(matchup: Matchup, aim: Aim, options = listOptions(matchup)) {
  const found = toward(aim, (attacks) =>
    attempt(() => ({ choices: weighOptions(matchup, options, attacks) })),
  );
  return found instanceof RulesError ? undefined : goodChoice(found.choices, aim, 'slim');
}
