import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { linesFor, preview, type Difference } from '../../files/import/preview.js';
import { changeList } from '../../files/panels/offers.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { button } from '../../ui/parts/button.js';
import { checkField, selectField, textField, type SelectOption } from '../../ui/parts/fields.js';
import { alert, line, note, notice } from '../../ui/parts/layout.js';
import { namesOf } from '../../ui/text/names.js';
import { label } from '../../ui/text/words.js';
import { HomePanel } from '../page/home.js';
import { box } from '../page/layout.js';
import { describeRefusal, say, titleOf } from '../page/words.js';
import { doubtsIn } from '../roster/doubts.js';
import { arrivalRow } from './arrival-row.js';
import type { RowChoice } from './arrivals.js';
import {
  NEW_SCENE,
  NO_SCENE,
  planIntake,
  type ImportChoices,
  type Intake,
  type PlannedBatch,
} from './intake.js';
import { campaignPlace } from './into-campaign.js';
import type { People } from './read-input.js';
import { mayJoinParty, sidesAmong, type Sides } from './sides.js';
import { takeIn } from './take.js';
import { revealNote } from '../../scene/combat-scene/reveal-note.js';

/** All that there is to say of a new scene, besides its name. */
const factsOf = ({ after }: Difference) =>
  Object.entries(after?.facts ?? {}).flatMap(([field, value]) =>
    field !== 'name' && value.length
      ? say('fact', { field: label(field), value: [value].flat().join(', ') })
      : [],
  );

/** People as the import leaves them, with every change that it makes, to check before it is made for real. */
export class PeopleOffer extends HomePanel {
  @property({ attribute: false }) people!: People;
  /** The id of the scene that the import was started from, if any. */
  @property({ attribute: false }) from = '';
  @state() private choices: ImportChoices = {};

