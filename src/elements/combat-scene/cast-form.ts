import { nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import {
  addCopies,
  addFighters,
  bringBack,
  likeNew,
  removedFrom,
  removeFighter,
} from '../../campaign/scene/cast.js';
import { withoutNumber } from '../../campaign/scene/fighters.js';
import type { Scene } from '../../campaign/scene/scene.js';
import { readNumber } from '../../notation/amount.js';
import { apply } from '../../rules/api.js';
import type { Character } from '../../rules/rulesets.js';
import { nameOf } from '../../text/names.js';
import { t } from '../../text/words.js';
import type { Host } from '../base/element.js';
import { Form } from '../controllers/form.js';
import { button } from '../parts/button.js';
import { line, section } from '../parts/layout.js';
import type { Fight } from './fight.js';

/** `original` is a fighter's id, or empty for a new character. Until one is picked it is the last in the scene. */
const BLANK = { original: 'last', name: '', side: '', copies: '' };

/** Adds fighters to a scene, takes them out, and brings back those whom the page names. */
export class CastForm extends Form<typeof BLANK> {
  /** The values that were left by adding a newcomer by name. Adding from those again would number a copy of them. */
  #spent?: object;

  constructor(host: Host) {
    super(host, BLANK);
  }

  render({ scene, cast }: Fight) {
    const removed = removedFrom(scene).map(({ id, character }) => ({ id, character, name: character.name }));
    const all = [...cast, ...removed];
    const { original: picked } = this.values;
    const original = picked ? (all.find(({ id }) => id === picked) ?? all.at(-1)) : undefined;
    const character = original?.character ?? scene.blank;
    const off = this.values === this.#spent;
    const enter = () => off || this.try(() => this.#add(scene, character));
    const options = [
      ...all.map((each) => [each.id, nameOf(each)] as const),
      ['', t('new-character')] as const,
    ];
    const chips = (people: typeof all, action: string, sign: string, run: typeof bringBack) =>
      line(
        repeat(
          people,
          ({ id }) => id,
          (each) =>
            button(`${nameOf(each)} ${sign}`, () => run(scene, each.id), {
              look: 'chip',
              name: t('named-action', { action, name: nameOf(each) }),
            }),
        ),
      );
    return [
      line(
        this.select('original', t('copy-of'), options, original?.id ?? ''),
        this.text('copies', t('copies'), { hint: 1, enter }),
      ),
      line(
        this.text('name', t('name'), { kind: 'short', hint: withoutNumber(character.name), enter }),
        this.text('side', t('side'), { kind: 'short', hint: character.side, enter }),
        button(t('add'), enter, { look: 'main', off }),
      ),
      this.alert(),
      cast.length ? section(t('in-the-scene'), chips(cast, t('remove'), '×', removeFighter)) : nothing,
      removed.length ? section(t('taken-out'), chips(removed, t('bring-back'), '+', bringBack)) : nothing,
    ];
  }

  /** One newcomer with a name of their own takes no number. */
  #add(scene: Scene, original: Character): void {
    const name = this.values.name.trim();
    const copies = readNumber(this.values.copies, 1);
    const changes = { name: name || nameOf(original), side: this.values.side.trim() || original.side };
    const { character } = apply(likeNew(original), { type: 'edit', changes });
    const isNewcomer = name && copies === 1;
    if (isNewcomer) addFighters(scene, [character]);
    else addCopies(scene, character, copies);
    // The form then copies the last to join, and so shows their name and side as its hints.
    this.reset();
    if (isNewcomer) this.#spent = this.values;
  }
}
