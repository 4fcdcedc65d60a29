import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { applyTo } from '../../campaign/scene/attacks.js';
import { areAllies, type Fighter } from '../../campaign/scene/fighters.js';
import { isDecided } from '../../campaign/scene/sides.js';
import { endFight, nextTurn, startFight } from '../../campaign/scene/turns.js';
import { statusOf } from '../../rules/rulesets.js';
import { nameOf } from '../../text/names.js';
import { language, t } from '../../text/words.js';
import { adjustFields, keepButton } from '../called-shot-calc/adjust.js';
import { aimField, aimFigure } from '../called-shot-calc/aim.js';
import { attackChips } from '../called-shot-calc/chips.js';
import { diceFields } from '../called-shot-calc/dice.js';
import { OddsPanel } from '../called-shot-calc/odds.js';
import { situationChips, situationsTitle } from '../called-shot-calc/situations.js';
import { attackSum } from '../called-shot-calc/sum.js';
import { chances, obstacle, oddsOf } from '../called-shot-calc/verdict.js';
import { button } from '../parts/button.js';
import { selectField } from '../parts/fields.js';
import { alert, line, note } from '../parts/layout.js';
import { wearNote } from '../parts/odds-notes.js';
import type { Attacks } from './attacks.js';
import type { SceneHost } from './fight.js';
import { shortName } from './short-name.js';

const TABS = ['situations', 'adjust', 'odds'] as const;

/** The attack of a scene. All above Roll and Next has one height, so that they stay under the thumb. */
export class AttackView {
  readonly #odds: OddsPanel;
  #typesDice = false;
  #tab?: (typeof TABS)[number];

  constructor(
    private readonly host: SceneHost,
    private readonly attacks: Attacks,
  ) {
    this.#odds = new OddsPanel(host);
  }

  render() {
    const { attacks } = this;
    const { draft } = attacks;
    const { round } = this.host.fight;
    const roll = () => attacks.roll();
    return html`<div class="attack stack controls" part="attack">
      ${this.#pair()} ${draft.ready ? this.#setup() : this.#noTarget()}
      <div class="go ${round && attacks.canCorrect ? 'rolled' : ''}">
        ${button(t('own-dice'), () => this.#showDice(!this.#typesDice), { expanded: this.#typesDice })}
        ${button(t('roll'), roll, { look: 'main', off: !attacks.canRoll })} ${this.#next()}
      </div>
      ${draft.ready ? this.#obstacle() : nothing}
      ${draft.ready && this.#typesDice ? diceFields(draft, roll) : nothing} ${draft.dice.alert()}
      ${draft.ready && this.#typesDice ? attackSum(draft) : nothing}
    </div>`;
  }

