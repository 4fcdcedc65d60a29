import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Fighter } from '../model/fighters.js';
import { attackerSide } from '../../rules/planning/attack.js';
import { language } from '../../ui/text/words.js';
import { make } from '../../ui/make.js';
import { panel } from '../../ui/panel.js';
import { iconOf } from '../../elements/called-shot-calc/names.js';
import type { Subscribable } from '../../ui/controllers/subscription.js';
import { drawers, type Drawers } from '../../ui/parts/drawers.js';
import { note } from '../../ui/parts/layout.js';
import { mayOpenIn } from '../../elements/base/foes.js';
import { Aftermath } from './aftermath.js';
import { AttackControls } from './attack-controls.js';
import { Board } from './board.js';
import { CastList } from './cast-list.js';
import { Doings } from './doings.js';
import { HouseRulesForm } from './house-rules.js';
import { NextButton } from './next-button.js';
import { OpenSheet } from './open-sheet.js';
import { OtherRules } from './other-rules.js';
import { ownCard, lastAttack } from './own-card.js';
import { RecapPanel } from './recap.js';
import { reserves } from './reserves.js';
import { SceneRestForm } from './rest-form.js';
import { earlierResults, Result } from './result.js';
import { SceneLog } from './scene-log.js';
import { AttackPanel } from './scene-panel.js';
import { StunSaves } from './stun-saves.js';
import { turnOrder } from './turn-order.js';
import { watchScreen } from './watch-screen.js';
import { t } from '../english.js';
import { type Sharing, sharePanel } from '../../elements/base/sharing.js';
import { fetchedPanel } from '../../ui/fetched-panel.js';
import { forceField } from './fight-settings.js';
import { setForce } from '../model/turns.js';

const forecastPanel = fetchedPanel(
  async () => (await import('../../forecast/forecast-panel.js')).ForecastPanel,
);

/** The game master's screen, or a player's: where each panel goes, and which are open. */
export class Screen extends AttackPanel {
  @property({ attribute: false }) turnsElsewhere?: Subscribable<[]>;
  sharing!: () => Sharing;

  @state() private drawer?: string;
  /** The id of whose sheet is open. */
  @state() private opened?: string;

  /** It is made here, since Start fight has to ask it what has been typed. */
  readonly #cast = make(CastList);

  readonly #correct = (entry: string) => this.attacks.correct(entry);

