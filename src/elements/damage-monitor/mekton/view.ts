import { nothing } from 'lit';
import { mobilityOf } from '../../../rules/mekton/armor.js';
import { IMPAIRED_PENALTY, LOCATIONS } from '../../../rules/mekton/catalog.js';
import { stateOf, stunOf } from '../../../rules/mekton/character.js';
import { forecast } from '../../../rules/mekton/recovery.js';
import type { Character } from '../../../rules/mekton/schema.js';
import { isWorn } from '../../../rules/mekton/stopping.js';
import { number } from '../../../text/numbers.js';
import { t } from '../../../text/words.js';
import { Form } from '../../controllers/form.js';
import { button } from '../../parts/button.js';
import { line, note } from '../../parts/layout.js';
import { RulesetView } from '../view.js';
import { MektonHitForm } from './hit-form.js';
import { Rows } from './rows.js';
import { rollStunSave } from './stun-save.js';

export class MektonView extends RulesetView<Character> {
  readonly hit = new MektonHitForm(this.host);
  readonly #rows = new Rows(this.host, (action) => this.act(action));
  readonly #stunSave = new Form(this.host, { defenseDice: '' });

  render(character: Character, figure: unknown, locked: boolean) {
    return this.#rows.render(character, figure, locked, this.hit.values.location);
  }

  forecast(character: Character) {
    return forecast(character);
  }

  penalties(character: Character) {
    const impaired = LOCATIONS.filter((location) => stateOf(character, location) === 'impaired');
    const mobility = mobilityOf(character);
    return [
      ...impaired.map((location) => t('limb-penalty', { amount: number(IMPAIRED_PENALTY), location })),
      mobility && t('mobility-penalty', { amount: number(mobility) }),
    ];
  }

  byHand(character: Character) {
    return line(button(t('repair-armor'), () => this.act({ type: 'repair' }), { off: !isWorn(character) }));
  }

  prompt(character: Character) {
    if (!character.stunSaveDue) return nothing;
    const form = this.#stunSave;
    const roll = () => rollStunSave(this.host.sheet, form.values.defenseDice);
    const enter = () => form.try(roll) && form.reset();
    return [
      note(t('stun-save-hint', { stun: stunOf(character) })),
      line(
        form.text('defenseDice', t('die-rolled'), { kind: 'dice', enter }),
        button(t('stun-save'), enter, { look: 'main' }),
        button(t('dismiss'), () => this.act({ type: 'dismiss-stun-save' })),
      ),
      form.alert(),
    ];
  }
}
