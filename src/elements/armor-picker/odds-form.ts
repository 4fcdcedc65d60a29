import { html } from 'lit';
import { attributeAt, readAttack } from '../../notation/attack.js';
import { NOTATIONS } from '../../notation/notations.js';
import { apply } from '../../rules/api.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import { fightOdds } from '../../rules/odds.js';
import { rulesOf, type Attack, type Character } from '../../rules/rulesets.js';
import { percent } from '../../text/numbers.js';
import { describeError } from '../../text/sentences.js';
import { label, t, word } from '../../text/words.js';
import type { Host } from '../base/element.js';
import { Form } from '../controllers/form.js';
import { alert, line, note, section, table } from '../parts/layout.js';
import { wearNote } from '../parts/odds-notes.js';
import { putOn } from './put-on.js';

const ATTACK_COUNTS = [1, 3, 10];

function cells(character: Character, armor: unknown[], attack: Attack) {
  const dressed = apply(character, putOn(armor)).character;
  return fightOdds(dressed, attack, { attacks: Math.max(...ATTACK_COUNTS) })
    .filter((_, index) => ATTACK_COUNTS.includes(index + 1))
    .map(
      ({ down, dead }) =>
        html`<b>${percent(down)}</b
          ><small class="wound">${t('some-dead', { chance: percent(dead) })}</small>`,
    );
}

/** The chance of going down to a chosen weapon: with no armor, as worn, and with one more piece. */
export class OddsForm extends Form<{ weapon: string; skill: string; defense: string }> {
  constructor(host: Host, { ruleset }: Character) {
    super(host, { weapon: NOTATIONS[ruleset].typicalGun, skill: '', defense: '' });
  }

  /** With no `candidate` it takes no input. */
  render(character: Character, candidate?: string) {
    const { ruleset, armor } = character;
    const { attackDefaults } = NOTATIONS[ruleset];
    const usualDefense = character.defense ?? attackDefaults.defense;
    const outfits: [name: string, armor: unknown[]][] = [[t('no-armor'), []]];
    if (armor.length) outfits.push([t('as-worn'), armor]);
    if (candidate && armor.length < LIMITS.armorPieces) {
      outfits.push([t('with-piece', { piece: word(candidate) }), [...armor, candidate]]);
    }
    const rows = attempt(() => {
      const attack = readAttack(ruleset, {
        ...this.values,
        defense: this.values.defense || String(usualDefense),
      });
      return outfits.map(([name, worn]) => [name, ...cells(character, worn, attack)]);
    });
    const head = [t('armor'), ...ATTACK_COUNTS.map((amount) => t('count-attacks', { amount }))];
    return section(
      t('chance-of-going-down'),
      candidate
        ? line(
            this.select('weapon', t('weapon'), Object.keys(rulesOf(character).weapons)),
            this.text('skill', t('skill'), { hint: attackDefaults.skill }),
            this.text('defense', t('defense'), { hint: usualDefense }),
          )
        : note(label(this.values.weapon)),
      rows instanceof RulesError
        ? alert(describeError(rows, label(attributeAt(rows.path))))
        : table('odds', head, rows),
      wearNote(character),
    );
  }
}
