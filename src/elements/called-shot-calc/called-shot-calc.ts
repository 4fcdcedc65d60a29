import { html, nothing, type PropertyValues } from 'lit';
import { writeAttack } from '../../notation/attack.js';
import { writtenOutWeapon, ATTACK_ATTRIBUTES, except, groupOf, only } from './attack-text.js';
import type { Attributes } from '../../notation/notation.js';
import { unquote } from '../../notation/typed.js';
import type { AttackResult } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import { plainCopy } from '../../rules/json.js';
import type { AttackOdds } from '../../rules/odds.js';
import { withoutDefenseSituations } from '../../rules/planning/ticks.js';
import type { Attack } from '../../rules/rulesets.js';
import { label } from '../../ui/text/words.js';
import type { View } from '../../ui/card.js';
import { LinkedElement } from '../base/linked-element.js';
import type { Writes } from '../base/markup.js';
import { panel } from '../../ui/panel.js';
import { Nearest } from '../../ui/controllers/nearest.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { statusBadge } from '../../ui/parts/condition.js';
import { undoButtons } from '../../ui/parts/history.js';
import { line, alert } from '../../ui/parts/layout.js';
import { portrait } from '../../ui/parts/portrait.js';
import { portraitAddress } from '../store/portrait-address.js';
import { baseStyles } from '../../ui/styles/index.js';
import { attackerFields, defenderFields, weaponField } from './adjust.js';
import { aimField } from './aim.js';
import { attackContext, type SceneAttack } from './context.js';
import { AttackDraft } from './draft.js';
import { setUp, readOut, type CalculatorSections } from './layout.js';
import { OddsPanel, showsOdds } from './odds-panel.js';
import { reportChange, reportRolls } from './report.js';
import { RollPanel } from './roller.js';
import { Situations } from './situations.js';
import { attackStyles } from './styles/index.js';
import { oddsOf, verdictOf, obstacle, refusalOf } from './verdict.js';
import { t } from './english.js';
import { changesToShown } from '../store/changes.js';
import { attribute, attributes, type Written } from '../base/attributes.js';
import type { AttackAttributes } from './attack-attributes.js';
import type { Outline } from '../../notation/outline.js';
import { sectionProblems, sectionsOf } from '../../notation/sections.js';
import type { Problem } from '../../notation/character.js';
import { areas } from '../../ui/parts/areas.js';

/**
 * Gives the exact odds of an attack, says which attack to choose, and resolves it.
 *
 * @tag called-shot-calc
 * @fires {CustomEvent<{ attack: Attack, odds: AttackOdds | null }>} attack-change - The user changed the attack.
 * @fires {CustomEvent<{ attack: Attack, result: AttackResult }>} attack-roll - The user rolled the attack.
 * @csspart attack - The attack's fields.
 * @csspart verdict - The odds and the sum.
 * @csspart roll - The dice and their result.
 * @csspart choices - The aims and the table of choices.
 * @csspart outcomes - The chart of one attack.
 * @csspart fight - The chart of repeated attacks.
 * @csspart sentence - The odds in one sentence.
 * @csspart status - The target's status.
 * @csspart sum - The sum of each side's roll.
 * @csspart result - The roll and what it does.
 * @csspart die - Each die of the roll.
 * @csspart box - Mekton: each box of the location that the roll hits.
 * @csspart wound - Mekton: each of those with a Wound.
 * @csspart bruise - Mekton: each of those with a Bruise.
 * @csspart shock - Heavy Gear: each shock track, as the roll leaves it.
 * @csspart aims - The best choice for each aim.
 * @csspart best - The best row of the choices.
 * @csspart fight-table - The figures of repeated attacks.
 */
@attributes(ATTACK_ATTRIBUTES)
export class CalledShotCalc extends LinkedElement {
  static override styles = [baseStyles, attackStyles];

  /** What the target wears, where it is linked to no monitor. */
  @attribute() armor: Written<string>;

  /** Draws only these sections: `header`, `figure`, `attack`, `verdict`, `roll`, `choices`, `outcomes`, `fight`. */
  @attribute() show: Written<string>;

  /** Draws all but these sections. It beats `show`. */
  @attribute() hide: Written<string>;

  readonly #around = new Nearest(this, attackContext);

