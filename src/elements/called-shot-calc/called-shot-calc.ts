import { nothing } from 'lit';
import { isSame, plainCopy, type AttackResult } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import type { AttackOdds } from '../../rules/odds.js';
import { statusOf, type Attack, type Character } from '../../rules/rulesets.js';
import { travelTogether } from '../../sheet/joint-history.js';
import { attackAttributes, blanks, readAttack, writeAttack } from '../../notation/attack.js';
import { RULESET_IDS } from '../../notation/character.js';
import type { Sheet } from '../../sheet/sheet.js';
import { now } from '../../sheet/store.js';
import { unquote } from '../../notation/typed.js';
import { label, t } from '../../text/words.js';
import type { View } from '../base/card.js';
import { LinkedElement } from '../base/linked-element.js';
import { announce, rosterListeners, sceneCalculators, type Owner } from '../base/links.js';
import { baseStyles } from '../styles/index.js';
import { emit } from '../events.js';
import { statusBadge } from '../widgets/controls.js';
import { travelButtons } from '../widgets/history.js';
import type { Bench } from './bench.js';
import { calculatorBody, obstacleIn, type Worked } from './body.js';
import { castFields, remember } from './cast.js';
import { Draft, shown, sourceOf } from './draft.js';
import { Forecast } from './forecast.js';
import { Roller } from './roller.js';
import { calculatorStyles } from './styles.js';
import { verdict } from './sum.js';

const attackNames = () => [...new Set(RULESET_IDS.flatMap(attackAttributes))];

/**
 * Gives the exact odds of an attack, says which attack to choose, and resolves it.
 *
 * @tag called-shot-calc
 * @attr {string} weapon - A catalog weapon, or `custom`.
 * @attr {number} skill - The attacker's skill: stat plus skill in Mekton, and dice in Heavy Gear.
 * @attr {number} modifier - The attacker's other modifiers.
 * @attr {string} location - The location that is aimed at.
 * @attr {number} defense - The defender's skill.
 * @attr {number} defense-modifier - The defender's other modifiers.
 * @attr {number} difficulty - A fixed number to beat, in place of the defender's roll.
 * @attr {string} source - A custom weapon's source of damage.
 * @attr {number} accuracy - A custom weapon's accuracy.
 * @attr {string} damage - Mekton: a custom weapon's dice.
 * @attr {number} burst - Mekton: the most hits that a custom weapon can land.
 * @attr {boolean} armor-piercing - Mekton: whether a custom weapon halves SP.
 * @attr {string} damage-bonus - Mekton: the attacker's damage bonus, as a number or dice.
 * @attr {number} power - Mekton: the dice that an energy weapon is dialled down to.
 * @attr {number} multiplier - Heavy Gear: a custom weapon's multiplier.
 * @attr {number} base-damage - Heavy Gear: the attacker's armed or unarmed damage.
 * @attr {'trip' | 'trip-attack' | 'lock' | 'pin'} maneuver - Heavy Gear: a maneuver.
 * @attr {'wrestling' | 'segal' | 'monk'} specialization - Heavy Gear: the attacker's specialization.
 * @attr {boolean} chink - Heavy Gear: aims at a gap in the armor.
 * @attr {'torso' | 'limb' | 'head' | 'finger'} object - Heavy Gear: aims at an object of this size.
 * @attr {string} by - The attacker's name, for the log. In Heavy Gear a hold's bonus then goes only to its holder.
 * @fires {CustomEvent<{ attack: Attack, odds: AttackOdds | null }>} attack-change - The user changed the attack.
 * @fires {CustomEvent<{ attack: Attack, result: AttackResult }>} attack-roll - The user rolled the attack.
 * @csspart status - The target's status.
 * @csspart sum - The sum of each side's roll.
 * @csspart verdict - The odds in one sentence.
 * @csspart result - The roll and what it does.
 * @csspart die - Each die of the roll.
 * @csspart aims - The best choice for each aim.
 * @csspart choices - The table of choices.
 * @csspart best - Its best row.
 * @csspart outcomes - The chart of one attack.
 * @csspart fight - The chart of repeated attacks.
 * @csspart fight-table - That chart's figures.
 */
export class CalledShotCalc extends LinkedElement {
  static override styles = [...baseStyles, calculatorStyles];

  /** @internal */
  static override get attributeNames(): string[] {
    return [...new Set([...super.attributeNames, ...attackNames()])];
  }

  protected readonly heading = 'attack';
  readonly #draft = new Draft();
  readonly #roller = new Roller();
  #forecast?: Forecast;
  /** Whom the draft was last worked out for. */
  #last?: { ruleset: string; target: Sheet; attacker?: Sheet };
  #isRead = false;

  /** The attack, with ticked situations in its modifiers, or `null` while it cannot be read. Setting it fires nothing. */
  get attack(): Attack | null {
    const work = this.#work();
    return work && !(work.plan instanceof RulesError) ? plainCopy(work.plan.attack) : null;
  }

  set attack(attack: Attack) {
    this.#work();
    this.#draft.forget();
    this.#draft.write({ ...blanks(attackNames()), ...writeAttack(attack) }, true);
    this.requestUpdate();
  }

