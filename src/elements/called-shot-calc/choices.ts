// All that the user has chosen of an attack, as plain JSON. Each function gives new choices, or reads them.
import type { Attributes } from '../../notation/notation.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { UNAIMED } from '../../rules/planning/follow.js';
import type { Weapon } from '../../rules/planning/matchup.js';
import type { Ticks } from '../../rules/planning/ticks.js';
import { gunKey } from '../../rules/guns.js';
import { DEFENSE, except, only, readChanges, USUAL } from './attack-text.js';
import type { Combatant, Fighters } from './fighters.js';

/** One attacker's fields. */
interface Picked {
  text: Attributes;
  /** If its called shot was picked from the odds, the target that those were of. */
  advisedFor?: string;
  /** The `gunKey` of its weapon, if that was on their sheet. */
  listed?: string;
}

/** What holds between two fighters, and goes when either is changed for another. */
export interface Pairing {
  key: string;
  ticks: Ticks;
  /** The weapon that was in use before the table of choices picked another. It stays on offer. */
  carried?: Weapon;
  /** The attack has been picked since the last roll, and is shown even if it cannot be made, to say why. */
  insists?: boolean;
}

export interface Choices {
  /** The `bout` that the attacks were picked in. */
  bout?: string;
  /** These two are kept apart for each attacker and each target. They start as the page's. */
  attacks: Partial<Record<string, Picked>>;
  defenses: Partial<Record<string, Attributes>>;
  pairing: Pairing;
}

export const NO_CHOICES: Choices = { attacks: {}, defenses: {}, pairing: { key: '', ticks: {} } };

/** What was typed for one rule set means nothing in another. */
const keyOf = ({ target }: Fighters, who?: Combatant) => `${target.character.ruleset} ${who?.id ?? ''}`;

/** The choices without those that were for two other fighters, or for another bout. */
export function choicesFor(choices: Choices, { target, attacker, bout }: Fighters): Choices {
  const key = [target.character.ruleset, target.id, attacker?.id].join('\n');
  const isOver = bout !== undefined && bout !== choices.bout;
  const current = isOver ? { ...choices, bout, attacks: {} } : choices;
  return key === choices.pairing.key ? current : { ...current, pairing: { key, ticks: {} } };
}

export const withPairing = (choices: Choices, changes: Partial<Pairing>): Choices => ({
  ...choices,
  pairing: { ...choices.pairing, ...changes },
});

const lists = (attacker: Combatant | undefined, key: string) =>
  !!attacker?.character.attacks.some(({ weapon }) => gunKey(weapon) === key);

/** The fields of the attack between two fighters. One whose weapon has left the attacker's sheet is forgotten. */
export function textOf(choices: Choices, page: Attributes, fighters: Fighters): Attributes {
  const { attacker, target } = fighters;
  // In a scene, what a sheet says beats what the page says of everybody.
  const usual = except(page, [
    ...(attacker?.character.attacks.length ? USUAL : []),
    ...(attacker && target.character.defense !== null ? ['defense'] : []),
  ]);
  const kept = choices.attacks[keyOf(fighters, attacker)];
  const picked = kept?.listed && !lists(attacker, kept.listed) ? undefined : kept;
  const attack = picked?.text ?? except(usual, DEFENSE);
  const isForAnother = picked?.advisedFor && picked.advisedFor !== keyOf(fighters, target);
  return {
    ...(isForAnother ? except(attack, Object.keys(UNAIMED)) : attack),
    ...(choices.defenses[keyOf(fighters, target)] ?? only(usual, DEFENSE)),
  };
}

/** A called shot that `isAdvised` holds only for this target. By default it stays whatever it was. */
export function withText(
  choices: Choices,
  fighters: Fighters,
  text: Attributes,
  isAdvised?: boolean,
): Choices {
  const [attacker, target] = [keyOf(fighters, fighters.attacker), keyOf(fighters, fighters.target)];
  const read = attempt(() => readChanges(fighters.target.character.ruleset, only(text, USUAL)));
  const weapon = read instanceof RulesError ? undefined : read.weapon && gunKey(read.weapon);
  const picked: Picked = {
    text: except(text, DEFENSE),
    advisedFor: (isAdvised ?? choices.attacks[attacker]?.advisedFor === target) ? target : undefined,
    listed: weapon && lists(fighters.attacker, weapon) ? weapon : undefined,
  };
  return {
    ...withPairing(choices, { insists: true }),
    attacks: { ...choices.attacks, [attacker]: picked },
    defenses: { ...choices.defenses, [target]: only(text, DEFENSE) },
  };
}

/** What has been picked for someone's attacks, whomever they are on. */
export function pickedFor(choices: Choices, page: Attributes, attacker: Combatant, bout: string) {
  const fighters = { attacker, target: { name: '', character: attacker.character }, bout };
  const text = except(textOf(choicesFor(choices, fighters), page, fighters), DEFENSE);
  const read = attempt(() => readChanges(attacker.character.ruleset, text));
  if (read instanceof RulesError || !Object.keys(text).length) return undefined;
  const { defense, ...picked } = read;
  return picked;
}
