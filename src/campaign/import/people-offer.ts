import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Plan } from '../model/campaign-model.js';
import { button } from '../../ui/parts/button.js';
import { checkField, selectField, textField, type Option } from '../../ui/parts/fields.js';
import { alert, line, note, notice } from '../../ui/parts/layout.js';
import { portrait } from '../../ui/parts/portrait.js';
import { excerpt } from '../../notation/limits.js';
import { describeChange } from '../../ui/text/changes.js';
import { nameOf, namesOf } from '../../ui/text/names.js';
import { label } from '../../ui/text/words.js';
import { filled } from '../publish/settings.js';
import { describeDoubt } from '../roster/doubts.js';
import { HomePanel } from '../page/home.js';
import { box, list } from '../page/layout.js';
import { say, titleOf } from '../page/words.js';
import { planArrivals, type Answer, type Arrival } from './arrivals.js';
import type { Batch } from './batch.js';
import { plainName } from './names.js';
import type { People } from './read-input.js';
import { rulesToAdopt, takeIn, type Intake } from './take.js';

const NEW_SCENE = ' new';
const NO_SCENE = ' none';

/** A select for each of 250 rows cannot list 500 people, so past these it lists only the party and the likely. */
const MOST_OPTIONS = 3000;

const details = ({ attributes: { name, portrait: picture, ...rest } }: Arrival) =>
  Object.entries(filled(rest))
    .map(([attribute, text]) => `${label(attribute)} ${excerpt(text)}`)
    .join(' · ');

/** People as they were understood, with every change that they bring, to check before they are used. */
export class PeopleOffer extends HomePanel {
  @property({ attribute: false }) people!: People;
  /** The id of the scene that the import was started from, if any. */
  @property({ attribute: false }) from = '';
  /** By batch and row. */
  @state() private answers: Partial<Record<string, Answer>> = {};
  /** By batch: a scene's id, `NEW_SCENE` or `NO_SCENE`, once the author has chosen. */
  @state() private chosen: Partial<Record<number, string>> = {};
  @state() private names: Partial<Record<number, string>> = {};

  /** Only a snippet's key or an export's name picks a scene unasked. A roster of only the party that is there makes none. */
  #destination(batch: Batch, index: number): string {
    const { campaign } = this;
    const { scene, isRoster } = batch;
    const isFight = () =>
      !campaign.party.length ||
      planArrivals(campaign, batch, this.#answersTo(batch, index)).some(({ role }) => role === 'foe');
    const isNamesake = (plan: Plan) =>
      !!scene?.name && plainName(titleOf(campaign, plan)) === plainName(scene.name);
    const own = scene?.id ? campaign.plan(scene.id) : campaign.state.scenes.find(isNamesake);
    return (
      this.chosen[index] ??
      own?.id ??
      campaign.plan(this.from)?.id ??
      (scene || (isRoster && isFight()) ? NEW_SCENE : NO_SCENE)
    );
  }