  readonly #ownDraft = new AttackDraft(this, {
    fighters: () => {
      const character = this.sheet?.character;
      return character && { target: { name: character.name, character } };
    },
  });

  /** The attack as the page gives it, by attribute or by property. */
  #page: Attributes = {};
  /** What the draft was last given. */
  #last?: { draft: AttackDraft; writes: Writes; library: object };

  constructor() {
    super();
    const changes = changesToShown(() => this.sheet);
    new Subscription(this, () => changes);
    new Subscription(this, () => this.#sceneAttack?.draft.updates);
    new Subscription(
      this,
      () => this.#draft.edits,
      () => reportChange(this, this.#draft),
    );
  }

  /** The attack, with ticked situations in its modifiers, or `null` while it cannot be read. Setting it fires nothing. */
  get attack(): Attack | null {
    const { plan, ready } = this.#currentDraft();
    return ready && !(plan instanceof RulesError) ? plainCopy(plan.attack) : null;
  }

  set attack(attack: Attack) {
    const draft = this.#currentDraft();
    this.#page = writeAttack(attack);
    draft.setPage(this.#page, ATTACK_ATTRIBUTES);
    // The attack that is given has its defender's modifiers in it.
    draft.setTicks(draft.plan instanceof RulesError ? {} : withoutDefenseSituations(draft.plan.situations));
  }

  /** The attack's exact odds, or `null` if it cannot be read or made, or they are too large to work out. */
  get odds(): AttackOdds | null {
    return plainCopy(oddsOf(this.#currentDraft()) ?? null);
  }

  /**
   * A weapon of the site's library is written out, as the copy may be where there is none.
   * @internal
   */
  override outline(rules?: Attributes): Outline {
    const outline = super.outline(rules);
    const { ruleset } = this.sheet?.character ?? {};
    const weapon = ruleset && writtenOutWeapon(ruleset, this.#attributes());
    return { ...outline, attributes: { ...outline.attributes, ...weapon } };
  }

  /** A calculator that is linked to one monitor works on that alone, even in a scene. */
  get #sceneAttack(): SceneAttack | undefined {
    return this.for ? undefined : this.#around.value;
  }

  get #draft(): AttackDraft {
    return this.#sceneAttack?.draft ?? this.#ownDraft;
  }

  /** The draft, for the fighters and the attributes as they are now. */
  #currentDraft(): AttackDraft {
    const draft = this.#draft;
    const last = this.#last;
    this.#last = { draft, writes: this.markup.writes, library: this.markup.library };

    const written = last
      ? this.markup.writtenSince(last.writes).filter((name) => ATTACK_ATTRIBUTES.includes(name))
      : [];
    if (last?.draft === draft && last.library === this.markup.library && !written.length) return draft;
    const names = last ? written.flatMap(groupOf) : ATTACK_ATTRIBUTES;
    this.#page = { ...except(this.#page, names), ...only(this.#attributes(), names) };
    draft.setPage(this.#page, written);
    return draft;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#currentDraft();
  }

  /** The attack's attributes. Alone, `defense` is the character's own, and so gives way to a `difficulty`. */
  #attributes(): Attributes {
    const given = Object.entries(this.markup.pick(ATTACK_ATTRIBUTES));
    const text = Object.fromEntries(given.map(([name, value]) => [name, unquote(value)]));
    return this.alone && text.difficulty ? except(text, ['defense']) : text;
  }

  protected override get problems(): Problem[] {
    return [...super.problems, ...sectionProblems('called-shot-calc', this.markup.own)];
  }

  protected override view(): View {
    const draft = this.#draft;
    const scene = this.#sceneAttack;
    const { sheet } = this;
    const history = scene?.history ?? sheet;
    const writable = !sheet?.readonly;
    const locked = this.locked || (!!scene && !writable);
    const wanted = sectionsOf('called-shot-calc', this.markup.given);
    const sections = new Set(wanted.filter((each) => !locked || (each !== 'attack' && each !== 'roll')));
    const headless = !sections.delete('header');
    const title = t('attack');
    if (!draft.ready || !history) return { title, headless, notices: this.waiting() };
    const { name, character } = draft.fighters.target;
    const body = () => areas(locked ? this.#readOut(sections) : this.#form(sections));
    const whyNot = showsOdds(sections) ? obstacle : refusalOf;
    return {
      title,
      headless,
      portrait: portrait(character, { address: sheet && portraitAddress(sheet) }),
      detail: [name && t('on-target', { name }), label(character.ruleset)].filter(Boolean).join(' · '),
      glance: this.compact ? verdictOf(draft) : undefined,
      badge: statusBadge(character),
      tools: writable ? undoButtons(history) : nothing,
      // The verdict says by itself why an attack has no odds.
      notices: sections.has('verdict') ? nothing : alert(whyNot(draft)),
      body: sections.size ? body : undefined,
    };
  }

  #readOut(sections: CalculatorSections) {
    const draft = this.#draft;
    return [
      readOut(draft, sections),
      showsOdds(sections) ? panel(OddsPanel, { draft, sections, locked: true }) : nothing,
    ];
  }

  #form(sections: CalculatorSections) {
    const draft = this.#draft;
    const scene = this.#sceneAttack;
    if (scene) return scene.form(sections, (made) => reportRolls(this, made));
    const rolled = (attack: Attack, result: AttackResult) => reportRolls(this, [{ attack, result }]);
    const controls = setUp(draft, sections, {
      fields: () => [line(weaponField(draft), aimField(draft)), attackerFields(draft)],
      moreFields: () => [defenderFields(draft), panel(Situations, { draft })],
      roll: () => panel(RollPanel, { draft, sheet: this.sheet, rolled }),
    });
    return html`${controls}${showsOdds(sections) ? panel(OddsPanel, { draft, sections }) : nothing}`;
  }
}

export interface CalledShotCalc extends AttackAttributes {}

declare global {
  interface HTMLElementTagNameMap {
    'called-shot-calc': CalledShotCalc;
  }
}
