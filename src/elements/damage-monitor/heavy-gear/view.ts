import { nothing } from 'lit';
import { readNumber } from '../../../notation/amount.js';
import { LIMBS, TRAITS } from '../../../rules/heavy-gear/catalog.js';
import { forecast } from '../../../rules/heavy-gear/recovery.js';
import type { Character } from '../../../rules/heavy-gear/schema.js';
import { deriveStats } from '../../../rules/heavy-gear/stats.js';
import { number } from '../../../ui/text/numbers.js';
import { Edits } from '../../../ui/controllers/edits.js';
import { Form } from '../../../ui/controllers/form.js';
import { button } from '../../../ui/parts/button.js';
import { line } from '../../../ui/parts/layout.js';
import { RulesetPanel, type RulesetView } from '../view.js';
import { gearBlow, HeavyGearHitForm } from './hit-form.js';
import { Injuries, timeField } from './injuries.js';
import { t } from '../english.js';

class ByHand extends RulesetPanel<Character> {
  protected readonly ruleset = 'heavy-gear';
  readonly #edits = new Edits(this);
  readonly #form = new Form<{ limb: (typeof LIMBS)[number]; margin: string }>(this, {
    limb: LIMBS[0],
    margin: '',
  });

  readonly #hold = () => {
    const { limb, margin } = this.#form.values;
    this.#form.try(() => this.sheet.act({ type: 'hold', location: limb, margin: readNumber(margin, 1) }));
  };

  protected override render() {
    const { knockedDown, knockout } = this.character;
    if (this.closed) return knockout ? this.#edits.leftOver() : nothing;
    const form = this.#form;
    const { location } = gearBlow(this.blow);
    const marks = (['wound', 'bruise'] as const).flatMap((kind) =>
      (['light', 'deep'] as const).map((severity) =>
        button(`+ ${t('injury', { kind, severity })}`, () =>
          this.act({ type: 'mark', kind, severity, ...(location && { location }) }),
        ),
      ),
    );
    return [
      line(
        marks,
        button(t('knock-down'), () => this.act({ type: 'knock-down' }), {
          icon: 'knocked-down',
          off: knockedDown,
        }),
        knockout ? timeField(this.#edits, this.sheet, knockout) : nothing,
      ),
      line(
        form.select('limb', t('limb'), LIMBS),
        form.text('margin', t('margin'), { hint: 1, enter: this.#hold }),
        button(t('hold'), this.#hold, { icon: 'held' }),
      ),
      line(button(t('clear-all-injuries'), () => this.act({ type: 'reset' }), { icon: 'ok' })),
      form.alert(),
      this.buttons.alert(),
    ];
  }
}

export const heavyGearView: RulesetView<Character> = {
  firstBlow: { location: '', source: 'ballistic' },
  aimedSections: ['hit', 'by-hand'],
  Injuries,
  HitForm: HeavyGearHitForm,
  ByHand,
  forecast,

  /** An average trait goes without saying. */
  stats: (character) => ({
    ...Object.fromEntries(TRAITS.flatMap((trait) => (character[trait] ? [[trait, character[trait]]] : []))),
    stamina: character.stamina,
    health: character.health,
  }),

  derived({ build, fitness, psyche, willpower }) {
    const stats = deriveStats({ build, fitness, psyche, willpower });
    return t('derived', { ...stats, strength: number(stats.strength), health: number(stats.health) });
  },

  byPlace({ uid, ...rest }, { injuries }) {
    const index = injuries.findIndex((injury) => injury.uid === uid);
    const injury = injuries[index];
    if (!injury) return rest;
    return rest.type === 'set-healing'
      ? { ...rest, index }
      : { ...rest, kind: injury.kind, severity: injury.severity, index };
  },
};
