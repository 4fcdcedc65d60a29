import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Sheet } from '../../../sheet/sheet.js';
import { readDuration } from '../../../notation/duration.js';
import type { Strike } from '../../../rules/heavy-gear/armor.js';
import { hoursLeft, effectOf, penaltyOf, tally, uselessOf } from '../../../rules/heavy-gear/injuries.js';
import type { Character, Injury } from '../../../rules/heavy-gear/schema.js';
import { thresholdGroups } from '../../../rules/heavy-gear/threshold-groups.js';
import { duration, number } from '../../../ui/text/numbers.js';
import { describePlaces } from '../../../ui/text/sentences.js';
import { word } from '../../../ui/text/words.js';
import { Edits } from '../../../ui/controllers/edits.js';
import { shockTracks } from '../../../ui/parts/boxes.js';
import { rowButton, button } from '../../../ui/parts/button.js';
import { injuryFigure } from '../../../ui/parts/condition.js';
import { line, table, stack } from '../../../ui/parts/layout.js';
import { RulesetPanel, InjuriesPanel } from '../view.js';
import { gearBlow } from './hit-form.js';
import { t } from '../english.js';
import { KNOCKED_DOWN } from '../../../rules/heavy-gear/catalog.js';
import { panel } from '../../../ui/panel.js';
import { BreakFreeForm } from './break-free-form.js';
import { withFigure } from '../../../ui/parts/areas.js';

/** The empty lines for injuries on a printed sheet. */
const BLANK_LINES = 4;

/** One row for the body and one for the vitals, split wherever armor makes them differ. */
function thresholdTable(character: Character, { source, chink }: Strike) {
  const rows = [false, true].flatMap((vital) =>
    thresholdGroups(character, { source, chink }, vital).map(({ needed, locations }, _, groups) => [
      html`<b>${t(vital ? 'vitals' : 'whole-body')}</b>
        <small>${groups.length > 1 ? describePlaces(locations) : ''}</small>`,
      ...needed.map((amount) => html`<b class="numeral">${amount}</b>`),
    ]),
  );
  const against = t(chink ? 'against-chink' : 'against', { from: word(`from-${source}`) });
  return table('thresholds', [against, t('light'), t('deep'), t('kill')], rows);
}

function timeLeft(injury: Injury): string {
  const time = duration(hoursLeft(injury));
  if (injury.kind === 'bruise') return word('heals-in', { time });
  return word(injury.severity === 'deep' ? 'eases-with-care' : 'heals-with-care', { time });
}

/** The hours left of an injury or, with no `uid`, of a knockout. */
export const timeField = (edits: Edits, sheet: Sheet, hours: number, uid?: string) =>
  edits.text({
    key: uid,
    name: 'hours',
    label: t('hours-left'),
    kind: 'short',
    value: String(Number(hours.toFixed(2))),
    change: (text) => sheet.act({ type: 'set-healing', uid, hours: readDuration(text) }),
  });

class StandButton extends RulesetPanel<Character> {
  protected readonly ruleset = 'heavy-gear';

  protected override render() {
    return [
      line(button(t('stand'), () => this.act({ type: 'stand' }), { look: 'main' })),
      this.buttons.alert(),
    ];
  }
}

/** The figure, the shock tracks, the thresholds, and each injury with its time to heal, which the table can overwrite. */
export class Injuries extends InjuriesPanel<Character> {
  protected readonly ruleset = 'heavy-gear';
  readonly #edits = new Edits(this);

  protected override render() {
    const { character, blow } = this;
    // A second tap on a part takes the aim off it.
    const pick = (at: string) => this.changeBlow?.({ location: at === blow.location ? '' : at });
    const picking = this.isAimed ? { picked: blow.location, pick } : {};
    const figure = this.showsFigure ? injuryFigure(character, picking) : nothing;
    if (!this.showsInjuries) return withFigure(figure, false);
    const beside = stack([
      html`<div class="shocks">${shockTracks(character, this.earlier)}</div>`,
      thresholdTable(character, gearBlow(blow)),
    ]);
    const under = [
      repeat(
        character.injuries,
        ({ uid }) => uid,
        (injury) => this.#injury(injury),
      ),
      this.buttons.alert(),
      this.consequences(),
      html`<div class="blanks">
        ${Array.from({ length: BLANK_LINES }, () => html`<p>${t('injury-blank')}</p>`)}
      </div>`,
    ];
    return withFigure(figure, { name: 'injuries', beside, under });
  }

  protected penalties() {
    const { character } = this;
    const { injuries, knockedDown, hold } = character;
    const { wound, bruise } = tally(injuries, true);
    const amount = penaltyOf(character);
    const useless = uselessOf(character);
    return [
      character.killed && t('killed-outright'),
      amount &&
        t('injury-penalty', { amount: number(amount), wound, bruise: effectOf({ wound: 0, bruise }) }),
      useless.length && t('useless-parts', { parts: describePlaces(useless) }),
      knockedDown && t('knocked-down-penalty', { amount: number(KNOCKED_DOWN) }),
      hold && t('hold-penalty', { location: hold.location, amount: number(-hold.margin) }),
    ];
  }

  protected prompts() {
    const { knockedDown, hold } = this.character;
    return [knockedDown ? panel(StandButton) : nothing, hold ? panel(BreakFreeForm) : nothing];
  }

  #injury(injury: Injury) {
    const { uid, kind, severity, location, treated } = injury;
    const name = t('injury', { kind, severity });
    const details = [location && word(location), timeLeft(injury), treated && word('treated')];
    const controls = () =>
      line(
        timeField(this.#edits, this.sheet, hoursLeft(injury), uid),
        rowButton(t('treat'), name, () => this.act({ type: 'treat', uid }), { off: treated }),
        rowButton(t('heal'), name, () => this.act({ type: 'heal', uid })),
      );
    return html`<div class="line injury" part="injury">
      <i class="box ${kind}"></i>
      <span><b class=${kind}>${name}</b> <small>${details.filter(Boolean).join(', ')}</small></span>
      ${this.locked ? nothing : controls()}
    </div>`;
  }
}
