// What Roll would do, with its chances. It has one height, so that Roll and Next stay under the thumb.
import { html, nothing } from 'lit';
import { applyTo } from '../model/attacks.js';
import { reload } from '../model/doings.js';
import type { Fighter } from '../model/fighters.js';
import { endFight } from '../model/turns.js';
import { RulesError } from '../../rules/errors.js';
import {
  areAllies,
  holdOn,
  isDecided,
  isKnockedDown,
  shotsLeft,
  type Struggle,
} from '../../rules/fight/index.js';
import { breakFreeOdds } from '../../rules/planning/efforts.js';
import { shotsOf } from '../../rules/guns.js';
import { nameOf } from '../../ui/text/names.js';
import { percent } from '../../ui/text/numbers.js';
import { aimField, aimFigure } from '../../elements/called-shot-calc/aim.js';
import { attackChips } from './chips.js';
import { attackSum, breakFreeSum } from '../../elements/called-shot-calc/sum.js';
import { CHANCES, gauges, oddsOf } from '../../elements/called-shot-calc/verdict.js';
import { button } from '../../ui/parts/button.js';
import { line, note, table } from '../../ui/parts/layout.js';
import { mayOpenIn } from '../../elements/base/foes.js';
import type { Attacks } from './attacks.js';
import type { SceneView } from './scene-view.js';
import { t } from '../english.js';

const PROMPT = 'chip prompt';

const notesOf = (fighter?: Fighter) =>
  fighter?.character.notes && mayOpenIn(fighter.sheet.log)(fighter.sheet.key) && fighter.character.notes;

/** It is over too once the last foe has been taken out of the scene. */
function isOver({ round, cast, scene }: SceneView): boolean {
  const hasNoFoes = scene.state.retired.length > 0 && cast.every((other) => areAllies(cast[0]!, other));
  return round > 0 && (hasNoFoes || isDecided(cast));
}

/** It stands out once the gun is too empty for the attack. */
function reloadButton({ scene }: SceneView, attacker: Fighter, { draft, isAttack }: Attacks) {
  const { plan } = draft;
  if (!isAttack || plan instanceof RulesError || !attacker.able) return nothing;
  const { weapon } = plan.stated;
  if (shotsLeft(attacker, weapon) === shotsOf(attacker.character, weapon)) return nothing;
  const look = plan.refusal?.code === 'no-ammo' ? PROMPT : 'chip option';
  return button(t('reload'), () => reload(scene, attacker.id, weapon), { look, icon: 'reload' });
}

/** What can be done in place of one attack. */
function prompts(view: SceneView, attacks: Attacks) {
  const { attacker, mob, draft, struggle } = attacks;
  const { scene, own } = view;
  if (!attacker) return nothing;
  const canMove = attacker.able && !attacker.sheet.readonly;
  const breakFree = { look: struggle ? 'chip' : PROMPT, pressed: !!struggle };
  const stand = () => applyTo(scene, attacker.id, { type: 'stand' });
  const together = t(mob.length === 2 ? 'both-attack' : 'mob-attack', { amount: mob.length });
  return [
    isOver(view) && !own ? button(t('end-fight'), () => endFight(scene), { look: PROMPT }) : nothing,
    canMove && holdOn(attacker)
      ? button(t('break-free'), () => attacks.chooseToAttack(false), breakFree)
      : nothing,
    struggle ? button(t('attack-instead'), () => attacks.chooseToAttack(true), { look: 'chip' }) : nothing,
    canMove && isKnockedDown(attacker) ? button(t('stand'), stand, { look: PROMPT }) : nothing,
    reloadButton(view, attacker, attacks),
    mob.length && !struggle
      ? // One set of dice cannot stand for a whole mob's.
        button(together, () => attacks.rollMob(), {
          look: PROMPT,
          off: !attacks.canRoll || draft.dice.typed,
          rolls: true,
        })
      : nothing,
  ];
}

function whyNoTarget(view: SceneView, { attacker, target }: Attacks): string {
  const { cast, own } = view;
  if (attacker && target) {
    const [first, other] = [attacker.character.ruleset, target.character.ruleset];
    return t('two-rulesets', { name: nameOf(attacker), own: first, target: nameOf(target), other });
  }
  if (isOver(view)) return t('fight-decided');
  if (attacker?.out) return t('attacker-out', { name: nameOf(attacker), out: attacker.out });
  const hasFoes = cast.some((one) => cast.some((other) => !areAllies(one, other)));
  return t(hasFoes || own ? 'pick-target' : 'add-foes');
}

function untargeted(view: SceneView, attacks: Attacks) {
  const end = button(t('end-fight'), () => endFight(view.scene), { look: 'main' });
  return html`<div class="setup untargeted">
    <p>${whyNoTarget(view, attacks)}</p>
    ${line(isOver(view) && !view.own ? end : prompts(view, attacks))}
  </div>`;
}

const struggling = ({ character, efforts }: Struggle, chips: unknown) =>
  html`<div class="setup struggle">
    <div class="chips">${chips}</div>
    ${breakFreeSum(efforts)}
    <p part="verdict">
      ${t('chance-free')} <b class="numeral">${percent(breakFreeOdds(character, efforts))}</b>
    </p>
  </div>`;

/** The chances against each of those in a blast. */
function blastChances({ draft, targets }: Attacks) {
  const rows = draft.shares.map(({ prospects: { odds } }, at) => [
    nameOf(targets[at]!),
    ...CHANCES.map((key) => (odds instanceof RulesError ? '–' : percent(odds[key]))),
  ]);
  return table('verdict', [t('target'), ...CHANCES.map((key) => t(`chance-${key}`))], rows);
}

export function setUp(view: SceneView, attacks: Attacks) {
  const { draft, attacker, struggle, targets } = attacks;
  if (struggle) return struggling(struggle, prompts(view, attacks));
  if (!draft.ready) return untargeted(view, attacks);
  const odds = oddsOf(draft);
  const chips = html`<div class="chips">${prompts(view, attacks)}${attackChips(draft)}</div>`;
  if (targets.length > 1)
    return html`<div class="setup blast">
      <div class="offer">${chips}${draft.canRoll ? blastChances(attacks) : nothing}${attackSum(draft)}</div>
    </div>`;
  return html`<div class="setup">
    ${aimFigure(draft)}
    <div class="offer">${chips}${attackSum(draft)}${note(notesOf(attacker))}</div>
    ${draft.isBlast ? html`<p class="hint">${t('blast-hint')}</p>` : aimField(draft)}
    ${odds ? html`<p class="chances" part="verdict">${gauges(odds)}</p>` : nothing}
  </div>`;
}
