import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { RulesetId } from '../../rules/rulesets.js';
import { describeLine } from '../../ui/text/log.js';
import { panel } from '../../ui/panel.js';
import { SheetPanel } from '../base/sheet-panel.js';
import { drawers } from '../../ui/parts/drawers.js';
import { log } from '../../ui/parts/history.js';
import { columns } from '../../ui/parts/layout.js';
import { withTakeBack } from '../base/take-back.js';
import { profile } from './profile.js';
import { RestForm } from './rest-form.js';
import type { Blow, ChangeBlow } from './view.js';
import { VIEWS } from './views.js';
import { type Sharing, sharePanel } from '../base/sharing.js';
import { fetchedPanel } from '../../ui/fetched-panel.js';

const editor = fetchedPanel(async () => (await import('./editor.js')).CharacterEditor);

/** All of a monitor under its header: who the character is, how they are hurt, and the controls. */
export class MonitorBody extends SheetPanel {
  @property({ attribute: false }) locked = false;
  /** It is opened from a fight, so the boxes come first and the house rules are the scene's. */
  @property({ attribute: false }) inFight = false;
  /** Without it there is no Share. */
  @property({ attribute: false }) sharing?: () => Sharing;

  @state() private blow!: Blow;
  @state() private drawer?: string;

  #ruleset?: RulesetId;

  readonly #changeBlow: ChangeBlow = (changes) => (this.blow = { ...this.blow, ...changes });

  /** An import or an Undo can change the rule set. The drawer that did it stays open. */
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { ruleset } = this.sheet.character;
    if (ruleset !== this.#ruleset) this.blow = VIEWS[ruleset].firstBlow;
    this.#ruleset = ruleset;
  }

  protected override render() {
    const { locked, inFight, blow } = this;
    const { character } = this.sheet;
    const view = VIEWS[character.ruleset];
    const changeBlow = this.#changeBlow;
    const who = profile(character);
    const injuries = panel(view.Injuries, { blow, changeBlow, locked });
    const penalties = view
      .penalties(character)
      .map((text) => (text ? html`<p class="penalty" part="penalty">${text}</p>` : nothing));
    const harm = [injuries, penalties];
    if (locked) return inFight ? columns(harm, who) : columns([who, penalties], injuries);
    const controls = html`<div class="stack actions controls">
      ${view.prompt(character)}${panel(view.HitForm, { blow, changeBlow })}${keyed(character.ruleset, panel(RestForm))}
    </div>`;
    return html`${inFight ? nothing : who}${columns(harm, controls)}${inFight ? who : nothing}${this.#drawers()}`;
  }

  #drawers() {
    const { sheet, sharing, blow } = this;
    const { ruleset } = sheet.character;
    return drawers(
      {
        'by-hand': { stays: (closed) => panel(VIEWS[ruleset].ByHand, { blow, closed }) },
        edit: {
          stays: (closed) => keyed(ruleset, editor({ closed, houseRules: !this.inFight })),
        },
        log: () =>
          log(sheet.lines.all.map((each) => withTakeBack({ ...each, text: describeLine(each) }, sheet))),
        ...(sharing && { share: () => sharePanel({ sharing: sharing() }) }),
      },
      this.drawer,
      (drawer) => (this.drawer = drawer),
    );
  }
}
