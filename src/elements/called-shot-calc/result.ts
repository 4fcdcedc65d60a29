import { keyed } from 'lit/directives/keyed.js';
import { blowsIn } from '../../sheet/blows.js';
import type { AttackResult } from '../../rules/api.js';
import { dieSides } from '../../rules/die-sides.js';
import type { Attack, Character } from '../../rules/rulesets.js';
import { portrait } from '../../ui/parts/portrait.js';
import { iconOf } from './names.js';
import { markedBoxes, stage, toldAttack } from './stage.js';
import { t } from './english.js';

export interface Rolled {
  attack: Attack;
  result: AttackResult;
  /** The target as the roll found them. */
  before: Character;
}

/** A calculator's roll. Its dice land again only for another `throwing`. */
export function rollResult({ attack, result, before }: Rolled, throwing: unknown) {
  const { steps, dice, character } = result;
  const [blow = { steps }] = blowsIn({ steps });
  const { name } = character;
  const attacked = {
    blow,
    dice,
    sides: dieSides(before.ruleset, { type: 'attack', attack }),
    weapon: iconOf(before, attack.weapon),
    attacker: { name: attack.by || t('attack') },
    target: { name: name || t('target'), portrait: portrait(character) },
    boxes: markedBoxes(character, steps, before),
  };
  return keyed(throwing, stage(toldAttack(attacked, steps)));
}
