import { nothing } from 'lit';
import { readNumber } from '../../../notation/amount.js';
import { LOCATIONS, SOURCES, type Location, type Source } from '../../../rules/heavy-gear/catalog.js';
import type { Action } from '../../../rules/rulesets.js';
import { label, t } from '../../../text/words.js';
import type { MonitorHost } from '../host.js';
import type { Picking } from '../../parts/figure.js';
import { HitForm } from '../hit-form.js';

interface Values {
  /** A hit need not have one. */
  location: Location | '';
  source: Source;
  amount: string;
  chink: boolean;
  monk: boolean;
}

export class HeavyGearHitForm extends HitForm<Values> {
  constructor(host: MonitorHost) {
    super(host, { location: '', source: 'ballistic', amount: '', chink: false, monk: false });
  }

  /** A second tap on a part takes the aim off it. */
  get picking(): Picking {
    const { location } = this.values;
    return {
      picked: location,
      pick: (picked) =>
        this.set({ location: LOCATIONS.find((each) => each === picked && each !== location) ?? '' }),
    };
  }

  protected action(): Action {
    const { location, source, amount, chink, monk } = this.values;
    return {
      type: 'hit',
      amount: readNumber(amount),
      source,
      ...(location && { location }),
      chink,
      ...(monk && { specialization: 'monk' }),
    };
  }

  protected clear(): void {
    this.set({ amount: '', chink: false });
  }

  protected locationControls() {
    return this.select('location', t('location'), [['', t('anywhere')], ...LOCATIONS]);
  }

  protected damageControls(enter: () => unknown) {
    return [this.select('source', t('source'), SOURCES), this.text('amount', t('amount'), { enter })];
  }

  protected options() {
    return [
      this.check('chink', t('chink')),
      this.values.source === 'unarmed' ? this.check('monk', label('monk')) : nothing,
    ];
  }
}
