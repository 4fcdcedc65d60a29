import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { actNow } from '../model/turns.js';
import { canActNow } from '../../rules/fight/index.js';
import { statusOf } from '../../rules/rulesets.js';
import { nameOf } from '../../ui/text/names.js';
import { panel } from '../../ui/panel.js';
import { adjustFields, keepButton } from './adjust.js';
import { attackFields, diceFields } from '../../elements/called-shot-calc/dice-fields.js';
import { Situations } from '../../elements/called-shot-calc/situations.js';
import { attackSum } from '../../elements/called-shot-calc/sum.js';
import { obstacle } from '../../elements/called-shot-calc/verdict.js';
import { button } from '../../ui/parts/button.js';
import { fold } from '../../ui/parts/drawers.js';
import { alert, line, note, section } from '../../ui/parts/layout.js';
import { pair } from './pair.js';
import { AttackPanel } from './scene-panel.js';
import { setUp } from './set-up.js';
import { t } from '../english.js';
import { VIEWS } from '../../elements/called-shot-calc/views.js';

/** A turn's controls: who attacks whom with what, Roll and Next, and one drawer for the dice and the modifiers. */
export class AttackControls extends AttackPanel {
  @property({ attribute: false }) next: unknown;
  /** Called after a roll, with whether the drawer is open. */
  showResult?: (isOpen: boolean) => unknown;

  @state() private open = false;
  @state() private adjusts = false;
  /** The turn, of somebody else's, in which a player has asked for these controls. */
  @state() private cutsInAt?: string;

  readonly #roll = () =>
    this.attacks.roll(() => {
      this.cutsInAt = undefined;
      this.showResult?.(this.open);
    });

  get #turn(): string {
    return `${this.view.round} ${this.view.turn?.id}`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.attacks.isReopened) return;
    this.open = true;
    this.cutsInAt = this.#turn;
  }

  protected override updated(): void {
    if (!this.attacks.isReopened) return;
    this.attacks.isReopened = false;
    // Correct has gone. A field would bring up a phone's keyboard, over the targets.
    this.querySelector<HTMLElement>('.go button')?.focus({ preventScroll: true });
    for (const each of ['.rolls', '.go']) this.querySelector(each)?.scrollIntoView({ block: 'nearest' });
  }

  protected override render() {
    const { isOffTurn, own } = this.view;
    if (!isOffTurn) return this.#controls();
    const expanded = this.cutsInAt === this.#turn;
    const toggle = () => (this.cutsInAt = expanded ? undefined : this.#turn);
    const cutIn = own?.able ? button(t('out-of-turn'), toggle, { look: 'chip', expanded }) : nothing;
    return html`<div class="off-turn controls">${line(this.#waiting(), cutIn)}</div>
      ${expanded ? this.#controls() : nothing}`;
  }

  #controls() {
    const { view, attacks, open } = this;
    const { draft, struggle, attacker, target, isAttack, defense, rollName } = attacks;
    const isRoomy = view.cast.some(({ character }) => VIEWS[character.ruleset].hasManeuvers);
    const amount = isAttack ? draft.situations.filter(({ on }) => on).length : 0;
    const isDone = attacker === view.turn ? attacker?.done.length : attacker?.done.includes('attack');
    const isLit = view.round > 0 && !view.isOffTurn && !isDone && !defense.isAwaited;
    const isPlain = rollName === t('roll');
    const waiting = view.isOffTurn ? [] : this.#waiting();
    return html`<div class="attack controls ${isRoomy ? 'roomy' : ''}" part="attack">
      ${pair(view, attacks)} ${setUp(view, attacks)}
      <div class="go">
        ${button(
          html`<span>${t('dice-drawer')}</span
            >${amount ? html`<b aria-hidden="true" data-amount=${amount}></b>` : nothing}`,
          () => this.#show(!open),
          {
            look: 'icon more',
            icon: 'edit',
            expanded: open,
          },
        )}
        ${button(rollName, this.#roll, {
          look: `roll ${isLit ? 'main' : ''} ${isPlain ? '' : 'worded'}`,
          icon: isPlain ? 'dice' : undefined,
          off: defense.hasJustCome || (!struggle && !attacks.canRoll),
          rolls: true,
        })}
        ${this.next}
      </div>
      ${target && defense.isAwaited ? html`<p class="note" role="status">${t('awaits-defense', { name: nameOf(target) })}</p>` : nothing}
      ${isAttack ? this.#obstacle() : nothing} ${open ? this.#drawer() : draft.dice.alert()}
      ${waiting.length ? line(waiting) : nothing}
    </div>`;
  }

  #waiting() {
    const { scene, own, cast } = this.view;
    return (own ? [own] : cast).filter(canActNow).map((each) => {
      const text = t('named-action', { action: t('act-now'), name: nameOf(each) });
      return button(text, () => actNow(scene, each.id), { look: 'chip prompt', icon: 'wait' });
    });
  }

  #drawer() {
    const { attacks } = this;
    const { draft, isAttack, attacker } = attacks;
    const adjust = () => [
      adjustFields(draft),
      attacker?.sheet.readonly ? nothing : keepButton(draft, (all) => attacks.keep(all)),
    ];
    return html`<div class="panel modifiers">
      ${this.#dice()} ${draft.dice.alert()}
      ${
        isAttack
          ? html`${attackSum(draft)}
              <div class="folds">
                ${panel(Situations, { draft })}
                <div>${fold(t('adjust'), this.adjusts, (open) => (this.adjusts = open), adjust)}</div>
              </div>`
          : nothing
      }
    </div>`;
  }

  #dice() {
    const { mobDice, wanted, draft, struggle } = this.attacks;
    if (!draft.ready && !wanted.length) return note(t('pick-target'));
    if (struggle) return diceFields(draft.dice, wanted, this.#roll);
    if (!mobDice) return attackFields(draft, this.#roll);
    return repeat(
      mobDice,
      ([id]) => id,
      ([id, dice]) =>
        section(nameOf(this.view.find(id) ?? { name: '' }), diceFields(dice, wanted, this.#roll)),
    );
  }

  /** A player can be down for much of a fight, which is no mistake of theirs to put right. */
  #obstacle() {
    const { draft, targets } = this.attacks;
    const { own } = this.view;
    if (own && statusOf(own.character) !== 'ok') return note(obstacle(draft));
    const locked = targets.find(({ sheet }) => sheet.readonly);
    return alert(locked ? t('sheet-locked', { name: nameOf(locked) }) : obstacle(draft));
  }

  /** Folded fields must not decide a roll unseen. */
  #show(open: boolean): void {
    this.open = open;
    if (!open) this.attacks.clearDice();
  }
}
