import { nothing } from 'lit';
import { stunOf, rowAt } from '../../../rules/mekton/character.js';
import { forecast } from '../../../rules/mekton/recovery.js';
import type { Character } from '../../../rules/mekton/schema.js';
import { isWorn } from '../../../rules/mekton/stopping.js';
import { button } from '../../../ui/parts/button.js';
import { line } from '../../../ui/parts/layout.js';
import { RulesetPanel, type RulesetView } from '../view.js';
import { MektonHitForm } from './hit-form.js';
import { Rows } from './rows.js';
import { t } from '../english.js';
import { refitted } from '../../../rules/mekton/pen.js';
import { word } from '../../../ui/text/words.js';

class ByHand extends RulesetPanel<Character> {
  protected readonly ruleset = 'mekton';

  protected override render() {
    if (this.closed) return nothing;
    return [
      line(
        button(t('repair-armor'), () => this.act({ type: 'repair' }), {
          icon: 'armor',
          off: !isWorn(this.character),
        }),
        button(t('clear-all-injuries'), () => this.act({ type: 'reset' }), { icon: 'ok' }),
      ),
      this.buttons.alert(),
    ];
  }
}

export const mektonView: RulesetView<Character> = {
  firstBlow: { location: 'torso', source: 'unarmed' },
  aimedSections: ['hit'],
  Injuries: Rows,
  HitForm: MektonHitForm,
  ByHand,
  forecast,
  stats: (character) => ({ body: character.body, stun: stunOf(character) }),

  refitted: (before, after) =>
    refitted(before, after).map((location) => word('row-summary', { location, ...rowAt(after, location) })),
};
