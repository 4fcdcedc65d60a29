import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Part, Plan } from '../model/campaign-model.js';
import type { PersonWithSheet } from '../model/campaign.js';
import { edit, type Edit } from '../model/edit.js';
import { SCENE_FLAGS, setSceneFlag, setSceneRule, SCENE_SETTINGS } from '../model/house-rules.js';
import { enlist } from '../model/people.js';
import {
  addOne,
  castOfPlan,
  changePlan,
  copyScene,
  removeScene,
  renameScene,
  rulesOfScene,
  setPart,
  isDead,
} from '../model/scenes.js';
import { removeFighter } from '../../scene/model/cast.js';
import type { Scene } from '../../scene/model/scene.js';
import { panel } from '../../ui/panel.js';
import { Edits } from '../../ui/controllers/edits.js';
import { button, iconButton } from '../../ui/parts/button.js';
import { statusBadge } from '../../ui/parts/condition.js';
import { fold } from '../../ui/parts/drawers.js';
import { checkField } from '../../ui/parts/fields.js';
import { line, note } from '../../ui/parts/layout.js';
import { portrait, sideLook } from '../../ui/parts/portrait.js';
import { fromAttributes, readField } from '../../notation/character.js';
import { readCount } from '../../notation/count.js';
import { quote } from '../../notation/typed.js';
import { RulesError } from '../../rules/errors.js';
import { sidesOf } from '../../rules/fight/sides.js';
import type { Character } from '../../rules/rulesets.js';
import { nameOf } from '../../ui/text/names.js';
import { label } from '../../ui/text/words.js';
import { examplesFor, foeNamed } from './examples.js';
import { FoeList, tiles } from './foe-list.js';
import { examplesBlock } from './foes.js';
import { HomePanel } from './home.js';
import { explainedRules } from './house-rules.js';
import { box, view } from './layout.js';
import { nameField } from './name-field.js';
import { resetButton, runButton } from './run.js';
import { SceneForecast, SceneTuning } from './scene-forecast.js';
import { say, titleOf, copyName } from './words.js';
import { revealNote } from '../../scene/combat-scene/reveal-note.js';

/** Prepares one scene. Once it has been run, its cast is the fight's. */
export class ScenePlan extends HomePanel {
  @property({ attribute: false }) plan!: Plan;
  @state() private showsRules = false;
  /** The foes who are added to its fight wait to be brought in. */
  @state() private addsReserves = false;

  readonly #edits = new Edits(this);
  /** The names of the examples that have been taken here. Their tiles stay among the examples. */
  readonly #tapped = new Set<string>();