  #choose(choices: ImportChoices): void {
    this.choices = { ...this.choices, ...choices };
  }

  #answer(row: string, answer: RowChoice): void {
    const { answers } = this.choices;
    this.#choose({ answers: { ...answers, [row]: { ...answers?.[row], ...answer } } });
  }

  /** The two choices of who joins the party, where there is anyone for them to place. */
  #sideFields({ batches, sides }: Intake) {
    const arrivals = batches.flatMap((each) => each.arrivals);
    const newcomers = arrivals.flatMap(({ isKnown, row }) => (isKnown ? [] : row));
    const named = sidesAmong(this.people.batches.flatMap(({ rows }) => rows));
    const sideless = newcomers.filter((row) => !row.attributes.side && (mayJoinParty(row) || row.sideAbove));
    const party = selectField({
      name: 'party-side',
      label: say('which-side'),
      value: sides.party,
      options: [...named.map((side) => [side, side] as const), ['', say('no-side-is-party')]],
      change: (side) => this.#choose({ party: side }),
    });
    const kinds: Sides['sideless'][] = ['party', 'foe'];
    if (sideless.some(({ sideAbove }) => sideAbove)) kinds.push('above');
    const others = selectField({
      name: 'sideless',
      label: say('sideless'),
      value: sides.sideless,
      options: kinds.map((kind) => [kind, say(`sideless-${kind}`)]),
      change: (kind) => this.#choose({ sideless: kind as Sides['sideless'] }),
    });
    return [...(named.length && newcomers.length ? [party] : []), ...(sideless.length ? [others] : [])];
  }

  #skillsField({ skillsIncludeStat: value }: Intake) {
    if (value === undefined) return nothing;
    const change = (skillsIncludeStat: boolean) => this.#choose({ skillsIncludeStat });
    return [
      line(checkField({ name: 'skills-include-stat', label: say('skills-include-stat'), value, change })),
      note(say(value ? 'skills-as-written' : 'skills-added-to')),
    ];
  }

  #where({ into, isPlayed }: PlannedBatch, index: number) {
    const { campaign, choices } = this;
    const options: SelectOption[] = [
      [NEW_SCENE, say('new-scene')],
      ...campaign.state.scenes.map((plan) => [plan.id, titleOf(campaign, plan)] as const),
      [NO_SCENE, say('no-scene')],
    ];
    const scene = into && campaign.sceneOf(into.id);
    const isAlone = this.people.batches.length === 1;
    const value = into?.isNew ? NEW_SCENE : (into?.id ?? NO_SCENE);
    const change = (id: string) => this.#choose({ scenes: { ...choices.scenes, [index]: id } });
    const rename = (name: string) => this.#choose({ names: { ...choices.names, [index]: name } });
    return [
      line(
        isPlayed
          ? nothing
          : selectField({ name: 'destination', label: say('put-in'), value, options, change }),
        into?.isNew
          ? textField({
              name: 'title',
              label: say('scene-name'),
              kind: 'short',
              value: into.name,
              change: rename,
            })
          : nothing,
      ),
      note(isPlayed && say('comes-as-played')),
      note(scene && say(isAlone ? 'joins-fight' : 'stays-as-run')),
      scene && isAlone ? revealNote(scene) : nothing,
    ];
  }

  /** Those whose notes the players are sent for the first time. */
  #sharing({ batches }: Intake, differences: Map<string, Difference>) {
    const party = batches.flatMap(({ arrivals }) => arrivals.filter(({ role }) => role === 'party'));
    const told = party.flatMap(({ id }) => {
      const { before, after } = differences.get(id) ?? {};
      const { notes } = after?.character ?? {};
      return after && notes && notes !== before?.character?.notes ? after : [];
    });
    return this.campaign.anyTable && told.length
      ? notice(say('shares-notes', { names: namesOf(told) }))
      : nothing;
  }

  protected override render() {
    const { campaign, home, people } = this;
    const intake = planIntake(campaign, people, this.choices, this.from);
    const seen = attempt(() => preview(campaignPlace(campaign), (held) => takeIn(held, intake)));
    const isRefused = seen instanceof RulesError;
    const differences = new Map(isRefused ? [] : seen.differences.map((each) => [each.id, each]));
    const arrivals = intake.batches.flatMap((each) => each.arrivals);
    const arriving = new Set(arrivals.map(({ id }) => id));
    const unmatched = campaign.people.filter(({ id }) => !arriving.has(id));
    const amount = arrivals.filter(({ row }) => doubtsIn(row.attributes, intake.ruleset).length).length;

    const batchOf = (planned: PlannedBatch, index: number) => {
      const rows = planned.arrivals.map((arrival) => {
        const answer = (said: RowChoice) => this.#answer(arrival.row.label, said);
        const difference = differences.get(arrival.id);
        return arrivalRow({ campaign, intake, planned, arrival, difference, unmatched, answer });
      });
      const scene = planned.into?.isNew ? differences.get(planned.into.id) : undefined;
      return html`<ul class="rows">
          ${rows}
        </ul>
        ${planned.batch.scene || intake.batches.length === 1 ? this.#where(planned, index) : nothing}
        ${changeList(scene && factsOf(scene))}`;
    };
    const use = () => {
      if (isRefused) return;
      seen.run();
      const scene = intake.batches.findLast(({ into }) => into)?.into?.id;
      home.go(scene ? { view: 'scene', of: scene } : {}, say('brought-in', { amount: arrivals.length }));
    };
    const sideFields = this.#sideFields(intake);
    const accept = say(people.batches[0]?.kind === 'roster' ? 'use-roster' : 'open-it');
    return box(
      say('understood', { amount: arrivals.length }),
      sideFields.length ? line(sideFields) : nothing,
      this.#skillsField(intake),
      intake.batches.map(batchOf),
      changeList(linesFor([...differences.values()].filter(({ id }) => !arriving.has(id)))),
      people.notes.length
        ? html`<div class="notice">${changeList(people.notes, say('left-out-list'))}</div>`
        : nothing,
      this.#sharing(intake, differences),
      alert(isRefused ? describeRefusal(seen) : ''),
      line(
        button(accept, () => home.attempt(use), { look: 'main', off: isRefused || amount > 0 }),
        amount ? html`<span class="note">${say('answer-first', { amount })}</span>` : nothing,
      ),
    );
  }
}
