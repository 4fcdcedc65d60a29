import { nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { readDamage } from '../../../notation/amount.js';
import type { Strike as GearBlow } from '../../../rules/heavy-gear/armor.js';
import { LOCATIONS, SOURCES, type Location, type Source } from '../../../rules/heavy-gear/catalog.js';
import type { Character } from '../../../rules/heavy-gear/schema.js';
import { label } from '../../../ui/text/words.js';
import { checkField } from '../../../ui/parts/fields.js';
import { HitForm, type Hit } from '../hit-form.js';
import type { NextHit } from '../view.js';
import { t } from '../english.js';
import { line } from '../../../ui/parts/layout.js';

/** The blow as the rules take it. */
export const gearBlow = ({ location, source, chink = false }: NextHit): GearBlow => ({
  source: source as Source,
  ...(location && { location: location as Location }),
  chink,
});

export class HeavyGearHitForm extends HitForm<Character> {
  @state() private monk = false;

  protected readonly ruleset = 'heavy-gear';
  protected readonly sources = SOURCES;
  protected readonly dice = [6];

  protected hit(amount: string): Hit {
    return {
      type: 'hit',
      amount: readDamage(this.ruleset, amount),
      ...gearBlow(this.blow),
      ...(this.monk && { specialization: 'monk' }),
    };
  }

  protected clear(): void {
    this.changeBlow?.({ chink: false });
  }

  protected locationControls() {
    return line(this.choice('location', [['', t('anywhere')], ...LOCATIONS]));
  }

  protected options() {
    const { chink = false, source } = this.blow;
    return [
      checkField({
        name: 'chink',
        label: t('chink'),
        value: chink,
        change: (to) => this.changeBlow?.({ chink: to }),
      }),
      source === 'unarmed'
        ? checkField({
            name: 'monk',
            label: label('monk'),
            value: this.monk,
            change: (to) => (this.monk = to),
          })
        : nothing,
    ];
  }
}
