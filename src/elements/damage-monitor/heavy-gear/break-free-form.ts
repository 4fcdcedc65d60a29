import { html } from 'lit';
import { holderOf } from '../../../rules/fight/holders.js';
import { readNumber } from '../../../notation/amount.js';
import { readFaces } from '../../../notation/faces.js';
import { STRENGTH_DICE } from '../../../rules/heavy-gear/actions.js';
import type { Character } from '../../../rules/heavy-gear/schema.js';
import { planBreakFree } from '../../../rules/planning/break-free.js';
import { number } from '../../../ui/text/numbers.js';
import { Form } from '../../../ui/controllers/form.js';
import { button } from '../../../ui/parts/button.js';
import { line, note, section } from '../../../ui/parts/layout.js';
import { RulesetPanel } from '../view.js';
import { t } from '../english.js';

const ROLLED = { attackDice: '', attackTotal: '', defenseDice: '', defenseTotal: '' };
const BLANK = { skill: '', modifier: '', holderSkill: '', holderModifier: '', ...ROLLED };

const ifTyped = (text: string) => (text.trim() ? readNumber(text) : undefined);

type Plan = ReturnType<typeof planBreakFree>;

/** The holder's side of a plan as the form has it, with one modifier for all that is added. */
function holderIn({ holder }: Plan) {
  if (!holder || !('skill' in holder)) return { skill: STRENGTH_DICE, modifier: 0 };
  return { skill: holder.skill, modifier: (holder.skillBonus ?? 0) + (holder.modifier ?? 0) };
}

/** The opposed roll to get out of a hold. Either side can give its dice or its total from the table. */
export class BreakFreeForm extends RulesetPanel<Character> {
  protected readonly ruleset = 'heavy-gear';
  readonly #form = new Form(this, BLANK);

  protected override render() {
    const { sheet, character } = this;
    const form = this.#form;
    const other = sheet.group && holderOf(sheet, sheet.group.cast)?.sheet.character;
    const usual = planBreakFree(character, other?.ruleset === 'heavy-gear' ? other : undefined);
    const holder = holderIn(usual);
    const enter = () => form.try(() => this.#roll(usual)) && form.set(ROLLED);
    const hint = t('such-as', { hint: t('dice-example') });
    const content = section(
      t('held'),
      note(t('break-free-hint')),
      line(
        form.text('skill', t('skill'), { hint: usual.skill, enter }),
        form.text('modifier', t('modifier'), { kind: 'short', hint: 0, enter }),
        form.text('attackDice', t('dice-rolled'), { kind: 'dice', hint, enter }),
        form.text('attackTotal', t('or-total'), { enter }),
      ),
      line(
        form.text('holderSkill', t('holder-skill'), { hint: holder.skill, enter }),
        form.text('holderModifier', t('holder-modifier'), {
          kind: 'short',
          hint: number(holder.modifier),
          enter,
        }),
        form.text('defenseDice', t('holder-rolled'), { kind: 'dice', hint, enter }),
        form.text('defenseTotal', t('holder-total'), { enter }),
      ),
      form.alert(),
      line(
        button(t('break-free'), enter, { look: 'main' }),
        button(t('release'), () => form.try(() => this.sheet.act({ type: 'release' }))),
      ),
    );
    return html`<div class="panel prompt">${content}</div>`;
  }

  #roll(usual: Plan): void {
    const holder = holderIn(usual);
    const typed = this.#form.values;
    const skill = ifTyped(typed.skill);
    this.sheet.act(
      {
        ...(skill === undefined ? usual : { type: 'break-free', skill }),
        modifier: readNumber(typed.modifier, 0),
        holder: {
          skill: readNumber(typed.holderSkill, holder.skill),
          modifier: readNumber(typed.holderModifier, holder.modifier),
        },
      },
      {
        dice: { ...readFaces('attack', typed.attackDice, 6), ...readFaces('defense', typed.defenseDice, 6) },
        totals: { attack: ifTyped(typed.attackTotal), defense: ifTyped(typed.defenseTotal) },
      },
    );
  }
}