  /** The attack's exact odds, or `null` if it cannot be read or they are too large to work out. */
  get odds(): AttackOdds | null {
    const odds = this.#work()?.forecast?.odds;
    return odds && !(odds instanceof RulesError) ? plainCopy(odds) : null;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (sceneCalculators.delete(this)) announce(rosterListeners);
  }

  protected override read(written: string[]): void {
    super.read(written);
    const names = this.#isRead ? written.filter((name) => attackNames().includes(name)) : attackNames();
    this.#draft.write(
      Object.fromEntries(names.map((name) => [name, unquote(this.given[name] ?? '')])),
      this.#isRead,
    );
    this.#isRead = true;
    const stage = this.isConnected && this.stage;
    if (stage) sceneCalculators.set(this, stage);
    if (stage || sceneCalculators.delete(this)) announce(rosterListeners);
  }

  /** Works the draft out against the target as it stands. */
  #work() {
    const { sheet } = this;
    if (!sheet) return undefined;
    const target = sheet.state;
    const { ruleset } = target;
    const cast = this.stage?.cast;
    const chosen: Owner | undefined = cast?.attacker?.monitor;
    const attackerSheet =
      chosen?.sheet.state.ruleset === ruleset && chosen.sheet !== sheet ? chosen.sheet : undefined;
    const last = this.#last;
    if (last && last.ruleset !== ruleset) this.#draft.forget();
    if (last && last.attacker !== attackerSheet) this.#draft.forget('attack');
    if (last && last.target !== sheet) this.#draft.forget('defense');
    if (last?.target !== sheet || last.attacker !== attackerSheet) this.#roller.clear();
    this.#last = { ruleset, target: sheet, attacker: attackerSheet };

    const attacker = attackerSheet?.state;
    const plan = this.#draft.plan(target, attacker, cast?.attacker?.name);
    const values = shown(ruleset, this.#draft.values(target, attacker));
    // A known attacker's skill with a weapon says nothing of how they punch or kick.
    const armed = !!attacker && sourceOf(ruleset, values) !== 'unarmed';
    if (plan instanceof RulesError) this.#forecast = undefined;
    else if (!this.#forecast?.isFor(target, plan.attack)) {
      this.#forecast = new Forecast(
        target,
        plan.attack,
        ({ attack }) => !armed || isSame(attack.weapon, plan.stated.weapon),
      );
    }
    const bench: Bench = {
      ui: this.ui,
      locked: this.locked,
      target,
      targetName: cast?.target?.name ?? target.name,
      attacker,
      values,
      edit: (changes) => this.#change(() => this.#draft.edit(target, attacker, changes)),
    };
    return { bench, plan, forecast: this.#forecast, attackerSheet };
  }

  #change(change: () => void): void {
    this.ui.try('roll', change);
    const { bench, plan, forecast } = this.#work()!;
    if (plan instanceof RulesError) return;
    const odds = forecast!.odds instanceof RulesError ? null : forecast!.odds;
    if (odds) this.ui.say(verdict(bench, plan, odds));
    emit(this, 'attack-change', { attack: plan.attack, odds });
  }

  #apply(sheet: Sheet, attack: Attack, { dice }: AttackResult): void {
    const at = now();
    const { bench, attackerSheet } = this.#work()!;
    if (attackerSheet) remember(attackerSheet, sheet, readAttack(sheet.state.ruleset, bench.values), at);
    sheet.act({ type: 'attack', attack }, { dice }, at);
    this.ui.say(t('applied'));
  }

  protected override show(sheet: Sheet, target: Character): Omit<View, 'title'> {
    const stage = this.stage;
    const { bench, plan, forecast } = this.#work()!;
    const sheets = stage?.members.map(({ monitor }) => monitor.sheet) ?? [sheet];
    const worked: Worked | RulesError =
      plan instanceof RulesError
        ? plan
        : {
            plan,
            forecast: forecast!,
            tick: (situation) => this.#change(() => this.#draft.tick(situation, plan.situations)),
            roller: this.#roller.view(bench, plan.attack, {
              rolled:
                !obstacleIn(plan) && ((attack, result) => emit(this, 'attack-roll', { attack, result })),
              apply: !sheet.readonly && ((attack, result) => this.#apply(sheet, attack, result)),
            }),
          };
    return {
      detail: [bench.targetName && t('on-target', { name: bench.targetName }), label(target.ruleset)]
        .filter(Boolean)
        .join(' · '),
      glance:
        plan instanceof RulesError || forecast!.odds instanceof RulesError
          ? undefined
          : verdict(bench, plan, forecast!.odds),
      badge: statusBadge(statusOf(target)),
      tools: sheet.readonly
        ? nothing
        : travelButtons(sheets, (direction) => travelTogether(sheets, direction)),
      body: calculatorBody(
        bench,
        worked,
        stage && !this.locked ? castFields(stage, () => this.#change(() => this.#work())) : undefined,
      ),
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'called-shot-calc': CalledShotCalc;
  }
}
