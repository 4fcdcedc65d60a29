// The attack in words: its sum, and the verdict on it.
import { html } from 'lit';
import type { AttackOdds } from '../../rules/odds.js';
import { sumOf, type Term } from '../../rules/ruleset.js';
import { rulesOf, type ReadAttack } from '../../rules/rulesets.js';
import { writeAttack } from '../../notation/attack.js';
import { number, percent, signed } from '../../text/numbers.js';
import { label, t, word } from '../../text/words.js';
import type { Bench } from './bench.js';
import type { Plan } from './draft.js';
import { VIEWS } from './views.js';

const dice = (amount: number) => word('count-dice', { amount: number(amount) });

/** ` − 3 (head)` for each term that counts. */
const spelled = (terms: Term[]) =>
  terms
    .map(([amount, reason]) => (amount ? ` ${signed(amount).replace(/\d/, ' $&')} (${reason})` : ''))
    .join('');

export function sum({ target }: Bench, { stated, situations }: Plan) {
  const { dice: pool, ...terms } = rulesOf(target).terms(target, stated);
  const worded = (some: Term[]) => some.map(([amount, id]): Term => [amount, word(id)]);

  const side = (
    name: 'attack' | 'defense',
    { skill, modifier }: { skill: number; modifier: number },
    costs: Term[],
  ) => {
    const modifiers: Term[] = [
      ...worded([[modifier, 'modifier'], ...terms[name]]),
      ...situations
        .filter((each) => each.on && each.side === name)
        .map((each): Term => [each.amount, word(each.id, { ...each })]),
    ];
    const [paid, added] = [spelled(worded(costs)), spelled(modifiers)];
    if (pool)
      return `${dice(skill)}${paid && `${paid} = ${dice(skill + sumOf(costs))}`}${added && `, ${word('then')}${added}`}`;
    return `${added && `${skill}${added} = `}${word('rolled-sum', { amount: number(skill + sumOf(modifiers)) })}`;
  };

  const { defense } = stated;
  const lines = {
    attack: side('attack', stated, pool ?? []),
    ...('skill' in defense ? { defense: side('defense', defense, []) } : defense),
    damage: VIEWS[target.ruleset].damage(stated),
  };
  return html`<dl part="sum">
    ${Object.entries(lines).map(
      ([key, text]) =>
        html`<dt>${label(key)}</dt>
          <dd>${text}</dd>`,
    )}
  </dl>`;
}

/** What sets one way to attack apart from the others: its strike, maneuver, target and chink. */
export function nameOf({ target }: Bench, attack: ReadAttack, withWeapon: boolean): string {
  const {
    weapon,
    maneuver,
    location = maneuver ? '' : VIEWS[target.ruleset].unaimed,
    chink,
  } = writeAttack(attack);
  const ids = [withWeapon && weapon, maneuver, location, chink && 'chink'].filter(Boolean) as string[];
  return ids.map((id, index) => (index ? word(id) : label(id))).join(', ');
}

export function verdict(
  { target, targetName: name }: Bench,
  { stated }: Plan,
  { hit, down, dead }: AttackOdds,
): string {
  const { weapon, maneuver, location, object, chink } = writeAttack(stated);
  const amount = stated.skill;
  const aimed = location
    ? word(name ? 'owned' : 'the-part', { name, thing: location })
    : name || word('the-target');
  return t(object ? 'verdict-object' : 'verdict', {
    weapon: word(maneuver ?? weapon!),
    skill: VIEWS[target.ruleset].d6 ? dice(amount) : word('skill-of', { amount }),
    target: object ? word(`object-${object}`) : chink ? word('through-chink', { aimed }) : aimed,
    hit: percent(hit),
    down: percent(down),
    dead: percent(dead),
  });
}
