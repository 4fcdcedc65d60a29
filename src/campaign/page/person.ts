// One of the party, or one foe, to edit.
import { html, nothing } from 'lit';
import type { Plan, PartyOrFoe } from '../model/campaign-model.js';
import type { Campaign, PersonWithSheet } from '../model/campaign.js';
import { addPerson, copyPerson, removePerson } from '../model/people.js';
import { panel } from '../../ui/panel.js';
import { CharacterEditor } from '../../elements/damage-monitor/editor.js';
import { button } from '../../ui/parts/button.js';
import { line, note } from '../../ui/parts/layout.js';
import { nameOf } from '../../ui/text/names.js';
import type { Home } from './home.js';
import { box, view } from './layout.js';
import type { Route } from './route.js';
import { listed, say, titleOf, copyName } from './words.js';
import { revealNote } from '../../scene/combat-scene/reveal-note.js';

const usualSide = (campaign: Campaign, role: PartyOrFoe) =>
  role === 'party' ? (campaign.partySide ?? say('party-side')) : say('foes');

export function addNewPerson(home: Home, role: PartyOrFoe): void {
  const { campaign } = home;
  const character = { ...campaign.blank, side: usualSide(campaign, role) };
  home.attempt(() => home.go({ view: 'person', of: addPerson(campaign, character, role) }));
}

function actions(home: Home, { id, role, character }: PersonWithSheet) {
  const { campaign } = home;
  const name = nameOf(character);
  const other = role === 'party' ? 'foe' : 'party';
  const copy = (as: PartyOrFoe, called: string, side: string) => () =>
    home.attempt(() => {
      const of = copyPerson(campaign, id, as, called, side);
      const leftNotes = character.notes !== campaign.member(of)?.character.notes;
      home.go({ view: 'person', of }, leftNotes ? say('notes-not-copied') : undefined);
    });
  const remove = () =>
    home.attempt(() => {
      removePerson(campaign, id);
      home.go({}, say('deleted', { name }));
    });
  return line(
    button(say('make-copy'), copy(role, copyName(name), character.side), {
      look: 'quiet',
      icon: 'copy',
    }),
    button(say(`copy-as-${other}`), copy(other, character.name, usualSide(campaign, other)), {
      look: 'quiet',
      icon: 'fighters',
    }),
    button(say('delete-character'), remove, { look: 'quiet', icon: 'remove' }),
  );
}

/** The fight that a new foe was made for. They join it on the way back, when they have their numbers. */
export function fightAwaiting(campaign: Campaign, { view, of = '', from = '' }: Route): Plan | undefined {
  const plan = campaign.plan(from);
  const isNew =
    view === 'person' && campaign.member(of)?.role === 'foe' && !plan?.cast.some(({ id }) => id === of);
  const hasJoined = campaign.sheetOf(`${from}.${of}`).isPlayed;
  return isNew && !hasJoined && campaign.sceneOf(from) ? plan : undefined;
}

export function personView(home: Home, member: PersonWithSheet, awaiting?: Plan) {
  const { campaign } = home;
  const { id, role, sheet, character } = member;
  const scenes = campaign.state.scenes
    .filter((plan) => plan.cast.some((part) => part.id === id) && !campaign.sceneOf(plan.id))
    .map((plan) => titleOf(campaign, plan));
  const hint =
    role === 'party'
      ? say('party-hint')
      : say(scenes.length ? 'pattern-in' : 'pattern-hint', { scenes: listed(scenes) });
  const fight = awaiting && campaign.sceneOf(awaiting.id);
  const editor = sheet.readonly ? nothing : box('', panel(CharacterEditor, { for: sheet }));
  const monitor = html`<damage-monitor
    storage-key=${sheet.id}
    table=${sheet.showing.table?.id ?? nothing}
  ></damage-monitor>`;
  const publish = button(say('publish'), () => home.go({ view: 'publish', of: id }), { icon: 'share' });
  return view(
    home,
    { title: nameOf(character), label: say('character'), tools: publish },
    note(awaiting ? say('joins-on-return', { name: titleOf(campaign, awaiting) }) : hint),
    fight ? revealNote(fight) : nothing,
    html`<div class="columns ${character.name ? '' : 'is-new'}">
      <div class="stack">
        ${editor}${actions(home, member)}${note(role === 'foe' && campaign.table && say('copy-reveals'))}
      </div>
      <div class="stack">${monitor}</div>
    </div>`,
  );
}
