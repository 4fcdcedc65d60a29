// Who is in a scene, on which side and how many times over.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { button, problem, textField } from '../controls.js';
import type { Fighter, Member, Scene } from '../model/campaign.js';
import { addFighter, nameOf } from '../model/fighters.js';
import { characterProblems, memberErrors, sceneErrors } from '../model/problems.js';
import { castOf, join, leave, memberFor, sceneRuleset, scenesWith, titleOf } from '../model/scenes.js';
import { listed, messageFor, titleFor } from '../words.js';
import type { Work } from '../work.js';
import { characterFields } from './character.js';

function unfoldedFields(work: Work, scene: Scene, fighter: Fighter) {
  const others = scenesWith(work.campaign, fighter).filter((other) => other !== scene);
  return html`<div class="fields unfolded">
    ${others.length ? html`<p class="hint">Changes here also hold in ${listed(others.map(titleOf))}.</p>` : nothing}
    ${characterFields(work, fighter, { withSide: false })}
  </div>`;
}

function memberRow(work: Work, scene: Scene, member: Member, fighter: Fighter) {
  const { campaign } = work;
  const name = nameOf(fighter);
  const isUnfolded = work.place.unfolded === fighter.key;
  const errors = memberErrors(sceneRuleset(campaign, scene), member);
  const field = (attribute: 'side' | 'count', placeholder: string) => {
    const id = `${fighter.key}-${attribute}`;
    return textField(
      {
        name: id,
        title: titleFor(attribute),
        placeholder,
        digits: attribute === 'count',
        invalid: !!errors[attribute],
      },
      member.attributes[attribute] ?? '',
      (text) =>
        work.change({ label: `the change to ${name}’s ${attribute}`, field: id }, () => {
          member.attributes[attribute] = text;
        }),
    );
  };
  const remove = () =>
    work.change({ label: `taking ${name} out of the scene`, focus: 'new-foe' }, () => leave(scene, fighter));
  const ownProblems = isUnfolded ? [] : characterProblems(campaign, fighter);
  const messages = [
    ...Object.entries(errors).map(([attribute, error]) => messageFor(attribute, error)),
    ...ownProblems.map(({ attribute, error }) => messageFor(attribute, error)),
  ];

  return html`<li>
    <fieldset class="member ${fighter.role}" aria-label=${name}>
      <button
        class="who"
        aria-expanded=${isUnfolded}
        aria-label="Edit ${name}"
        @click=${() => work.go({ unfolded: isUnfolded ? '' : fighter.key })}
      >
        <span>${name}</span>
      </button>
      ${field('side', fighter.labels.side?.trim() || 'None')}
      ${fighter.role === 'foe' || member.attributes.count !== undefined ? field('count', '1') : nothing}
      ${button({ text: '×', label: `Take ${name} out`, look: 'remove' }, remove)}
      ${messages.filter(Boolean).map(problem)} ${isUnfolded ? unfoldedFields(work, scene, fighter) : nothing}
    </fieldset>
  </li>`;
}

export function castList(work: Work, scene: Scene) {
  const { campaign } = work;
  const cast = castOf(campaign, scene);
  const error = messageFor('cast', sceneErrors(campaign, scene).cast);
  const absent = campaign.fighters.filter((fighter) => !memberFor(scene, fighter));
  const add = (fighter: Fighter) =>
    work.change({ label: `adding ${nameOf(fighter)} to the scene`, focus: 'new-foe' }, () =>
      join(scene, fighter),
    );
  const addFoe = () =>
    work.change({ label: 'adding a foe', focus: 'name' }, () => {
      work.go({ unfolded: join(scene, addFighter(campaign, 'foe')).fighter });
    });
  const importRoster = () => work.go({ importing: true, importInto: scene.key }, 'pasted');

  return html`<div class="list cast">
    ${
      cast.length
        ? html`<div class="heads" aria-hidden="true">
            <b>Fighters</b><span>Side</span><span>How many</span>
          </div>`
        : html`<p class="hint">Nobody is in this scene yet.</p>`
    }
    <ul aria-label="Fighters">
      ${repeat(
        cast,
        ({ fighter }) => fighter.key,
        ({ member, fighter }) => memberRow(work, scene, member, fighter),
      )}
    </ul>
    ${error ? problem(error) : nothing}
    <div class="buttons">
      ${absent.map((fighter) =>
        button({ text: nameOf(fighter), label: `Add ${nameOf(fighter)}`, look: 'add' }, () => add(fighter)),
      )}
      ${button({ text: 'A new foe', id: 'new-foe', look: 'add' }, addFoe)}
      ${button({ text: 'From a spreadsheet', look: 'add' }, importRoster)}
    </div>
  </div>`;
}
