import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { tag, untag } from '../model/doings.js';
import type { Fighter } from '../model/fighters.js';
import { typedNumber } from '../../notation/typed.js';
import { lastingNamed, type Tag } from '../../rules/tags.js';
import { lastingTags } from '../../rules/fight/tags.js';
import { nameOf, tagName } from '../../ui/text/names.js';
import { signed } from '../../ui/text/numbers.js';
import { capitalize, word } from '../../ui/text/words.js';
import { Form } from '../../ui/controllers/form.js';
import { button } from '../../ui/parts/button.js';
import { selectField } from '../../ui/parts/fields.js';
import { line } from '../../ui/parts/layout.js';
import { ScenePanel } from './scene-panel.js';
import { tagIcon } from './tile.js';
import { t } from '../english.js';

/** "attack −1, defense −1, this round" */
const effectOf = ({ attack, defense, rounds }: Tag) =>
  [
    attack && word('tag-attack', { amount: signed(attack) }),
    defense && word('tag-defense', { amount: signed(defense) }),
    rounds !== undefined && (rounds ? word('tag-rounds', { amount: rounds }) : word('this-round')),
  ]
    .filter(Boolean)
    .join(', ');

/** Gives a fighter tags, and takes them away. A player has only their own fighter's. */
export class TagForm extends ScenePanel {
  /** The id of the fighter that it is for, until another is picked. */
  @property({ attribute: false }) usual?: string;

  @state() private picked?: string;
  readonly #form = new Form(this, { tagName: '', tagAttack: '', tagDefense: '', tagRounds: '' });

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    if (changed.has('usual')) this.picked = undefined;
  }

  protected override render() {
    const { view } = this;
    const fighter = view.own ?? view.find(this.picked) ?? view.find(this.usual);
    if (!fighter) return nothing;
    const form = this.#form;
    const add = () => this.#add(fighter);
    const who = selectField({
      name: 'tagged',
      label: t('tags-of'),
      value: fighter.id,
      options: view.cast.map((each) => [each.id, nameOf(each)] as const),
      change: (id) => (this.picked = id),
    });
    return html`${view.own ? nothing : line(who)}
      <div class="chips">${this.#chips(fighter)}</div>
      ${line(
        form.text('tagName', t('other-tag'), { kind: 'long', hint: t('tag-hint'), enter: add }),
        form.text('tagAttack', t('attack'), { kind: 'short', hint: 0, enter: add }),
        form.text('tagDefense', t('defense'), { kind: 'short', hint: 0, enter: add }),
        form.text('tagRounds', t('rounds'), { hint: word('until-removed'), enter: add }),
        button(t('add-tag'), add, { look: 'main' }),
      )}
      ${form.alert()}`;
  }

  /** The rule set's situations, and after them whatever else they have. Those that they have are pressed. */
  #chips(fighter: Fighter) {
    const { scene } = this.view;
    const { id, character, tags } = fighter;
    const keyOf = ({ name }: Tag) => lastingNamed(character, name)?.name ?? name;
    const offered = new Map([...lastingTags(character), ...tags].map((each) => [keyOf(each), each]));
    return repeat(
      offered,
      ([key]) => key,
      ([, each]) => {
        const pressed = tags.includes(each);
        const toggle = () =>
          this.#form.try(() => (pressed ? untag(scene, id, each.name) : tag(scene, id, each)));
        const text = html`${capitalize(tagName(each))} <small>${effectOf(each)}</small>`;
        return button(text, toggle, { look: 'chip', icon: tagIcon(fighter, each), pressed });
      },
    );
  }

  #add({ id }: Fighter): void {
    const form = this.#form;
    const { tagName: name, tagAttack: attack, tagDefense: defense, tagRounds: rounds } = form.values;
    const numbers = Object.entries({ attack, defense, rounds }).filter(([, text]) => text.trim());
    const given = { name, ...Object.fromEntries(numbers.map(([key, text]) => [key, typedNumber(text)])) };
    if (form.try(() => tag(this.view.scene, id, given))) form.reset();
  }
}
