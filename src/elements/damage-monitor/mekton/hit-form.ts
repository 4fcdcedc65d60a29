import { readMektonDamage } from '../../../notation/amount.js';
import { Cup } from '../../../rules/cup.js';
import {
  locationFor,
  LOCATIONS,
  SOURCES,
  type Location,
  type Source,
} from '../../../rules/mekton/catalog.js';
import { usuallyPierces } from '../../../rules/mekton/stopping.js';
import type { Action } from '../../../rules/rulesets.js';
import { label, t } from '../../../text/words.js';
import type { MonitorHost } from '../host.js';
import { button } from '../../parts/button.js';
import type { Picking } from '../../parts/figure.js';
import { HitForm } from '../hit-form.js';

interface Values {
  location: Location;
  source: Source;
  amount: string;
  armorPiercing: boolean;
}

export class MektonHitForm extends HitForm<Values> {
  constructor(host: MonitorHost) {
    super(host, { location: 'torso', source: 'unarmed', amount: '', armorPiercing: false });
  }

  get picking(): Picking {
    return {
      picked: this.values.location,
      pick: (picked) => this.set({ location: LOCATIONS.find((location) => location === picked) }),
    };
  }

  /** A blade is taken to pierce until that is unticked. What the player ticked stays when the source changes. */
  override set(changes: Partial<Values>): void {
    const { source, armorPiercing } = this.values;
    const untouched = armorPiercing === usuallyPierces(source);
    super.set(
      changes.source && untouched ? { armorPiercing: usuallyPierces(changes.source), ...changes } : changes,
    );
  }

  protected action(): Action {
    return { type: 'hit', ...this.values, amount: readMektonDamage(this.values.amount) };
  }

  protected clear(): void {
    this.set({ amount: '', armorPiercing: usuallyPierces(this.values.source) });
  }

  protected locationControls() {
    const roll = () => {
      const face = new Cup().roll('location', 10);
      this.set({ location: locationFor(face) });
      this.host.announce(`${face}: ${label(locationFor(face))}`);
    };
    return [this.select('location', t('location'), LOCATIONS), button(t('roll-location'), roll)];
  }

  protected damageControls(enter: () => unknown) {
    return [this.select('source', t('source'), SOURCES), this.text('amount', t('amount'), { enter })];
  }

  protected options() {
    return this.check('armorPiercing', t('armor-piercing'));
  }
}
