// What a fighter does besides attack, and what stays on them.
import * as v from 'valibot';
import { aimOf } from '../../rules/fight/attacks.js';
import { fighterIn, findFighter } from '../../rules/fight/fight.js';
import { RulesError } from '../../rules/errors.js';
import { rulesOf, type Character } from '../../rules/rulesets.js';
import { identity, name as line, parse } from '../../rules/schema.js';
import type { Tag } from '../../rules/tags.js';
import { readTag } from '../../rules/fight/tags.js';
import type { Weapon } from '../../rules/weapons.js';
import { wielded } from '../../rules/ruleset.js';
import type { Scene } from './scene.js';

const nameSchema = v.object({ name: line });
const noteSchema = v.object({ text: identity.notes });

/** It replaces one of the same name, or of the same group of situations. */
export function tag(scene: Scene, id: string, given: Tag): void {
  scene.play((move) => {
    const { name, character } = move.fighter(id);
    const tag = readTag(character, given);
    move.step({ type: 'tag', id, tag }, () => [{ code: 'tagged', name, tag: tag.name }]);
  });
}

export function untag(scene: Scene, id: string, typed: string): void {
  const { name: tag } = parse(nameSchema, { name: typed });
  scene.play((move) => {
    const { name } = move.fighter(id);
    move.step({ type: 'untag', id, name: tag }, () => [{ code: 'untagged', name, tag }]);
  });
}

export function aim(scene: Scene, id: string, target: string): void {
  scene.play((move) =>
    move.step({ type: 'aim', id, target }, (after) => {
      const fighter = fighterIn(after, id);
      return [
        { code: 'aimed', name: fighter.name, target: fighterIn(after, target).name, amount: aimOf(fighter) },
      ];
    }),
  );
}

/** A weapon as an attack takes it, or by the name of a custom one on the sheet. By default it is their first. */
function readWeapon(character: Character, given?: Weapon): Weapon {
  const weapons = character.attacks.map(({ weapon }) => weapon);
  const typed = typeof given === 'string' ? given.trim().toLowerCase() : undefined;
  const named = weapons.find(
    (each) => typeof each !== 'string' && !!typed && each.name?.toLowerCase() === typed,
  );
  const weapon = named ?? given ?? weapons[0];
  return rulesOf(character).readAttack({ weapon, skill: 0, defense: { difficulty: 0 } }).weapon;
}

export function reload(scene: Scene, id: string, given?: Weapon): void {
  scene.play((move) => {
    const { name, character } = move.fighter(id);
    const weapon = readWeapon(character, given);
    move.step({ type: 'reload', id, weapon }, () => [
      { code: 'reloaded', name, ...wielded({ weapon, by: '' }) },
    ]);
  });
}

/** It goes in the log, as the doing of one fighter: by default, whoever has the turn. */
export function note(scene: Scene, typed: string, id?: string): void {
  const { text } = parse(noteSchema, { text: typed });
  if (!text) throw new RulesError('missing', 'text');
  scene.play((move) => {
    const { fight } = move.step({ type: 'note', id });
    const name = findFighter(fight, id ?? fight.turn)?.name;
    move.do({ type: 'told', steps: [{ code: 'note', text, ...(name && { name }) }] });
  });
}
