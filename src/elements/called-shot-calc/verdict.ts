// What an attack comes to: its chances, or why it has none.
import { html } from 'lit';
import { attributeAt } from '../../notation/attack.js';
import { excerpt } from '../../notation/limits.js';
import { RulesError } from '../../rules/errors.js';
import type { AttackOdds } from '../../rules/odds.js';
import { weaponName } from '../../ui/text/names.js';
import { percent } from '../../ui/text/numbers.js';
import { describeError } from '../../ui/text/sentences.js';
import { label, word } from '../../ui/text/words.js';
import { siteLibrary } from '../store/library.js';
import type { AttackDraft } from './draft.js';
import { VIEWS } from './views.js';
import { t } from './english.js';

/** The odds of an attack that can be read and made, unless they are too large to work out. */
export function oddsOf({ canRoll, prospects }: AttackDraft): AttackOdds | undefined {
  const odds = canRoll ? prospects?.odds : undefined;
  return odds instanceof RulesError ? undefined : odds;
}

/** Why the attack cannot be read or made, if it cannot. */
export function refusalOf({ plan, text, fighters }: AttackDraft): string | undefined {
  if (plan instanceof RulesError) {
    const name = attributeAt(plan.path);
    const typed = text[name];
    const library = siteLibrary.current.entry('');
    if (
      name === 'weapon' &&
      plan.code === 'unknown-value' &&
      (library.isMissing || library.isToBlameFor?.(name))
    )
      return t('weapon-needs-library', { name: excerpt(typed ?? '') });
    return describeError(plan, typed ? `${name}="${excerpt(typed)}"` : label(name));
  }
  if (plan.refusal) {
    const { code, detail } = plan.refusal;
    if (code === 'no-ammo') return describeError(plan.refusal, '');
    return code === 'attacker-down'
      ? t('attacker-down', { name: fighters.attacker?.name, status: detail.value })
      : t('cannot-attack', { location: detail.value });
  }
  return undefined;
}

/** Why the attack has no odds, if it has none. */
export function obstacle(draft: AttackDraft): string | undefined {
  const refusal = refusalOf(draft);
  if (refusal) return refusal;
  const odds = draft.prospects?.odds;
  return odds instanceof RulesError ? describeError(odds, '') : undefined;
}

/** The attack and its odds in one sentence, or nothing. */
export function verdictOf(draft: AttackDraft): string | undefined {
  const { plan, fighters } = draft;
  const odds = oddsOf(draft);
  if (!odds || plan instanceof RulesError) return undefined;
  const { name, character } = fighters.target;
  const { weapon, skill, maneuver, location, object, chink } = plan.stated;
  const aimed = location
    ? word(name ? 'owned' : 'the-part', { name, thing: location })
    : name || word('the-target');
  return t(object ? 'verdict-object' : 'verdict', {
    weapon: maneuver ? word(maneuver) : weaponName(weapon),
    skill: VIEWS[character.ruleset].skill(skill),
    target: object ? word(`object-${object}`) : chink ? word('through-chink', { aimed }) : aimed,
    hit: percent(odds.hit),
    hurt: percent(odds.hurt),
    down: percent(odds.down),
    dead: percent(odds.dead),
  });
}

export const CHANCES = ['hit', 'hurt', 'down', 'dead'] as const;

/** The chances to hit, hurt, drop and kill, each as a number over a bar. */
export const gauges = (odds: AttackOdds) =>
  CHANCES.map(
    (key) =>
      html`<span class="gauge to-${key}">
        <span class="caps">${t(`chance-${key}`)}</span> <b class="numeral">${percent(odds[key])}</b>
        <svg aria-hidden="true"><rect width="${odds[key] * 100}%" height="100%" /></svg>
      </span>`,
  );
