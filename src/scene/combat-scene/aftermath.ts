import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { repairOf, treatmentOf, wakingOf } from '../../rules/recovery-actions.js';
import { applyToEach } from '../model/attacks.js';
import { newFight } from '../model/cast.js';
import { type Fighter, partySideOf } from '../model/fighters.js';
import { isInCampaign } from '../model/in-campaign.js';
import type { Scene } from '../model/scene.js';
import { capture, startFight } from '../model/turns.js';
import { sidesOf } from '../../rules/fight/index.js';
import { statusOf } from '../../rules/rulesets.js';
import { nameOf, namesOf } from '../../ui/text/names.js';
import { panel } from '../../ui/panel.js';
import { campaignContext } from '../../elements/contexts.js';
import { Form } from '../../ui/controllers/form.js';
import { Nearest } from '../../ui/controllers/nearest.js';
import { button, rowButton } from '../../ui/parts/button.js';
import { glanceAt } from '../../ui/parts/condition.js';
import { columns, line, note, section } from '../../ui/parts/layout.js';
import { fates } from './fates.js';
import { fighterRows, outField } from './fighter-fields.js';
import { RecapPanel } from './recap.js';
import { SceneRestForm } from './rest-form.js';
import { ScenePanel } from './scene-panel.js';
import { t } from '../english.js';

/** What can be done for a fighter, by the key of its button. */
const CARE = { wake: wakingOf, treat: treatmentOf, 'repair-armor': repairOf };
type Care = keyof typeof CARE;

const needs = (care: Care, { sheet, character }: Fighter) => (sheet.readonly ? [] : CARE[care](character));

const give = (scene: Scene, care: Care, only?: Fighter) =>
  applyToEach(scene, (fighter) => (!only || fighter.id === only.id ? needs(care, fighter) : []));

/** All that follows a fight, on one screen. */
export class Aftermath extends ScenePanel {
  /** The last thing that happened. */
  @property({ attribute: false }) result: unknown;

  /** `party` is the side that goes on, and by default the first. */
  readonly #form = new Form(this, { party: '' });
  readonly #campaign = new Nearest(this, campaignContext);

  protected override render() {
    const { view } = this;
    return html`<div class="aftermath stack" part="aftermath">
      ${fates(view)}
      ${columns(
        [
          panel(RecapPanel, { view }),
          html`<div class="controls">${section(t('what-next'), this.#next())}</div>`,
        ],
        [
          html`<div class="controls">${section(t('recovery'), panel(SceneRestForm, { view }))}</div>`,
          this.result,
          this.#care(),
        ],
      )}
    </div>`;
  }

  #care() {
    const { scene, cast } = this.view;
    const living = cast.filter(({ character }) => statusOf(character) !== 'dead');
    const forAll = (care: Care, text: string) =>
      cast.some((fighter) => needs(care, fighter).length) ? button(text, () => give(scene, care)) : nothing;
    const { members } = this.#parties(cast).chosen;
    const fallen = living
      .filter((each) => !each.able && !each.out && !members.includes(each))
      .map(({ id }) => id);
    const controls = (fighter: Fighter) =>
      line(
        (['wake', 'treat', 'repair-armor'] as const).map((care) =>
          needs(care, fighter).length
            ? rowButton(t(care), nameOf(fighter), () => give(scene, care, fighter))
            : nothing,
        ),
        outField(scene, fighter, t('not-out')),
      );
    return section(
      t('the-living'),
      line(
        fallen.length ? button(t('capture-fallen'), () => capture(scene, fallen)) : nothing,
        forAll('treat', t('treat-everybody')),
        forAll('repair-armor', t('repair-all')),
      ),
      fighterRows(this.view, living, controls, ({ character }) => glanceAt(character)),
    );
  }

  /** Those who can go on together, and the ones that are chosen to. */
  #parties(cast: Fighter[]) {
    const sides = sidesOf(cast).flatMap(({ name, members }) =>
      name ? { id: `side ${name}`, name, members } : [],
    );
    const everyone = { id: 'everyone', name: t('everyone'), members: cast };
    const parties = [...sides, everyone];
    const party = isInCampaign(this.view.scene) ? `side ${partySideOf(cast)}` : this.#form.values.party;
    return {
      parties,
      chosen: parties.find(({ id }) => id === party) ?? sides.at(0) ?? everyone,
    };
  }

  #next() {
    const { scene, cast } = this.view;
    const again = button(t('fight-again'), () => startFight(scene));
    const campaign = this.#campaign.value;
    if (campaign)
      return [
        line(
          button(t('to-campaign'), () => campaign.back(), { look: 'main' }),
          again,
        ),
        note(t('to-campaign-hint')),
      ];
    if (isInCampaign(scene)) return line(again);
    const { parties, chosen } = this.#parties(cast);
    const { id, members } = chosen;
    const options = parties.map((each) => [each.id, each.name] as const);
    const ids = members.map((member) => member.id);
    const lost = cast.filter((each) => !members.includes(each) && !scene.named.has(each.id));
    return [
      line(
        parties.length > 1 ? this.#form.select('party', t('party'), options, id) : nothing,
        button(t('new-fight'), () => newFight(scene, ids), { look: 'main' }),
        again,
      ),
      note(t('new-fight-hint', { names: namesOf(members) })),
      note(lost.length && t('new-fight-loses', { names: namesOf(lost) })),
    ];
  }
}
