import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Fighter } from '../model/fighters.js';
import { nameOf } from '../../ui/text/names.js';
import { Form } from '../../ui/controllers/form.js';
import { rollStunSave } from '../../elements/damage-monitor/mekton/stun-save.js';
import { rowButton } from '../../ui/parts/button.js';
import { textField } from '../../ui/parts/fields.js';
import { ScenePanel } from './scene-panel.js';
import { t } from '../english.js';
import { harmRulesOf } from '../../rules/harm.js';

/** The Stun saves that are owed, with the die that is typed for each fighter. A player has only their own. */
export class StunSaves extends ScenePanel {
  readonly #form = new Form<Record<string, string>>(this, {});
  /** Whose save was last tried. Its error goes with their row. */
  #tried?: string;

  protected override render() {
    const { own, fighters } = this.view;
    const owed = (own ? [own] : fighters).flatMap((fighter) => {
      const { character, sheet } = fighter;
      const stun = harmRulesOf(character).stunToSave?.(character);
      return stun === undefined || sheet.readonly ? [] : { fighter, stun };
    });
    return [
      repeat(
        owed,
        ({ fighter }) => fighter.id,
        ({ fighter, stun }) => this.#row(fighter, stun),
      ),
      owed.some(({ fighter }) => fighter.id === this.#tried) ? this.#form.alert() : nothing,
    ];
  }

  #row(fighter: Fighter, stun: number) {
    const form = this.#form;
    const { id, sheet } = fighter;
    const name = nameOf(fighter);
    const value = form.values[id] ?? '';
    const enter = () => {
      this.#tried = id;
      if (form.try(() => rollStunSave(sheet, value))) form.set({ [id]: '' });
    };
    const change = (text: string) => form.set({ [id]: text });
    return html`<div class="notice line owed controls" part="stun-save">
      <span>${t('owes-stun-save', { name, stun })}</span>
      ${textField({ name: 'stun-die', label: t('die-rolled'), kind: 'dice', hint: '1d10', value, change, enter })}
      ${rowButton(t('stun-save'), name, enter, { look: 'main' })}
      ${rowButton(t('dismiss'), name, () => sheet.act({ type: 'dismiss-stun-save' }), { look: 'quiet' })}
    </div>`;
  }
}
