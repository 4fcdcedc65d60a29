import { html, nothing } from 'lit';
import { RulesError } from '../../rules/errors.js';
import type { Effort, Efforts } from '../../rules/planning/efforts.js';
import { sumOf, type Term } from '../../rules/ruleset.js';
import { rulesOf, type ReadAttack } from '../../rules/rulesets.js';
import { situationName } from '../../ui/text/names.js';
import { number, signed } from '../../ui/text/numbers.js';
import { label, word } from '../../ui/text/words.js';
import type { AttackDraft } from './draft.js';
import { VIEWS } from './views.js';

const worded = (terms: Term[]) => terms.map(([amount, id]): Term => [amount, word(id)]);

/** ` − 3 (head)` for each term that counts. */
const spelled = (terms: Term[]) =>
  terms
    .map(([amount, reason]) => (amount ? ` ${signed(amount).replace(/\d/, ' $&')} (${reason})` : ''))
    .join('');

/** `4 dice − 3 (head) = 1 die, then + 1 (accuracy)` */
function poolSum(skill: number, costs: Term[], modifiers: Term[]): string {
  const dice = (amount: number) => word('count-dice', { amount: number(amount) });
  const [paid, added] = [spelled(costs), spelled(modifiers)];
  const left = skill + sumOf(costs);
  const pool = left > 0 ? dice(left) : word('lower-of-two', { dice: dice(left) });
  return `${paid && `${dice(skill)}${paid} = `}${pool}${added && `, ${word('then')}${added}`}`;
}

/** `14 − 4 (accuracy) = 10 + d10` */
function checkSum(skill: number, modifiers: Term[]): string {
  const added = spelled(modifiers);
  return `${added && `${skill}${added} = `}${word('rolled-sum', { amount: number(skill + sumOf(modifiers)) })}`;
}

const sumList = (lines: Record<string, unknown>) =>
  html`<dl class="sum" part="sum">
    ${Object.entries(lines).map(([key, text]) => [
      html`<dt class="caps">${label(key)}</dt>`,
      html`<dd>${text}</dd>`,
    ])}
  </dl>`;

const effortSum = ({ using, skill, terms }: Effort) =>
  word('defends-with', { using, roll: poolSum(skill, [], worded(terms)) });

/** Both rolls of a try at breaking free. */
export const breakFreeSum = ({ attack, defense }: Efforts) =>
  sumList({ attack: effortSum(attack), defense: effortSum(defense) });

/** Each side's roll with every part of it named, and the damage. */
export function attackSum({ plan, matchup: { target } }: AttackDraft) {
  if (plan instanceof RulesError) return nothing;
  const { stated, situations, defendsWith } = plan;
  const terms = rulesOf(target).terms(target, stated);

  const sum = (side: 'attack' | 'defense', { skill, modifier }: { skill: number; modifier: number }) => {
    const modifiers = [
      ...worded([[modifier, 'modifier'], ...terms[side]]),
      ...situations
        .filter((each) => each.on && each.side === side)
        .map((each): Term => [each.amount, situationName(each)]),
    ];
    if (!terms.dice) return checkSum(skill, modifiers);
    return poolSum(skill, side === 'attack' ? worded(terms.dice) : [], modifiers);
  };

  const defense: ReadAttack['defense'] = stated.defense;
  const named = (roll: string) => (defendsWith ? word('defends-with', { using: defendsWith, roll }) : roll);
  return sumList({
    attack: sum('attack', stated),
    ...('skill' in defense ? { defense: named(sum('defense', defense)) } : defense),
    damage: VIEWS[target.ruleset].damage(stated),
  });
}
