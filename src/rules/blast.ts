// One attack against several targets.
import { createCharacter } from './character.js';
import { readCup, type Cup, type RollOptions } from './cup.js';
import { RulesError } from './errors.js';
import { rulesOf, type Attack, type Character, type ReadAttack } from './rulesets.js';
import { isBlast } from './weapons.js';
import { type Struck, strike, handedOut } from './effects.js';

/** One target of a blast, and the attack as it meets them. */
export interface Aimed<A = ReadAttack> {
  target: Character;
  attack: A;
}

/** `strike` for each target of a blast, with one roll of the attack between them. Each result has its own share of the dice. */
export function strikeAll(aimed: readonly (Aimed & { own?: Cup })[], cup: Cup): Struck[] {
  const [first] = aimed;
  if (!first) throw new RulesError('missing', 'targets');
  const { ruleset } = first.target;
  for (const { target, attack } of aimed) {
    if (target.ruleset !== ruleset) throw new RulesError('other-ruleset', 'targets', { other: ruleset });
    if (aimed.length > 1 && !isBlast(target, attack.weapon))
      throw new RulesError('conflict', 'targets', { other: 'weapon' });
  }
  const { blastDice } = rulesOf(first.target);
  return aimed.map(({ target, attack, own }, at) =>
    strike(target, attack, cup.forTarget(at, blastDice, own)),
  );
}

export function resolveBlast(aimed: readonly Aimed<Attack>[], options?: RollOptions): Struck[] {
  const checked = aimed.map(({ target: input, attack }) => {
    const target = createCharacter(input);
    return { target, attack: rulesOf(target).readAttack(attack) };
  });
  const cup = readCup(options);
  const results = strikeAll(checked, cup);
  cup.finish();
  return results.map(handedOut);
}
