import { html } from 'lit';
import type { Sheet } from '../../../sheet/sheet.js';
import { readFaces } from '../../../notation/faces.js';
import { attempt, RulesError } from '../../../rules/errors.js';
import { stunOf } from '../../../rules/mekton/character.js';
import type { Character } from '../../../rules/mekton/schema.js';
import { Form } from '../../../ui/controllers/form.js';
import { button } from '../../../ui/parts/button.js';
import { line } from '../../../ui/parts/layout.js';
import { RulesetPanel } from '../view.js';
import { t } from '../english.js';

/** Makes a Stun save with any die that is typed. The rules keep it among the defense's dice, which an error must not call it. */
export function rollStunSave(sheet: Sheet, typed: string): void {
  const error = attempt(() => sheet.act({ type: 'stun-save' }, { dice: readFaces('defense', typed, 10) }));
  if (error instanceof RulesError)
    throw new RulesError(error.code, error.path.replace('defense', 'stunSave'), error.detail);
}

/** The Stun save that is due. */
export class StunSaveForm extends RulesetPanel<Character> {
  protected readonly ruleset = 'mekton';
  readonly #form = new Form(this, { defenseDice: '' });

  protected override render() {
    const form = this.#form;
    const enter = () => form.try(() => rollStunSave(this.sheet, form.values.defenseDice)) && form.reset();
    const dismiss = () => form.try(() => this.sheet.act({ type: 'dismiss-stun-save' }));
    return html`<div class="panel prompt">
      <p>${t('stun-save-hint', { stun: stunOf(this.character) })}</p>
      ${line(
        form.text('defenseDice', t('die-rolled'), { kind: 'dice', enter }),
        button(t('stun-save'), enter, { look: 'main' }),
        button(t('dismiss'), dismiss),
      )}
      ${form.alert()}
    </div>`;
  }
}