  /** Situations, adjustments and the odds, each a tap away. */
  renderMore() {
    const { draft } = this.attacks;
    const tabs = TABS.map((tab) => {
      const expanded = draft.ready && tab === this.#tab;
      const toggle = () => {
        this.#tab = expanded ? undefined : tab;
        this.host.requestUpdate();
      };
      const title = tab === 'situations' && draft.ready ? situationsTitle(draft) : t(tab);
      return button(title, toggle, { look: 'tab', expanded, off: !draft.ready });
    });
    const panels = {
      situations: () => [situationChips(draft), attackSum(draft)],
      adjust: () => [
        adjustFields(draft),
        attackSum(draft),
        this.attacks.attacker?.sheet.readonly ? nothing : keepButton(draft, (all) => this.attacks.keep(all)),
      ],
      odds: () => [this.#odds.render(draft), wearNote(draft.fighters.target.character)],
    };
    return html`<div class="more stack controls">
      ${line(tabs)}
      ${draft.ready && this.#tab ? html`<div class="panel">${panels[this.#tab]()}</div>` : nothing}
    </div>`;
  }

  /** For the result: takes the roll back, to have its dice corrected. */
  correctButton() {
    const correct = () => {
      this.attacks.correct();
      this.#showDice(true);
    };
    // The result is then of what was undone, and not of the roll before it.
    const showsUndo = this.host.fight.scene.lines.last?.travel === 'undo';
    return this.attacks.canCorrect && !showsUndo
      ? button(t('correct'), correct, { look: 'chip controls' })
      : nothing;
  }

  /** A player can be down for much of a fight, which is no mistake of theirs to put right. */
  #obstacle() {
    const { draft, target } = this.attacks;
    const { own } = this.host.fight;
    if (own && statusOf(own.character) !== 'ok') return note(obstacle(draft));
    return alert(target?.sheet.readonly ? t('sheet-locked', { name: nameOf(target) }) : obstacle(draft));
  }

  /** Folded fields must not decide a roll unseen. */
  #showDice(shown: boolean): void {
    this.#typesDice = shown;
    if (!shown) this.attacks.draft.dice.clear();
    this.host.requestUpdate();
  }

  #pair() {
    const { attacks } = this;
    const { attacker, target } = attacks;
    const { fighters, own } = this.host.fight;
    const all = fighters.map((fighter) => [fighter.id, nameOf(fighter)] as const);
    const field = (name: 'attacker' | 'target', chosen: Fighter | undefined, change: (id: string) => void) =>
      guard([all.join('\n'), chosen?.id, language()], () => {
        const options = chosen ? all : [['', t('nobody')] as const, ...all];
        // The menu lies unseen over the name, since a menu's own text would lose the number of a long one.
        return html`<div class="who ${name}">
          <span aria-hidden="true">${shortName(chosen ? nameOf(chosen) : t('nobody'))}</span>
          ${selectField({ name, label: t(name), value: chosen?.id ?? '', options, change })}
        </div>`;
      });
    const swap = () => target && attacks.chooseAttacker(target.id);
    return html`<div class="pair">
      ${
        own
          ? html`<div class="who own"><span>${shortName(nameOf(own))}</span></div>`
          : field('attacker', attacker, (id) => attacks.chooseAttacker(id))
      }
      ${button(
        html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d="M1 8h13M9 3l5 5-5 5" /></svg>`,
        swap,
        { look: 'icon', name: t('swap'), off: !target || !!own },
      )}
      ${field('target', target, (id) => attacks.chooseTarget(id))}
    </div>`;
  }

  #setup() {
    const { draft, attacker } = this.attacks;
    return html`<div class="setup">
      ${aimFigure(draft)}
      <div class="offer">
        <div class="chips">${this.#prompts()}${attackChips(draft)}</div>
        ${note(attacker?.character.notes)}${attackSum(draft)}
      </div>
      ${aimField(draft)}${oddsOf(draft) ? chances(draft) : nothing}
    </div>`;
  }

  #noTarget() {
    const { scene, cast, round, own } = this.host.fight;
    const isOver = round > 0 && isDecided(cast);
    const hasFoes = cast.some((one) => cast.some((other) => !areAllies(one, other)));
    return html`<div class="setup untargeted">
      <p>${this.#mismatch() ?? t(isOver ? 'fight-decided' : hasFoes || own ? 'pick-target' : 'add-foes')}</p>
      ${line(isOver && !own ? button(t('end-fight'), () => endFight(scene), { look: 'main' }) : this.#prompts())}
    </div>`;
  }

  #mismatch(): string | undefined {
    const { attacker, target } = this.attacks;
    if (!attacker || !target) return undefined;
    const [own, other] = [attacker.character.ruleset, target.character.ruleset];
    return t('two-rulesets', { name: nameOf(attacker), own, target: nameOf(target), other });
  }

  /** What the attacker can do in place of one attack. */
  #prompts() {
    const { attacks } = this;
    const { attacker, mob, draft } = attacks;
    if (!attacker) return nothing;
    const { id, character, able, sheet } = attacker;
    const body = able && !sheet.readonly && character.ruleset === 'heavy-gear' ? character : undefined;
    const look = 'chip prompt';
    const stand = () => applyTo(this.host.fight.scene, id, { type: 'stand' });
    return [
      body?.hold ? button(t('break-free'), () => attacks.breakFree(), { look }) : nothing,
      body?.knockedDown ? button(t('stand'), stand, { look }) : nothing,
      mob.length
        ? button(
            t(mob.length === 2 ? 'both-attack' : 'mob-attack', { amount: mob.length }),
            () => attacks.rollMob(),
            {
              look,
              // One set of dice cannot stand for a whole mob's.
              off: !attacks.canRoll || draft.dice.typed,
            },
          )
        : nothing,
    ];
  }

  /** One button, so that the keyboard stays on it when the fight starts. */
  #next() {
    const { scene, round, turn, own } = this.host.fight;
    return button(
      t(round || own ? 'next' : 'start-fight'),
      () => (round ? nextTurn(scene) : startFight(scene)),
      {
        look: 'next',
        off: !!own && own !== turn,
      },
    );
  }
}
