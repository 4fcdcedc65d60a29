import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { attempt, RulesError } from '../../rules/errors.js';
import type { DiceWanted } from '../../rules/planning/planner.js';
import { nameOf } from '../../ui/text/names.js';
import { number } from '../../ui/text/numbers.js';
import { word } from '../../ui/text/words.js';
import { checkField, textField } from '../../ui/parts/fields.js';
import { note, section } from '../../ui/parts/layout.js';
import type { AttackDraft } from './draft.js';
import type { TypedDice } from './typed-dice.js';
import { t } from './english.js';
import type { TypedRoll } from '../../notation/roll.js';

/** How the text is being read, so that faces are never taken for a total in silence. */
export function readingOf(roll?: TypedRoll | RulesError): string {
  if (!roll || roll instanceof RulesError) return '';
  return 'faces' in roll
    ? word('read-as-faces', { faces: roll.faces.slice(0, 20).join(', ') })
    : word('read-as-total', { total: roll.totals.slice(0, 20).map(number).join(', ') });
}

function rollFields(dice: TypedDice, rolls: DiceWanted[], enter: () => unknown, changed?: () => unknown) {
  const field = (wanted: DiceWanted) => {
    const { group, count, sides } = wanted;
    const input = textField({
      name: `${group}-dice`,
      label: t(`${group}-dice`),
      kind: 'dice',
      hint: dice.areTotals && group !== 'location' ? word('total-hint') : count ? `${count}d${sides}` : '',
      value: dice.values[group],
      change(text) {
        dice.set({ [group]: text });
        changed?.();
      },
      enter,
    });
    return html`<div>
      ${input}<small aria-live="polite">${readingOf(attempt(() => dice.readOne(wanted)))}</small>
    </div>`;
  };
  return html`<div class="rolls">${repeat(rolls, ({ group }) => group, field)}</div>`;
}

/** A field for each roll that can be made at the table. `changed` is called after each key. */
export const diceFields = (
  dice: TypedDice,
  rolls: DiceWanted[],
  enter: () => unknown,
  changed?: () => unknown,
  more: unknown = nothing,
) =>
  html`<div class="typed-dice controls">
    ${note(t('dice-hint'))}
    ${checkField({
      name: 'totals',
      label: t('all-totals'),
      value: dice.areTotals,
      change(totals) {
        dice.set({ totals });
        changed?.();
      },
    })}
    ${rollFields(dice, rolls, enter, changed)}${more}
  </div>`;

/** The same for an attack in a scene, where each target of a blast has fields of their own. */
export function attackFields({ dice, sharedRolls, ownRolls }: AttackDraft, enter: () => unknown) {
  const own = repeat(
    ownRolls.filter(({ rolls }) => rolls.length),
    ({ id }) => id,
    (each) => section(nameOf(each), rollFields(dice.of(each.id), each.rolls, enter)),
  );
  return diceFields(
    dice,
    sharedRolls,
    enter,
    undefined,
    ownRolls.length ? html`<div class="own-rolls">${own}</div>` : nothing,
  );
}
