import { parse } from '../schema.js';
import { hoursLeft } from './injuries.js';
import { characterSchema, type Character, type Injury } from './schema.js';
import { derivedOf } from './stats.js';

/** An injury with no field that says nothing, and with a time if it is a bruise. */
function readInjury(injury: Injury): Injury {
  const { kind, severity, location, hours, treated, uid } = injury;
  return {
    kind,
    severity,
    ...(location && { location }),
    ...((kind === 'bruise' || hours !== undefined) && { hours: hoursLeft(injury) }),
    ...(treated && { treated }),
    ...(uid && { uid }),
  };
}

export function readCharacter(spec: unknown): Character {
  const given = parse(characterSchema, spec);
  const derived = derivedOf(given);
  return {
    ...given,
    stamina: given.stamina ?? derived.stamina,
    health: given.health ?? derived.health,
    injuries: given.injuries.map(readInjury),
  };
}

/** Leaves out Stamina and Health where they are what the traits give. */
export function specOf(character: Character) {
  const derived = derivedOf(character);
  const own = (stat: 'stamina' | 'health') => (character[stat] === derived[stat] ? null : character[stat]);
  return { ...character, stamina: own('stamina'), health: own('health') };
}
