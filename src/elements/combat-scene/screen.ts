import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type { Lines } from '../../campaign/lines.js';
import type { Fighter } from '../../campaign/scene/fighters.js';
import { describeLine } from '../../text/log.js';
import { nameOf } from '../../text/recap.js';
import { t } from '../../text/words.js';
import { Edits } from '../controllers/edits.js';
import { Panels } from '../controllers/panels.js';
import { log } from '../parts/history.js';
import { note } from '../parts/layout.js';
import { SavedSheets } from '../saving/saved-sheets.js';
import { SharePanel, type Sharing } from '../share/share-panel.js';
import { withTakeBack } from '../tables/take-back.js';
import { Aftermath, fates } from './aftermath.js';
import { AttackView } from './attack-view.js';
import type { Attacks } from './attacks.js';
import { CastForm } from './cast-form.js';
import type { Fight, SceneHost } from './fight.js';
import { houseRulesPanel } from './house-rules.js';
import { OpenSheet } from './open-sheet.js';
import { RestForm } from './rest-form.js';
import { earlierResults, lastResult, notable, result } from './result.js';
import { StunSaves } from './stun-saves.js';
import { tiles } from './tiles.js';
import { turnsPanel } from './turns-panel.js';

function whoseTurn({ turn, own }: Fight) {
  if (!turn) return nothing;
  const text = turn === own ? t('your-turn') : t('whose-turn', { name: nameOf(turn) });
  return html`<p class="whose-turn ${turn === own ? 'own' : ''}" part="whose-turn">${text}</p>`;
}

/** The fight with no controls, as a big screen shows it. */
export function watchScreen(fight: Fight) {
  const { cast, ended, scene } = fight;
  if (!cast.length) return note(t('empty-scene'));
  const last = ended ? undefined : lastResult(scene.lines);
  return html`<div class="watch stack">
    ${whoseTurn(fight)} ${tiles(fight)} ${ended ? fates(fight) : last && result(last, fight)}
  </div>`;
}

/** The game master's screen, or a player's. */
export class Screen implements ReactiveController {
  readonly #attack: AttackView;
  readonly #sheet: OpenSheet;
  readonly #stunSaves: StunSaves;
  readonly #aftermath: Aftermath;
  readonly #cast: CastForm;
  readonly #rest: RestForm;
  readonly #share: SharePanel;
  readonly #savedSheets: SavedSheets;
  readonly #edits: Edits;
  readonly #panels: Panels;
  #focused?: string;
  #shownTurn?: string;

  constructor(
    private readonly host: SceneHost & ReactiveElement,
    private readonly attacks: Attacks,
  ) {
    this.#attack = new AttackView(host, attacks);
    this.#sheet = new OpenSheet(host);
    this.#stunSaves = new StunSaves(host, {});
    this.#aftermath = new Aftermath(host);
    this.#cast = new CastForm(host);
    this.#rest = new RestForm(host);
    this.#share = new SharePanel(host);
    this.#savedSheets = new SavedSheets(host);
    this.#edits = new Edits(host);
    this.#panels = new Panels(host);
    host.addController(this);
  }

  /** A crowd's tiles scroll by themselves, and follow the turn. The page stays where it is. */
  hostUpdated(): void {
    const turn = this.host.fight.turn?.id;
    if (turn === this.#shownTurn) return;
    this.#shownTurn = turn;
    const tile = this.host.renderRoot.querySelector<HTMLElement>('.tile.turn');
    const all = tile?.parentElement;
    if (tile && all) all.scrollTop = tile.offsetTop - (all.clientHeight - tile.offsetHeight) / 2;
  }

  render(sharing: () => Sharing) {
    const { fight } = this.host;
    const { lines } = fight.scene;
    if (fight.own) return this.#renderForPlayer(fight.own, lines);
    const panels = this.#renderPanels(lines, sharing);
    if (!fight.cast.length) return [note(t('empty-scene')), panels];
    const last = result(lastResult(lines), fight, this.#attack.correctButton());
    const below = fight.ended
      ? [this.#sheet.render(), this.#aftermath.render(fight, lines.standing, last), panels]
      : html`<div class="table-top">
          ${this.#attack.render()}
          <div class="news stack">${last}${this.#stunSaves.render(fight.fighters)}</div>
          ${this.#attack.renderMore()}
          <div class="aside stack">${panels}${this.#sheet.render()}${earlierResults(lines)}</div>
        </div>`;
    return html`${this.#tiles()}${below}`;
  }

  /** Their own attack, and of everyone else a figure and a status. */
  #renderForPlayer(own: Fighter, lines: Lines) {
    const { fight } = this.host;
    const panels = html`<div class="panels stack">
      ${this.#panels.render({ log: () => this.#log(lines) })}
    </div>`;
    if (fight.ended) return [watchScreen(fight), panels];
    return html`${whoseTurn(fight)}${this.#tiles()}
      <div class="table-top">
        ${this.#attack.render()}
        <div class="news stack">
          ${result(lastResult(lines), fight, this.#attack.correctButton())}${this.#stunSaves.render([own])}
        </div>
        ${this.#attack.renderMore()}
        <div class="aside stack">${panels}</div>
      </div>`;
  }

  #log(lines: Lines) {
    const { scene } = this.host.fight;
    return log(
      notable(lines).map((line) => ({
        at: line.at,
        text: withTakeBack(describeLine(line, true), line.id, scene),
      })),
    );
  }

  #tiles() {
    const { attacks, host } = this;
    const { ended, round, own } = host.fight;
    const open = (fighter: Fighter) => this.#sheet.toggle(fighter);
    // In a fight, a slip of the finger onto the attacker must not turn the attack round.
    const opens = (fighter: Fighter) => ended || (round > 0 && fighter === attacks.attacker);
    return tiles(host.fight, {
      target: ended ? undefined : attacks.target,
      opened: this.#sheet.id,
      focused: this.#focused,
      focus: (id) => {
        this.#focused = id;
        host.requestUpdate();
      },
      tap: (fighter) => (!own && opens(fighter) ? open(fighter) : attacks.chooseTarget(fighter.id)),
      open: own ? undefined : open,
    });
  }

  #renderPanels(lines: Lines, sharing: () => Sharing) {
    const { fight } = this.host;
    const { scene, ended, cast } = fight;
    const isFighting = cast.length > 0 && !ended;
    const panels = this.#panels.render({
      ...(isFighting && { turns: () => turnsPanel(fight, this.#edits) }),
      cast: () => this.#cast.render(fight),
      'house-rules': () => houseRulesPanel(scene, this.#edits),
      ...(isFighting && { rest: () => this.#rest.render(scene) }),
      log: () => this.#log(lines),
      share: () =>
        this.#share.render({ ...sharing(), panels: { 'saved-sheets': () => this.#savedSheets.render() } }),
    });
    const isEditing = this.#panels.isOpen('turns') || this.#panels.isOpen('house-rules');
    return html`<div class="panels stack">${panels}${isEditing ? nothing : this.#edits.leftOver()}</div>`;
  }
}
