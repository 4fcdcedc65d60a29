import { html, nothing } from 'lit';
import { statusOf, type Character, type RulesetId } from '../../rules/rulesets.js';
import { describeLine } from '../../text/log.js';
import { t } from '../../text/words.js';
import type { MonitorHost } from './host.js';
import { Panels } from '../controllers/panels.js';
import { button } from '../parts/button.js';
import { injuryFigure } from '../parts/condition.js';
import { log } from '../parts/history.js';
import { columns, line } from '../parts/layout.js';
import { SavedSheets } from '../saving/saved-sheets.js';
import { SharePanel, type Sharing } from '../share/share-panel.js';
import { withTakeBack } from '../tables/take-back.js';
import { Editor } from './editor.js';
import { HeavyGearView } from './heavy-gear/view.js';
import { MektonView } from './mekton/view.js';
import { RestForm } from './rest-form.js';
import type { RulesetView } from './view.js';

const VIEWS: Record<RulesetId, new (host: MonitorHost) => RulesetView<Character>> = {
  mekton: MektonView,
  'heavy-gear': HeavyGearView,
};

/** One character's sheet and its controls. Another character gets another body, so nothing typed for one shows on the next. */
export class MonitorBody {
  readonly #view: RulesetView<Character>;
  readonly #rest: RestForm;
  readonly #editor: Editor;
  readonly #share: SharePanel;
  readonly #savedSheets: SavedSheets;
  readonly #panels: Panels;

  constructor(private readonly host: MonitorHost) {
    this.#view = new VIEWS[host.sheet.character.ruleset](host);
    this.#rest = new RestForm(host);
    this.#editor = new Editor(host);
    this.#share = new SharePanel(host);
    this.#savedSheets = new SavedSheets(host);
    this.#panels = new Panels(host);
  }

  render(locked: boolean, sharing: () => Sharing) {
    const view = this.#view;
    const { character } = this.host.sheet;
    const paper = [
      view.render(character, injuryFigure(character, locked ? {} : view.hit.picking), locked),
      view
        .penalties(character)
        .map((penalty) => (penalty ? html`<p class="penalty" part="penalty">${penalty}</p>` : nothing)),
      character.notes ? html`<p class="notes" part="notes">${character.notes}</p>` : nothing,
    ];
    if (locked) return paper;
    const controls = [
      view.prompt(character),
      view.hit.render(character),
      this.#rest.render(statusOf(character), view.forecast(character)),
      view.buttons.alert(),
      this.#panels.render({
        'by-hand': () => [
          view.byHand(character),
          line(button(t('clear-all-injuries'), () => view.act({ type: 'reset' }))),
        ],
        edit: () => this.#editor.render(character, view.derived?.(character)),
        log: () =>
          log(
            this.host.sheet.history.map((entry) => ({
              at: entry.at,
              text: withTakeBack(describeLine(entry), entry.id, this.host.sheet),
            })),
          ),
        share: () =>
          this.#share.render({ ...sharing(), panels: { 'saved-sheets': () => this.#savedSheets.render() } }),
      }),
      this.#panels.isOpen('edit') ? nothing : this.#editor.leftOver(),
    ];
    return columns(paper, html`<div class="stack controls">${controls}</div>`);
  }
}
