import { html, LitElement, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fieldsOf } from '../../../src/notation/character.js';
import type { Attributes } from '../../../src/notation/notation.js';
import { unquote } from '../../../src/notation/typed.js';
import type { RulesetId } from '../../../src/rules/rulesets.js';
import type { Roster } from '../../roster/read.js';
import { button, choice, selectField } from '../controls.js';
import { ROLES } from '../forms/character.js';
import { HOUSE_RULES } from '../model/attribute-names.js';
import { findScene, type Role, type Scene } from '../model/campaign.js';
import { dropUntouched, isNamed, partyOf, usualSide } from '../model/fighters.js';
import { filled } from '../model/outlines.js';
import { addScene, addSceneWithParty, scenesWith, titleOf } from '../model/scenes.js';
import { newPartySide, planRoster, sceneOfRoster, takeRoster, type Arrival } from '../model/take-roster.js';
import { counted, listed, titleFor } from '../words.js';
import type { Work } from '../work.js';
import { leftOutList } from './left-out.js';

const NEW_SCENE = 'new';
const NO_SCENE = 'none';

const details = ({ name, ...rest }: Attributes) =>
  Object.entries(filled(rest))
    .map(([attribute, text]) => `${titleFor(attribute)} ${text}`)
    .join(' · ');

function columnsNote(leftOut: string[], ruleset: RulesetId): string {
  const read = [...Object.keys(fieldsOf(ruleset)).filter((name) => !HOUSE_RULES.includes(name)), 'count'];
  return `Left out for their headers: ${leftOut.join(', ')}. These headers are read: ${read.join(', ')}.`;
}

/** A spreadsheet as it was understood, to check before it is used. */
@customElement('roster-offer')
export class RosterOffer extends LitElement {
  /** It changes in place, so it is drawn again whenever it is given. */
  @property({ attribute: false, hasChanged: () => true }) work!: Work;
  @property({ attribute: false }) roster!: Roster;

  /** A scene's key, `NEW_SCENE` or `NO_SCENE`, once the author has chosen. */
  @state() private chosen?: string;
  /** Where the author overruled the guess, by the row's index and name. */
  @state() private roles: Partial<Record<string, Role>> = {};

  override createRenderRoot() {
    return this;
  }

  get #destination(): string {
    const { campaign, place } = this.work;
    const usual = findScene(campaign, place.importInto) ?? sceneOfRoster(campaign, this.roster.characters);
    return this.chosen ?? usual?.key ?? NEW_SCENE;
  }

  #use(arrivals: Arrival[], existing?: Scene): void {
    const { work } = this;
    const { campaign } = work;
    const isNew = !existing && this.#destination !== NO_SCENE;
    work.change({ label: 'using the spreadsheet', focus: isNew ? 'scene-name' : 'describe' }, () => {
      dropUntouched(campaign);
      const add = arrivals.every(({ role }) => role === 'foe') ? addSceneWithParty : addScene;
      const scene = isNew ? add(campaign) : existing;
      const [first] = takeRoster(campaign, arrivals, scene);
      work.go({ pasted: '' });
      work.show(scene ?? first!);
    });
  }

  #row({ row, role, known }: Arrival, id: string, index: number, scene?: Scene) {
    const name = unquote(row.name ?? '');
    const elsewhere = known ? scenesWith(this.work.campaign, known).filter((other) => other !== scene) : [];
    const also = elsewhere.length ? `, also in ${listed(elsewhere.map(titleOf))}` : '';
    return html`<li>
      <div>
        <b>${name}</b> ${known ? html`<em>updates the one that you have${also}</em>` : nothing}
        <span class="hint">${details(row)}</span>
      </div>
      ${choice({ name: `role-${index}`, title: name }, ROLES, role, (picked) => {
        this.roles = { ...this.roles, [id]: picked };
      })}
    </li>`;
  }

  /** The side that a roster gives the party reaches those whom it does not list too. */
  #partySideNote(arrivals: Arrival[]) {
    const { campaign } = this.work;
    const [oldSide, newSide] = [usualSide(campaign, 'party'), newPartySide(arrivals)];
    const hasParty = partyOf(campaign).some(({ labels }) => labels.name);
    return hasParty && newSide && !isNamed(newSide, oldSide)
      ? html`<p class="hint">
          The whole party’s side changes from ${oldSide} to ${newSide}, in every scene.
        </p>`
      : nothing;
  }

  override render() {
    const { campaign } = this.work;
    const { characters, leftOutRows, leftOutColumns } = this.roster;
    const scene = findScene(campaign, this.#destination);
    const idOf = (index: number) => `${index} ${characters[index]?.name ?? ''}`;
    const arrivals = planRoster(campaign, this.roster, scene).map((arrival, index) => ({
      ...arrival,
      role: this.roles[idOf(index)] ?? arrival.role,
    }));
    const leftOut = [
      ...(leftOutColumns.length ? [columnsNote(leftOutColumns, campaign.ruleset)] : []),
      ...leftOutRows,
    ];
    const destinations = [
      [NEW_SCENE, 'A new scene'],
      ...campaign.scenes.map((each) => [each.key, titleOf(each)] as const),
      [NO_SCENE, 'No scene'],
    ] as const;

    return html`<div class="offer">
      <h3 id="understood">${counted(characters.length, 'character')} understood</h3>
      <p class="hint">The party’s wounds follow them from page to page. Foes start each scene afresh.</p>
      <ul class="arrivals" aria-labelledby="understood">
        ${arrivals.map((arrival, index) => this.#row(arrival, idOf(index), index, scene))}
      </ul>
      ${this.#partySideNote(arrivals)} ${leftOutList(leftOut)}
      <div class="confirm">
        ${selectField(
          { name: 'destination', title: 'Put them in' },
          destinations,
          this.#destination,
          (key) => {
            this.chosen = key;
          },
        )}
        ${button({ text: 'Use this roster', look: 'main' }, () => this.#use(arrivals, scene))}
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'roster-offer': RosterOffer;
  }
}
