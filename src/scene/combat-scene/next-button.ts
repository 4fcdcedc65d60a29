import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Fighter } from '../model/fighters.js';
import { nextTurn, startFight, setAmbush, setForce } from '../model/turns.js';
import { nameOf, namesOf } from '../../ui/text/names.js';
import { word } from '../../ui/text/words.js';
import { Subscription, type Subscribable } from '../../ui/controllers/subscription.js';
import { button } from '../../ui/parts/button.js';
import { alert } from '../../ui/parts/layout.js';
import { ScenePanel } from './scene-panel.js';
import { t } from '../english.js';
import { ambushField, forceField } from './fight-settings.js';

/** A press this soon after someone else has moved the turn was meant for the turn before. */
const PAUSE_MS = 1000;

/** Start fight, and then Next. It is one button, so that the keyboard stays on it when the fight starts. */
export class NextButton extends ScenePanel {
  /** Tells when another tab or device has moved the turn. */
  @property({ attribute: false }) turnsElsewhere?: Subscribable<[]>;
  /** Those whose initiative has been typed and cannot be read. */
  unsettled?: () => Fighter[];

  @state() private pause?: ReturnType<typeof setTimeout>;
  @state() private triedToStart = false;

  constructor() {
    super();
    new Subscription(
      this,
      () => this.turnsElsewhere,
      () => {
        clearTimeout(this.pause);
        this.pause = setTimeout(() => (this.pause = undefined), PAUSE_MS);
      },
    );
  }

  protected override render() {
    const { scene, round, turn, own } = this.view;
    const starts = !round && !own;
    const isIdle = turn?.able && !turn.done.length;
    const does = isIdle ? 'skips-turn' : 'ends-turn';
    const hint = turn
      ? html`<small data-short=${word(`short-${does}`)}
          ><span>${word(does, { name: nameOf(turn) })}</span></small
        >`
      : nothing;
    const unsettled = starts && this.triedToStart ? (this.unsettled?.() ?? []) : [];
    return html`<div class="next">
        ${button(t(starts ? 'start-fight' : 'next'), () => (starts ? this.#start() : nextTurn(scene)), {
          look: starts || (turn && !isIdle && !this.view.isOffTurn) ? 'main' : '',
          off: !!this.pause || (!!own && own !== turn),
        })}${hint}
      </div>
      ${starts ? this.#settings() : nothing}
      ${alert(unsettled.length ? t('initiative-first', { names: namesOf(unsettled) }) : undefined)}`;
  }

  #settings() {
    const { scene, fight } = this.view;
    return html`<div class="line settings">
      ${ambushField(fight, (side) => setAmbush(scene, side))}${forceField(fight, (force) => setForce(scene, force))}
    </div>`;
  }

  #start(): void {
    this.triedToStart = !!this.unsettled?.().length;
    if (!this.triedToStart) startFight(this.view.scene);
  }
}
