import { addCopies, addFighters, likeNew, removedFrom } from '../model/cast.js';
import { readNumber } from '../../notation/amount.js';
import { apply } from '../../rules/api.js';
import { withoutNumber } from '../../rules/fight/index.js';
import type { Character } from '../../rules/rulesets.js';
import { nameOf } from '../../ui/text/names.js';
import { Form } from '../../ui/controllers/form.js';
import { button } from '../../ui/parts/button.js';
import { line } from '../../ui/parts/layout.js';
import { ScenePanel } from './scene-panel.js';
import { t } from '../english.js';

/** Adds copies of anyone to a scene, or one newcomer under a name of their own. */
export class NewcomerForm extends ScenePanel {
  /** `original` is a fighter's id, or empty for a new character. Until one is picked it is the last in the scene. */
  readonly #form = new Form(this, { original: 'last', name: '', side: '', copies: '', reserve: false });
  /** The values that were left by adding a newcomer by name. Adding from those again would number a copy of them. */
  #spent?: object;

  protected override render() {
    const form = this.#form;
    const { scene, fight } = this.view;
    const removed = removedFrom(scene).map(({ id, character }) => ({ id, character, name: character.name }));
    const all = [...fight.fighters, ...removed];
    const { original: picked } = form.values;
    const original = picked ? (all.find(({ id }) => id === picked) ?? all.at(-1)) : undefined;
    const character = original?.character ?? scene.blank;
    const off = form.values === this.#spent;
    const enter = () => off || form.try(() => this.#add(character));
    const options = [
      ...all.map((each) => [each.id, nameOf(each)] as const),
      ['', t('new-character')] as const,
    ];
    return [
      line(
        form.select('original', t('copy-of'), options, original?.id ?? ''),
        form.text('copies', t('copies'), { hint: 1, enter }),
      ),
      line(
        form.text('name', t('name'), { kind: 'short', hint: withoutNumber(character.name), enter }),
        form.text('side', t('side'), { kind: 'short', hint: character.side, enter }),
        form.check('reserve', t('is-in-reserve')),
        button(t('add'), enter, { look: 'main', off }),
      ),
      form.alert(),
    ];
  }

  /** One newcomer with a name of their own takes no number. */
  #add(original: Character): void {
    const { scene } = this.view;
    const { values } = this.#form;
    const name = values.name.trim();
    const copies = readNumber(values.copies, 1);
    const changes = { name: name || nameOf(original), side: values.side.trim() || original.side };
    const { character } = apply(likeNew(original), { type: 'edit', changes });
    const isNewcomer = name && copies === 1;
    if (isNewcomer) addFighters(scene, [character], values.reserve);
    else addCopies(scene, character, copies, values.reserve);
    // The form then copies the last to join, and so shows their name and side as its hints.
    this.#form.reset();
    if (isNewcomer) this.#spent = this.#form.values;
  }
}
