// One person in the preview: what the import makes of them, and what there is to say about that.
import { html, nothing } from 'lit';
import type { Difference } from '../../files/import/preview.js';
import { changeList } from '../../files/panels/offers.js';
import { attributesIn, fieldsOf } from '../../notation/character.js';
import type { Character } from '../../rules/rulesets.js';
import { button } from '../../ui/parts/button.js';
import { checkField, selectField, textField, type SelectOption } from '../../ui/parts/fields.js';
import { alert, line, note } from '../../ui/parts/layout.js';
import { portrait } from '../../ui/parts/portrait.js';
import { describeValue } from '../../ui/text/changes.js';
import { nameOf } from '../../ui/text/names.js';
import { label } from '../../ui/text/words.js';
import type { Campaign, PersonWithSheet } from '../model/campaign.js';
import { say, titleOf } from '../page/words.js';
import { describeDoubt, doubtsIn } from '../roster/doubts.js';
import type { RowChoice, Arrival } from './arrivals.js';
import type { Intake, LabelledRow, PlannedBatch } from './intake.js';
import { isMob, isSameSide, sideOf } from './sides.js';
import { isFriendly } from '../model/scenes.js';

export interface RowView {
  campaign: Campaign;
  intake: Intake;
  planned: PlannedBatch;
  arrival: Arrival<LabelledRow>;
  /** It is missing where the import would be refused. */
  difference?: Difference;
  /** Those of the campaign's people whom no row stands for. */
  unmatched: PersonWithSheet[];
  answer: (answer: RowChoice) => void;
}

/** A select for each of 250 rows cannot list 500 people, so past these it lists only the party and the likely. */
const MOST_OPTIONS = 3000;

function whoField({ campaign, intake, planned, arrival, unmatched, answer }: RowView) {
  const { id, role, isKnown, near } = arrival;
  const isListed = unmatched.length * planned.arrivals.length <= MOST_OPTIONS;
  const others = unmatched.filter((each) => isListed || each.role === 'party' || each.id === near?.id);
  const kindOf = (side: string) =>
    isFriendly(campaign, side) || (side && isSameSide(side, intake.sides.party)) ? 'ally' : 'foe';
  const options: SelectOption[] = [
    [' party', say('new-party-member')],
    [' foe', say(`new-${kindOf(sideOf(arrival.row, intake.sides))}`)],
    ...[...(isKnown ? [campaign.member(id)!] : []), ...others].map(
      (each) =>
        [
          each.id,
          say(each.role === 'party' ? 'this-is' : `this-is-${kindOf(each.character.side)}`, {
            name: nameOf(each.character),
          }),
        ] as const,
    ),
  ];
  const change = (value: string) =>
    answer({
      who: value === ' party' ? { role: 'party' } : value === ' foe' ? { role: 'foe' } : { id: value },
    });
  return selectField({ name: 'who', label: say('who'), value: isKnown ? id : ` ${role}`, options, change });
}

/** A field for each cell that could not be read. It stays while it is being corrected. */
function questions({ arrival: { row }, intake, answer }: RowView) {
  const { cells = {} } = row.answer;
  const doubts = doubtsIn(row.attributes, intake.ruleset);
  return Object.entries(row.typed).map(([name, typed]) => {
    const own = doubts.filter(({ attribute }) => attribute === name);
    if (!own.length && !(name in cells)) return nothing;
    const change = (text: string) => answer({ cells: { ...cells, [name]: text } });
    const value = cells[name] ?? typed;
    return [
      line(textField({ name, label: label(name), kind: 'long', value, invalid: own.length > 0, change })),
      own.map((doubt) => alert(describeDoubt(doubt, label(name)))),
    ];
  });
}

/** Each value of a newcomer that their row gives, or that is not the usual one. */
function valuesOf(character: Character, { intake, planned, arrival, difference }: RowView): string {
  const said = { ...attributesIn(intake.blank, character), ...arrival.row.attributes };
  const fields = Object.keys(fieldsOf(character.ruleset)).filter(
    (field) => field in said && field !== 'name' && field !== 'portrait',
  );
  const values = [
    ...fields.map((field) => [field, describeValue(field, character)]),
    ['count', planned.into && (arrival.part.count ?? 1) > 1 ? String(arrival.part.count) : ''],
    ['fate', String(difference?.after?.facts.fate ?? '')],
  ];
  return values.flatMap(([field, value]) => (value ? `${label(field!)} ${value}` : [])).join(' · ');
}

/** A change to a foe holds in each scene that has them and has not been run. */
function changesTo({ campaign, planned, arrival: { id, role }, difference }: RowView) {
  if (!difference) return nothing;
  if (!difference.changes.length) return note(say('unchanged'));
  const scenes = campaign.state.scenes
    .filter((plan) => plan.id !== planned.into?.id && plan.cast.some((part) => part.id === id))
    .flatMap((plan) => (role === 'foe' && !campaign.sceneOf(plan.id) ? titleOf(campaign, plan) : []));
  return changeList([
    ...difference.changes,
    ...(scenes.length ? [say('also-in', { scenes: scenes.join(', ') })] : []),
  ]);
}

/** What a row says that has no place where it goes. */
function leftOutOf({ planned: { batch, into }, arrival: { row, role, isKnown, part } }: RowView): string[] {
  const notes = [];
  if (!into && (isMob(row) || part.reserve)) notes.push(say('part-left-out'));
  else if (role === 'party' && isMob(row)) notes.push(say('count-left-out'));
  if (batch.kind === 'snippet' && isKnown && row.attributes.injuries) notes.push(say('injuries-left-out'));
  return notes;
}

export function arrivalRow(view: RowView) {
  const { arrival, difference, answer } = view;
  const { row, role, isKnown, near, otherSide } = arrival;
  const character = difference?.after?.character ?? arrival.character;
  const name = nameOf(character);
  const suggestion =
    near &&
    line(
      html`<span class="note">${say('may-be', { name: nameOf(near.character) })}</span>`,
      button(say('this-is', { name: nameOf(near.character) }), () => answer({ who: { id: near.id } }), {
        look: 'chip',
      }),
    );
  const sideField =
    otherSide &&
    checkField({
      name: 'changes-side',
      label: say('change-side', { name, side: otherSide }),
      value: character.side === otherSide,
      change: (changesSide) => answer({ changesSide }),
    });
  const guesses = [...(row.guesses ?? []), ...leftOutOf(view)];
  return html`<li data-side=${role === 'party' ? 0 : nothing}>
    <div class="arrival" role="group" aria-label=${name}>
      ${portrait(character)}
      <div class="stack">
        <b class="display">${name}</b>
        ${isKnown ? changesTo(view) : note(valuesOf(character, view))}
        ${guesses.map((guess) => html`<p class="note guess">${guess}</p>`)} ${suggestion ?? nothing}
        ${sideField || nothing} ${questions(view)}
      </div>
      ${whoField(view)}
    </div>
  </li>`;
}