  #answersTo({ rows }: Batch, index: number) {
    return rows.map((_, at) => this.answers[`${index} ${at}`]);
  }

  #intake(batch: Batch, index: number): Intake {
    const { campaign } = this;
    const destination = this.#destination(batch, index);
    const plan = campaign.plan(destination);
    const name =
      this.names[index] ??
      batch.scene?.name ??
      say('scene-number', { number: campaign.state.scenes.length + index + 1 });
    return {
      batch,
      arrivals: planArrivals(campaign, batch, this.#answersTo(batch, index), plan),
      into: plan ?? (destination === NEW_SCENE ? { name } : undefined),
    };
  }

  #answer(id: string, answer: Answer): void {
    this.answers = { ...this.answers, [id]: { ...this.answers[id], ...answer } };
  }

  #whoField({ known, near, role }: Arrival, id: string, { arrivals }: Intake) {
    const taken = new Set(arrivals.map((each) => each.known?.id));
    const { people } = this.campaign;
    const isListed = people.length * arrivals.length <= MOST_OPTIONS;
    const others = people.filter(
      (each) =>
        each.id === known?.id ||
        (!taken.has(each.id) && (isListed || each.role === 'party' || each.id === near?.id)),
    );
    const options: Option[] = [
      [' party', say('new-party-member')],
      [' foe', say('new-foe')],
      ...others.map(
        (each) =>
          [
            each.id,
            say(each.role === 'party' ? 'this-is' : 'this-is-foe', { name: nameOf(each.character) }),
          ] as const,
      ),
    ];
    const change = (value: string) =>
      this.#answer(id, {
        who: value === ' party' ? { role: 'party' } : value === ' foe' ? { role: 'foe' } : { id: value },
      });
    return selectField({ name: 'who', label: say('who'), value: known?.id ?? ` ${role}`, options, change });
  }

  /** A field for each cell that could not be read. It stays while it is being corrected. */
  #questions({ doubts, row }: Arrival, id: string) {
    const { cells = {} } = this.answers[id] ?? {};
    const asked = new Set([...Object.keys(cells), ...doubts.map(({ attribute }) => attribute)]);
    return Object.keys(row.attributes).map((name) => {
      if (!asked.has(name)) return nothing;
      const own = doubts.filter(({ attribute }) => attribute === name);
      const change = (text: string) => this.#answer(id, { cells: { ...cells, [name]: text } });
      const value = cells[name] ?? row.attributes[name] ?? '';
      return [
        line(textField({ name, label: label(name), kind: 'long', value, invalid: own.length > 0, change })),
        own.map((doubt) => alert(describeDoubt(doubt, label(name)))),
      ];
    });
  }

  /** Who they are to the scenes that the author is not looking at, and how their part in this one changes. */
  #consequences({ known, changes, part, role, character }: Arrival, { into }: Intake): string[] {
    const { campaign } = this;
    const plan = into && 'id' in into ? into : undefined;
    const old = plan?.cast.find(({ id }) => id === known?.id);
    const others = campaign.state.scenes.filter(
      (each) => each !== plan && each.cast.some(({ id }) => id === known?.id) && !campaign.sceneOf(each.id),
    );
    const differs = (field: string, before: string, after?: string) =>
      old && after && after !== before ? [describeChange(field, before, after)] : [];
    return [
      ...changes,
      ...differs('count', String(old?.count ?? 1), part.count?.toString()),
      ...differs(
        'side',
        old?.side ?? character.side,
        'side' in part ? (part.side ?? character.side) : undefined,
      ),
      ...differs(
        'reserve',
        say(old?.reserve ? 'yes' : 'no'),
        'reserve' in part ? say(part.reserve ? 'yes' : 'no') : undefined,
      ),
      ...(role === 'foe' && changes.length && others.length
        ? [say('also-in', { scenes: others.map((each) => titleOf(campaign, each)).join(', ') })]
        : []),
    ];
  }

  #row(arrival: Arrival, id: string, intake: Intake) {
    const { row, known, near, role, character, otherSide } = arrival;
    const name = nameOf(character);
    const consequences = known ? this.#consequences(arrival, intake) : [];
    const suggestion =
      near &&
      line(
        html`<span class="note">${say('may-be', { name: nameOf(near.character) })}</span>`,
        button(
          say('this-is', { name: nameOf(near.character) }),
          () => this.#answer(id, { who: { id: near.id } }),
          { look: 'chip' },
        ),
      );
    const sideField =
      otherSide &&
      checkField({
        name: 'changes-side',
        label: say('change-side', { name, side: otherSide }),
        value: !!this.answers[id]?.changesSide,
        change: (changesSide) => this.#answer(id, { changesSide }),
      });
    return html`<li data-side=${role === 'party' ? 0 : 1}>
      <div class="arrival" role="group" aria-label=${name}>
        ${portrait(character)}
        <div class="stack">
          <b class="display">${name}</b>
          ${known ? (consequences.length ? list(consequences) : note(say('unchanged'))) : note(details(arrival))}
          ${[...row.guesses, ...(arrival.isHeldBack ? [say('held-back')] : [])].map((guess) => html`<p class="note guess">${guess}</p>`)}
          ${suggestion ?? nothing} ${sideField || nothing} ${this.#questions(arrival, id)}
        </div>
        ${this.#whoField(arrival, id, intake)}
      </div>
    </li>`;
  }

  /** A snippet describes its whole scene, so whoever it lacks leaves the list. */
  #sceneChanges({ batch: { scene }, arrivals, into }: Intake): string[] {
    if (!scene || !into || !('id' in into) || !arrivals.length) return [];
    const { campaign } = this;
    const leaving = into.cast.filter(
      ({ id, reserve }) => !reserve && !arrivals.some(({ known }) => known?.id === id),
    );
    const names = namesOf(leaving.flatMap(({ id }) => campaign.member(id)?.character ?? []));
    const [before, after] = [into.rules, scene.rules].map((own) => ({ ...campaign.state.rules, ...own })) as [
      Plan['rules'],
      Plan['rules'],
    ];
    return [
      ...(scene.name === into.name ? [] : [describeChange('name', into.name, scene.name)]),
      ...Object.keys({ ...before, ...after }).flatMap((rule) =>
        before[rule] === after[rule] ? [] : describeChange(rule, before[rule], after[rule]),
      ),
      ...(names ? [say('leave-scene', { names })] : []),
    ];
  }

  #where(intake: Intake, index: number) {
    const { campaign } = this;
    const { into } = intake;
    const options: Option[] = [
      [NEW_SCENE, say('new-scene')],
      ...campaign.state.scenes.map((plan) => [plan.id, titleOf(campaign, plan)] as const),
      [NO_SCENE, say('no-scene')],
    ];
    const change = (id: string) => (this.chosen = { ...this.chosen, [index]: id });
    const rename = (name: string) => (this.names = { ...this.names, [index]: name });
    return [
      line(
        selectField({
          name: 'destination',
          label: say('put-in'),
          value: into ? ('id' in into ? into.id : NEW_SCENE) : NO_SCENE,
          options,
          change,
        }),
        into && !('id' in into)
          ? textField({
              name: 'title',
              label: say('scene-name'),
              kind: 'short',
              value: into.name,
              change: rename,
            })
          : nothing,
      ),
      note(into && 'id' in into && campaign.sceneOf(into.id) && say('joins-fight')),
      list(this.#sceneChanges(intake)),
    ];
  }

  #use(intakes: Intake[]): void {
    const scene = takeIn(this.campaign, intakes);
    const amount = intakes.reduce((sum, { arrivals }) => sum + arrivals.length, 0);
    this.home.go(scene ? { view: 'scene', of: scene } : {}, say('brought-in', { amount }));
  }

  protected override render() {
    const { batches, notes } = this.people;
    const intakes = batches.map((batch, index) => this.#intake(batch, index));
    const arrivals = intakes.flatMap((intake) => intake.arrivals);
    const amount = arrivals.filter(({ doubts }) => doubts.length).length;
    const adopted = Object.entries(rulesToAdopt(this.campaign, batches[0])).map(
      ([rule, text]) => `${label(rule)} ${text}`,
    );
    const sharing = arrivals.flatMap(({ sharesNotes, character }) => (sharesNotes ? character : []));
    const use = () => this.home.attempt(() => this.#use(intakes));
    return box(
      say('understood', { amount: arrivals.length }),
      intakes.map(
        (intake, index) =>
          html`<ul class="rows">
              ${intake.arrivals.map((arrival, at) => this.#row(arrival, `${index} ${at}`, intake))}
            </ul>
            ${intake.batch.scene || intakes.length === 1 ? this.#where(intake, index) : nothing}`,
      ),
      note(adopted.length > 0 && say('adopts-rules', { rules: adopted.join(', ') })),
      notes.length ? html`<div class="notice">${list(notes, say('left-out-list'))}</div>` : nothing,
      sharing.length ? notice(say('shares-notes', { names: namesOf(sharing) })) : nothing,
      line(
        button(say(batches[0]?.isRoster ? 'use-roster' : 'open-it'), use, { look: 'main', off: amount > 0 }),
        amount ? html`<span class="note">${say('answer-first', { amount })}</span>` : nothing,
      ),
    );
  }
}
