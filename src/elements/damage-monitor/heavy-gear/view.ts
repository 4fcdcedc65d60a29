import { nothing } from 'lit';
import { readNumber } from '../../../notation/amount.js';
import { KNOCKED_DOWN, LIMBS, TRAITS } from '../../../rules/heavy-gear/catalog.js';
import { effectOf, penaltyOf, tally, uselessOf } from '../../../rules/heavy-gear/injuries.js';
import { forecast } from '../../../rules/heavy-gear/recovery.js';
import type { Character } from '../../../rules/heavy-gear/schema.js';
import { deriveStats } from '../../../rules/heavy-gear/stats.js';
import { number } from '../../../ui/text/numbers.js';
import { describePlaces } from '../../../ui/text/sentences.js';
import { panel } from '../../../ui/panel.js';
import { Edits } from '../../../ui/controllers/edits.js';
import { Form } from '../../../ui/controllers/form.js';
import { button } from '../../../ui/parts/button.js';
import { line } from '../../../ui/parts/layout.js';
import { RulesetPanel, type RulesetView } from '../view.js';
import { BreakFreeForm } from './break-free-form.js';
import { gearBlow, HeavyGearHitForm } from './hit-form.js';
import { Injuries, timeField } from './injuries.js';
import { t } from '../english.js';

class StandButton extends RulesetPanel<Character> {
  protected readonly ruleset = 'heavy-gear';

  protected override render() {
    return [
      line(button(t('stand'), () => this.act({ type: 'stand' }), { look: 'main' })),
      this.buttons.alert(),
    ];
  }
}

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
  Injuries,
  HitForm: HeavyGearHitForm,
  ByHand,
  forecast,
  prompt: ({ knockedDown, hold }) => [
    knockedDown ? panel(StandButton) : nothing,
    hold ? panel(BreakFreeForm) : nothing,
  ],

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

  penalties(character) {
    const { injuries, knockedDown, hold } = character;
    const { wound, bruise } = tally(injuries, true);
    const amount = penaltyOf(character);
    const useless = uselessOf(character);
    return [
      character.killed && t('killed-outright'),
      amount &&
        t('injury-penalty', { amount: number(amount), wound, bruise: effectOf({ wound: 0, bruise }) }),
      useless.length && t('useless-parts', { parts: describePlaces(useless) }),
      knockedDown && t('knocked-down-penalty', { amount: number(KNOCKED_DOWN) }),
      hold && t('hold-penalty', { location: hold.location, amount: number(-hold.margin) }),
    ];
  },
};
