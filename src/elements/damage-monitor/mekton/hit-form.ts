import { type PropertyValues, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { readDamage } from '../../../notation/amount.js';
import { Cup } from '../../../rules/cup.js';
import {
  locationFor,
  LOCATIONS,
  SOURCES,
  type Location,
  type Source,
} from '../../../rules/mekton/catalog.js';
import type { Character } from '../../../rules/mekton/schema.js';
import { usuallyPierces } from '../../../rules/mekton/stopping.js';
import { label } from '../../../ui/text/words.js';
import { button } from '../../../ui/parts/button.js';
import { checkField } from '../../../ui/parts/fields.js';
import { HitForm, type Hit } from '../hit-form.js';
import { t } from '../english.js';
import { line } from '../../../ui/parts/layout.js';

export class MektonHitForm extends HitForm<Character> {
  /** What the player ticked, where it is not what the source usually does. It stays when the source changes. */
  @state() private pierces?: boolean;

  protected readonly ruleset = 'mekton';
  protected readonly sources = SOURCES;
  protected readonly dice = [6, 10];

  get #source(): Source {
    return this.blow.source as Source;
  }

  get #armorPiercing(): boolean {
    return this.pierces ?? usuallyPierces(this.#source);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.pierces === usuallyPierces(this.#source)) this.pierces = undefined;
  }

  protected hit(amount: string): Hit {
    return {
      type: 'hit',
      location: this.blow.location as Location,
      source: this.#source,
      amount: readDamage(this.ruleset, amount),
      armorPiercing: this.#armorPiercing,
    };
  }

  protected clear(): void {
    this.pierces = undefined;
  }

  protected locationControls() {
    const { locations } = this;
    // One location leaves nothing to choose, and a roll could give one that is not shown.
    if (locations) return locations.length > 1 ? line(this.choice('location', locations)) : nothing;
    const roll = () => {
      const face = new Cup().roll('location', 10);
      this.changeBlow?.({ location: locationFor(face) });
      this.announce(`${face}: ${label(locationFor(face))}`);
    };
    return line(this.choice('location', LOCATIONS), button(t('roll-location'), roll, { icon: 'dice' }));
  }

  protected options() {
    return checkField({
      name: 'armor-piercing',
      label: t('armor-piercing'),
      value: this.#armorPiercing,
      change: (pierces) => (this.pierces = pierces),
    });
  }
}
