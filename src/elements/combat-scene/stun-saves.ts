import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Fighter } from '../../campaign/scene/fighters.js';
import { stunOf } from '../../rules/mekton/character.js';
import { nameOf } from '../../text/names.js';
import { t } from '../../text/words.js';
import { Form } from '../controllers/form.js';
import { rollStunSave } from '../damage-monitor/mekton/stun-save.js';
import { rowButton } from '../parts/button.js';
import { textField } from '../parts/fields.js';

/** The Stun saves that are owed, with the die that is typed for each fighter. */
export class StunSaves extends Form<Record<string, string>> {
  /** Whose save was last tried. Its error goes with their row. */
  #tried?: string;

  render(fighters: readonly Fighter[]) {
    const owed = fighters.flatMap((fighter) => {
      const { character, sheet } = fighter;
      const owes = character.ruleset === 'mekton' && character.stunSaveDue && !sheet.readonly;
      return owes ? { fighter, stun: stunOf(character) } : [];
    });
    return [
      repeat(
        owed,
        ({ fighter }) => fighter.id,
        ({ fighter, stun }) => this.#row(fighter, stun),
      ),
      owed.some(({ fighter }) => fighter.id === this.#tried) ? this.alert() : nothing,
    ];
  }

  #row(fighter: Fighter, stun: number) {
    const { id, sheet } = fighter;
    const name = nameOf(fighter);
    const value = this.values[id] ?? '';
    const save = () => rollStunSave(sheet, value);
    const enter = () => {
      this.#tried = id;
      if (this.try(save)) this.set({ [id]: '' });
    };
    const change = (text: string) => this.set({ [id]: text });
    return html`<div class="notice line owed controls" part="stun-save">
      <span>${t('owes-stun-save', { name, stun })}</span>
      ${textField({ name: 'stun-die', label: t('die-rolled'), kind: 'dice', hint: '1d10', value, change, enter })}
      ${rowButton(t('stun-save'), name, enter, { look: 'main' })}
      ${rowButton(t('dismiss'), name, () => sheet.act({ type: 'dismiss-stun-save' }), { look: 'tab' })}
    </div>`;
  }
}
