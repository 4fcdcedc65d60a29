import { html, nothing } from 'lit';
import { map } from 'lit/directives/map.js';
import { range } from 'lit/directives/range.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Sheet } from '../../../sheet/sheet.js';
import { readDuration } from '../../../notation/duration.js';
import type { Blow } from '../../../rules/heavy-gear/armor.js';
import { hoursLeft } from '../../../rules/heavy-gear/injuries.js';
import type { Character, Injury } from '../../../rules/heavy-gear/schema.js';
import { thresholdGroups } from '../../../rules/heavy-gear/threshold-groups.js';
import { duration } from '../../../ui/text/numbers.js';
import { describePlaces } from '../../../ui/text/sentences.js';
import { word } from '../../../ui/text/words.js';
import { Edits } from '../../../ui/controllers/edits.js';
import { shockTracks } from '../../../ui/parts/boxes.js';
import { rowButton } from '../../../ui/parts/button.js';
import { injuryFigure } from '../../../ui/parts/condition.js';
import { beside, line, table } from '../../../ui/parts/layout.js';
import { RulesetPanel } from '../view.js';
import { gearBlow } from './hit-form.js';
import { t } from '../english.js';

/** The empty lines for injuries on a printed sheet. */
const BLANK_LINES = 4;

/** One row for the body and one for the vitals, split wherever armor makes them differ. */
function thresholdTable(character: Character, { source, chink }: Blow) {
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

/** The figure, the shock tracks, the thresholds, and each injury with its time to heal, which the table can overwrite. */
export class Injuries extends RulesetPanel<Character> {
  protected readonly ruleset = 'heavy-gear';
  readonly #edits = new Edits(this);

  protected override render() {
    const { character, blow, locked } = this;
    // A second tap on a part takes the aim off it.
    const pick = (at: string) => this.changeBlow?.({ location: at === blow.location ? '' : at });
    const figure = injuryFigure(character, locked ? {} : { picked: blow.location, pick });
    return html`${beside(figure, [
        html`<div class="shocks">${shockTracks(character, this.earlier)}</div>`,
        thresholdTable(character, gearBlow(blow)),
      ])}
      ${repeat(
        character.injuries,
        ({ uid }) => uid,
        (injury) => this.#injury(injury),
      )}
      ${this.buttons.alert()}
      <div class="blanks">${map(range(BLANK_LINES), () => html`<p>${t('injury-blank')}</p>`)}</div>`;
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
