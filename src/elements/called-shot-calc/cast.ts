// What the calculator does in a scene: choosing who attacks whom, and remembering how they fight.
import { isSame } from '../../rules/api.js';
import { LIMITS } from '../../rules/limits.js';
import { statusOf, type Action, type Attack } from '../../rules/rulesets.js';
import { ATTACKER_FIELDS } from '../../notation/attack.js';
import type { Sheet } from '../../sheet/sheet.js';
import { t, word } from '../../text/words.js';
import type { Role, Stage } from '../base/links.js';
import { button, form, line, note } from '../widgets/controls.js';

export function castFields(stage: Stage, changed: () => void) {
  const { members, cast } = stage;
  const statuses = members.map(({ monitor }) => statusOf(monitor.sheet.state));
  const options = members.map(({ name }, index) => {
    const status = statuses[index]!;
    return [String(index), status === 'ok' ? name : `${name} (${word(status)})`] as const;
  });
  const choose: Stage['choose'] = (role, monitor) => {
    stage.choose(role, monitor);
    changed();
  };
  const indexOf = (role: Role) => members.findIndex(({ monitor }) => monitor === cast[role]?.monitor);
  const { select } = form(
    { attacker: String(indexOf('attacker')), target: String(indexOf('target')) },
    (role, index) => choose(role as Role, members[Number(index)]!.monitor),
  );
  const status = statuses[indexOf('attacker')] ?? 'ok';
  return [
    line(
      select('attacker', options),
      button('⇄', () => choose('attacker', cast.target!.monitor), { name: t('swap') }),
      select('target', options),
    ),
    note(status !== 'ok' && t('attacker-down', { name: cast.attacker!.name, status })),
  ];
}

/** Keeps an attack as the first of the attacker's usual ones, and the skill that met it as the target's defense. */
export function remember(attacker: Sheet, target: Sheet, attack: Attack, at: number): void {
  const { weapon, defense } = attack;
  const own = Object.entries(attack).filter(([key]) => ['skill', 'weapon', ...ATTACKER_FIELDS].includes(key));
  const others = attacker.state.attacks.filter((usual) => !isSame(usual.weapon, weapon));
  const attacks = [Object.fromEntries(own), ...others].slice(0, LIMITS.usualAttacks);
  if (!attacker.readonly) attacker.act({ type: 'edit', changes: { attacks } } as Action, {}, at);
  if ('skill' in defense) target.act({ type: 'edit', changes: { defense: defense.skill } }, {}, at);
}
