// The attack that is readied, worked out from who attacks whom and what the user has chosen.
import type { Attributes } from '../../notation/notation.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { attackerSide, previewAttack, type AttackPreview } from '../../rules/planning/attack.js';
import { UNAIMED } from '../../rules/planning/follow.js';
import type { AttackChanges, Matchup } from '../../rules/planning/matchup.js';
import type { Ticks } from '../../rules/planning/ticks.js';
import { isBlast } from '../../rules/weapons.js';
import { DEFENSE, only, readChanges } from './attack-text.js';
import { choicesFor, textOf, type Choices } from './choices.js';
import type { Fighters } from './fighters.js';
import { Prospects } from './prospects.js';

/** The attack on one target. */
export interface TargetAttack {
  plan: AttackPreview;
  prospects: Prospects;
}

export interface ReadiedAttack {
  /** What has been typed and picked, by field. */
  text: Attributes;
  /** The same, once it has been read. */
  given: AttackChanges;
  /** With the attack that a scene gives, where none was picked. */
  changes: AttackChanges;
  ticks: Ticks;
  matchup: Matchup;
  isBlast: boolean;
  /** One for each target, unless the attack cannot be read. */
  shares: [TargetAttack, ...TargetAttack[]] | RulesError;
}

/** The text that counts, and how it reads. An earlier pick that cannot be made now is set aside. */
function inForce(fighters: Fighters, page: Attributes, choices: Choices) {
  const reading = (text: Attributes) => ({
    text,
    read: attempt(() => readChanges(fighters.target.character.ruleset, text)),
  });
  const { text, read } = reading(textOf(choices, page, fighters));
  const isSetAside = !choices.pairing.insists && !(read instanceof RulesError) && fighters.rulesOut?.(read);
  return isSetAside ? reading(only(text, DEFENSE)) : { text, read };
}

export function readiedAttack(fighters: Fighters, page: Attributes, all: Choices): ReadiedAttack {
  const { target, attacker } = fighters;
  const choices = choicesFor(all, fighters);
  const { ticks, carried } = choices.pairing;
  const { text, read } = inForce(fighters, page, choices);
  const picked = read instanceof RulesError ? {} : read;
  const armed = fighters.withUsual?.(picked) ?? picked;
  // A called shot is kept from turn to turn, and says nothing of a blast that the scene has come to give.
  const unaimed = armed !== picked && isBlast(target.character, armed.weapon) && UNAIMED;
  const [given, changes] = [
    { ...picked, ...unaimed },
    { ...armed, ...unaimed },
  ];
  const plain: Matchup = {
    target: target.character,
    attacker: attacker?.character,
    changes: attacker ? { ...changes, by: attacker.name, attacker: attacker.id } : changes,
    ticks,
  };
  const blasts = isBlast(target.character, attackerSide(plain).weapon);
  const [matchup = plain, ...others] = fighters.matchups?.({ changes, ticks }, blasts) ?? [];
  const shareOf = (each: Matchup): TargetAttack => {
    const plan = previewAttack(each);
    return { plan, prospects: new Prospects(each, plan.attack, carried) };
  };
  const shares =
    read instanceof RulesError
      ? read
      : attempt((): ReadiedAttack['shares'] => [shareOf(matchup), ...others.map(shareOf)]);
  return { text, given, changes, ticks, matchup, isBlast: blasts, shares };
}
