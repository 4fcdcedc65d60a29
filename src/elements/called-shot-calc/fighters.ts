import type { SetUp } from '../../rules/fight/index.js';
import type { Matchup, Weapon, AttackChanges } from '../../rules/planning/matchup.js';
import type { Character } from '../../rules/rulesets.js';

export interface Combatant {
  /** Their lasting id in a scene. */
  id?: string;
  name: string;
  character: Character;
}

/** Who attacks whom. A scene also knows how they stand in its fight. */
export interface Fighters {
  target: Combatant;
  attacker?: Combatant;
  /** In a scene, the target and the others whom a blast would catch. */
  caught?: { id: string; name: string }[];
  /** The attack on each target with their tags counted, as the roll will count them. */
  matchups?: (setUp: SetUp, isBlast: boolean) => Matchup[];
  /** It changes when a fight ends or its force changes, and the attacks that were picked go with it. */
  bout?: string;
  /** Some changes with the attack that the scene gives, or else the same ones, if they name an attack. */
  withUsual?: (changes: AttackChanges) => AttackChanges;
  /** Whether an empty gun or a useless limb stops the attack that some changes name. */
  rulesOut?: (changes: AttackChanges) => boolean;
  shotsLeft?: (weapon: Weapon) => number | undefined;
}