  /** On a small screen, or under the open drawer, a roll's result would be out of sight. */
  readonly #showResult = async (isPushedDown: boolean) => {
    await this.updateComplete;
    const headline = this.querySelector('.news .headline')?.getBoundingClientRect();
    if (isPushedDown || (headline && headline.bottom > innerHeight))
      this.querySelector('.news')?.scrollIntoView({ block: 'nearest' });
  };

  constructor() {
    super();
    this.addEventListener('click', () => void this.#showNewScreen(), { capture: true });
  }

  /** A fight and its aftermath take each other's place, and the button for that may be far down the page. */
  async #showNewScreen(): Promise<void> {
    const { ended } = this.view;
    await new Promise(requestAnimationFrame);
    if (this.view.ended !== ended)
      this.querySelector('.ending, .turn-order')?.scrollIntoView({ block: 'nearest' });
  }

  protected override render() {
    const { view } = this;
    const { playing, own, ended, cast } = view;
    // With no fighter of their own, a player watches.
    if (playing !== undefined && (!own || ended))
      return html`${watchScreen(view)}${ended ? panel(RecapPanel, { view }) : nothing}${this.#drawers()}`;
    if (!cast.length) return html`${note(t('empty-scene'))}${reserves(view)}${this.#drawers()}`;
    const top = own
      ? this.#once(() => [ownCard(view, own), lastAttack(view, own)])
      : panel(OtherRules, { view });
    if (ended)
      return html`${top}${this.#board()}${this.#sheet()}${panel(Aftermath, { view, result: this.#result() })}
      ${this.#drawers()}`;
    // A player has the foes first, and those who fight beside them under the result.
    const { foes = [], allies = [] } = Object.groupBy(view.sides, ({ members }) =>
      own?.team && members.every(({ team }) => team === own.team) ? 'allies' : 'foes',
    );
    return html`<div class="table-top">
      <div class="overview stack">
        ${top}${this.#once(() => turnOrder(view))}${this.#board(foes)}${own ? nothing : this.#once(() => reserves(view))}
      </div>
      <div class="main-column">${this.#controls()}${panel(Doings, { view, attacks: this.attacks })}</div>
      <div class="side-column">
        <div class="news stack">${this.#result()}${panel(StunSaves, { view })}</div>
        ${own ? this.#board(allies) : this.#sheet()}${this.#force()}${this.#drawers()}${this.#once(() => earlierResults(view.lines))}
      </div>
    </div>`;
  }

  /** What a tap on a tile leaves as it is. */
  #once(content: () => unknown) {
    return guard([this.view, language()], content);
  }

  /** Before a fight it is beside Ambush by. */
  #force() {
    const { scene, fight, round, own } = this.view;
    if (!round || own) return nothing;
    return html`<div class="line settings controls">
      ${forceField(fight, (force) => setForce(scene, force))}
    </div>`;
  }

  #result() {
    return panel(Result, { view: this.view, correct: this.#correct });
  }

  #controls() {
    const { view, attacks, turnsElsewhere } = this;
    const next = panel(NextButton, { view, turnsElsewhere, unsettled: () => this.#cast.unsettled });
    return panel(AttackControls, { view, attacks, next, showResult: this.#showResult });
  }

  #sheet() {
    return panel(OpenSheet, {
      view: this.view,
      opened: this.opened,
      close: () => this.#toggleSheet(this.opened),
    });
  }

  #toggleSheet(id?: string): void {
    const closes = id === this.opened;
    this.opened = closes ? undefined : id;
    if (closes && id) this.querySelector<HTMLElement>(`[data-fighter="${CSS.escape(id)}"]`)?.focus();
  }

  #board(sides = this.view.sides) {
    const { view, attacks, opened } = this;
    const { attacker, draft } = attacks;
    const { scene, ended, round, own } = view;
    const isOffered = mayOpenIn(scene.log);
    // A player's page has their allies' sheets under their own.
    const mayOpen = (fighter: Fighter) => !own && isOffered(fighter.sheet.key);
    const open = ({ id }: Fighter) => this.#toggleSheet(id);
    // In a fight, a slip of the finger onto the attacker must not turn the attack round.
    const opens = (fighter: Fighter) => ended || (round > 0 && fighter === attacker && !attacks.isBlast);
    const tap = (fighter: Fighter) =>
      mayOpen(fighter) && opens(fighter) ? open(fighter) : attacks.tap(fighter.id);
    const readied =
      attacker && draft.ready
        ? { id: attacker.id, weapon: iconOf(attacker.character, attackerSide(draft.matchup).weapon) }
        : undefined;
    return panel(Board, {
      view,
      sides,
      controls: {
        targets: ended ? [] : attacks.targets,
        fight: attacks.fight,
        readied,
        opened,
        tap,
        mayOpen,
        open,
      },
    });
  }

  #drawers() {
    const { view } = this;
    const log = () => panel(SceneLog, { view, correct: view.playing === '' ? undefined : this.#correct });
    const isFighting = view.cast.length > 0 && !view.ended;
    const all: Drawers =
      view.playing === undefined
        ? {
            cast: { icon: 'fighters', stays: (closed) => Object.assign(this.#cast, { view, closed }) },
            ...(isFighting && { forecast: () => forecastPanel({ view, fight: this.attacks.fight }) }),
            log,
            ...(isFighting && { rest: () => panel(SceneRestForm, { view }) }),
            'house-rules': { icon: 'rules', stays: (closed) => panel(HouseRulesForm, { view, closed }) },
            share: () => sharePanel({ sharing: this.sharing() }),
          }
        : { log };
    return html`<div class="panels stack">${drawers(all, this.drawer, (key) => (this.drawer = key))}</div>`;
  }
}