  #edit(change: (made: Edit) => unknown): void {
    edit(this.campaign, change, this.plan.id);
  }

  #setPart(part: Part): void {
    this.#edit((made) => setPart(made, this.plan.id, part));
  }

  #countField({ id, count = 1 }: Part) {
    const change = (text: string) => {
      const typed = readCount(text);
      if (typed instanceof RulesError) throw typed;
      if (typed !== count) this.#setPart({ id, count: typed });
    };
    return this.#edits.text({
      key: `count ${id}`,
      name: 'count',
      label: say('how-many'),
      value: String(count),
      change,
    });
  }

  #sideField({ id, side }: Part, character: Character) {
    const change = (text: string) => {
      const refusal = readField(character.ruleset, 'side', quote(text.trim()));
      if (refusal instanceof RulesError) throw refusal;
      this.#setPart({ id, side: text.trim() && text.trim() !== character.side ? text.trim() : undefined });
    };
    return this.#edits.text({
      key: `side ${id}`,
      name: 'side',
      label: label('side'),
      kind: 'short',
      value: side ?? character.side,
      change,
    });
  }

  #row(character: Character, look: number, controls: unknown, takeOut: () => void, id?: string) {
    const name = nameOf(character);
    const open = () => this.home.go({ view: 'person', of: id, from: this.plan.id });
    return html`<li data-side=${sideLook(look)}>
      <div class="part" role="group" aria-label=${name}>
        ${portrait(character)}
        ${id ? html`<button class="quiet display" aria-label=${say('edit', { name })} @click=${open}>${name}</button>` : html`<b class="display">${name}</b>`}
        ${line(controls)} ${iconButton('close', say('take-out', { name }), () => this.home.attempt(takeOut))}
      </div>
    </li>`;
  }

  #partRow(part: Part, member: PersonWithSheet, look: number) {
    const { id, role, character } = member;
    const reserve = checkField({
      name: 'reserve',
      label: say('in-reserve'),
      value: !!part.reserve,
      change: (on) => this.home.attempt(() => this.#setPart({ id, reserve: on })),
    });
    const controls =
      role === 'foe'
        ? [this.#countField(part), this.#sideField(part, character), reserve]
        : [
            statusBadge(character),
            part.side ? [this.#sideField(part, character), note(say('side-when-published'))] : nothing,
          ];
    const takeOut = () =>
      this.#edit((made) =>
        changePlan(made, this.plan.id, { cast: this.plan.cast.filter((each) => each !== part) }),
      );
    return this.#row(character, look, controls, takeOut, id);
  }

  #cast(scene?: Scene) {
    const { campaign, plan } = this;
    const cast = castOfPlan(campaign, plan);
    const sides = sidesOf(cast.map(({ character }) => character)).map(({ name }) => name.toLowerCase());
    const lookOf = (side: string) => sides.indexOf(side.toLowerCase());
    const rows = scene
      ? cast.map((each) => ({
          id: each.id,
          row: this.#row(
            each.character,
            lookOf(each.character.side),
            each.reserve ? note(say('in-reserve')) : statusBadge(each.character),
            () => removeFighter(scene, each.id),
          ),
        }))
      : plan.cast.flatMap((part) => {
          const member = campaign.member(part.id);
          if (!member) return [];
          const { side } = cast.find((each) => each.part?.id === part.id)?.character ?? member.character;
          return { id: part.id, row: this.#partRow(part, member, lookOf(side)) };
        });
    return rows.length
      ? html`<ul class="parts">
          ${repeat(
            rows,
            ({ id }) => id,
            ({ row }) => row,
          )}
        </ul>`
      : note(say('empty-scene'));
  }

  #additions(scene?: Scene) {
    const { home, campaign, plan } = this;
    const tile = (character: Character, idOf: (made: Edit) => string) => ({
      character,
      adds: true,
      repeats: true,
      action: say('add-someone', { name: nameOf(character) }),
      tap: () =>
        home.attempt(() => {
          this.#edit((made) => addOne(made, plan.id, idOf(made), this.addsReserves));
          // On a phone the cast is out of sight.
          home.tell(
            say('joined', {
              name: nameOf(character),
              amount: castOfPlan(campaign, campaign.plan(plan.id)!).length,
            }),
          );
        }),
    });
    const isIn = ({ id, sheet }: PersonWithSheet) =>
      scene ? scene.has(sheet.id) : plan.cast.some((part) => part.id === id);
    const absent = campaign.party
      .filter((member) => !isIn(member) && !isDead(member.character))
      .map(({ id, character }) => ({ ...tile(character, () => id), repeats: false }));
    const own = campaign.foes.filter(({ character }) => !this.#tapped.has(character.name));
    const take = (made: Edit, example: Character) => {
      this.#tapped.add(example.name);
      return foeNamed(campaign, example)?.id ?? enlist(made, example, { role: 'foe' });
    };
    const addNew = () => {
      const made = (each: Edit) => {
        const id = enlist(each, { ...campaign.blank, side: say('foes') }, { role: 'foe' });
        // They join a fight on the way back, or they would be made before they have any numbers.
        if (!scene) addOne(each, plan.id, id);
        return id;
      };
      home.go({ view: 'person', of: edit(campaign, made), from: plan.id, reserve: this.addsReserves });
    };
    const inReserve = checkField({
      name: 'adds-reserves',
      label: say('in-reserve'),
      value: this.addsReserves,
      change: (on) => (this.addsReserves = on),
    });
    return [
      scene ? revealNote(scene) : nothing,
      absent.length ? tiles(absent, { isParty: true }) : nothing,
      scene ? line(inReserve) : nothing,
      panel(FoeList, { foes: own.map(({ id, character }) => tile(character, () => id)) }),
      line(
        button(say('new-foe'), () => home.attempt(addNew), { icon: 'add' }),
        button(say('from-spreadsheet'), () => home.go({ view: 'import', from: plan.id }), { icon: 'upload' }),
      ),
      examplesBlock(
        examplesFor(campaign, this.#tapped).map((character) =>
          tile(character, (made) => take(made, character)),
        ),
      ),
    ];
  }

  #rules() {
    const { home, campaign, plan } = this;
    const flag = (name: string) =>
      checkField({
        name,
        label: say(name as 'reroll-initiative'),
        value: name in plan.rules,
        change: (on) => home.attempt(() => setSceneFlag(campaign, plan, name, on)),
      });
    const own = Object.keys(plan.rules).filter((name) => !SCENE_SETTINGS.includes(name));
    const fields = () => {
      const { character } = fromAttributes(rulesOfScene(campaign.state, plan));
      return explainedRules(home, character, this.#edits, (name, text) =>
        setSceneRule(campaign, this.plan, name, text),
      );
    };
    const summary = own.length
      ? say('own-rules-are', { rules: own.map((name) => label(name)).join(', ') })
      : say('own-rules');
    return [
      line(SCENE_FLAGS.map(flag)),
      fold(summary, this.showsRules, (open) => (this.showsRules = open), fields),
    ];
  }

  #actions(name: string) {
    const { home, campaign, plan } = this;
    const copy = () => home.go({ view: 'scene', of: copyScene(campaign, plan, copyName(name)) });
    const remove = () => {
      removeScene(campaign, plan);
      home.go({}, say('deleted', { name }));
    };
    return line(
      button(say('make-copy'), () => home.attempt(copy), { look: 'quiet', icon: 'copy' }),
      button(say('delete-scene'), () => home.attempt(remove), { look: 'quiet', icon: 'remove' }),
    );
  }

  protected override render() {
    const { home, campaign, plan } = this;
    const scene = campaign.sceneOf(plan.id);
    const title = titleOf(campaign, plan);
    const tools = [
      scene ? resetButton(home, plan) : nothing,
      button(say('publish'), () => home.go({ view: 'publish', of: plan.id, from: plan.id }), {
        icon: 'share',
      }),
      runButton(home, plan),
    ];
    const name = nameField(say('scene-name'), scene?.name ?? plan.name, (typed) =>
      renameScene(campaign, plan.id, typed),
    );
    return view(
      home,
      { title, label: say('scene'), tools },
      html`<div class="columns">
        <div class="stack">
          ${box('', name)}
          ${box(say('cast'), note(scene && say('cast-is-live')), scene?.state.ended ? nothing : panel(SceneForecast, { home, plan }), this.#cast(scene))}
        </div>
        <div class="stack">
          <h3 class="heading">${say('add-to-scene')}</h3>
          ${this.#additions(scene)}
        </div>
      </div>`,
      scene?.state.ended ? nothing : box(label('forecast'), panel(SceneTuning, { home, plan })),
      box(say('rules'), this.#rules()),
      this.#actions(title),
    );
  }
}
