import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { attributeAt, readAttack } from '../../notation/attack.js';
import { NOTATIONS } from '../../notation/notations.js';
import { apply } from '../../rules/api.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import { fightOdds } from '../../rules/odds.js';
import type { Attack, Character } from '../../rules/rulesets.js';
import { percent } from '../../ui/text/numbers.js';
import { describeError } from '../../ui/text/sentences.js';
import { label, word } from '../../ui/text/words.js';
import { SheetPanel } from '../base/sheet-panel.js';
import { Form } from '../../ui/controllers/form.js';
import { alert, line, note, section, table } from '../../ui/parts/layout.js';
import { wearNote } from '../../ui/parts/odds-notes.js';
import { putOn } from './put-on.js';
import { t } from './english.js';
import { namesOfGear, pieceNamed } from '../../notation/gear.js';

const ATTACK_COUNTS = [1, 3, 10];

function cells(character: Character, armor: unknown[], attack: Attack) {
  const dressed = apply(character, putOn(armor)).character;
  return fightOdds(dressed, attack, { attacks: Math.max(...ATTACK_COUNTS) })
    .filter((_, index) => ATTACK_COUNTS.includes(index + 1))
    .map(
      ({ down, dead }) =>
        html`<b class="numeral">${percent(down)}</b
          ><small class=${dead ? 'wound' : nothing}>${t('some-dead', { chance: percent(dead) })}</small>`,
    );
}

/** The chance of going down to a chosen weapon: with no armor, as worn, and with one more piece. */
export class OddsForm extends SheetPanel {
  @property({ attribute: false }) locked = false;
  /** The catalog piece to try on. */
  @property({ attribute: false }) candidate?: string;

  readonly #form = new Form(this, { weapon: '', skill: '', defense: '' });

  protected override render() {
    const { candidate } = this;
    const { character } = this.sheet;
    const form = this.#form;
    const { ruleset, armor } = character;
    const { attackDefaults, typicalGun } = NOTATIONS[ruleset];
    const weapon = form.values.weapon || typicalGun;
    const usualDefense = character.defense ?? attackDefaults.defense;
    const outfits: [name: string, armor: unknown[]][] = [[t('no-armor'), []]];
    if (armor.length) outfits.push([t('as-worn'), armor]);
    if (candidate && armor.length < LIMITS.armorPieces) {
      outfits.push([t('with-piece', { piece: word(candidate) }), [...armor, pieceNamed(ruleset, candidate)]]);
    }
    const rows = attempt(() => {
      const attack = readAttack(ruleset, {
        ...form.values,
        weapon,
        defense: form.values.defense || String(usualDefense),
      });
      return outfits.map(([name, worn]) => [name, ...cells(character, worn, attack)]);
    });
    const head = [t('armor'), ...ATTACK_COUNTS.map((amount) => t('count-attacks', { amount }))];
    return section(
      t('chance-of-going-down'),
      this.locked
        ? note(label(weapon))
        : line(
            form.select('weapon', t('weapon'), namesOfGear(ruleset, 'weapons'), weapon),
            form.text('skill', t('skill'), { hint: attackDefaults.skill }),
            form.text('defense', t('defense'), { hint: usualDefense }),
          ),
      rows instanceof RulesError
        ? alert(describeError(rows, label(attributeAt(rows.path))))
        : table(undefined, head, rows),
      wearNote(character),
    );
  }
}
