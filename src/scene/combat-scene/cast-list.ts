import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import { repeat } from 'lit/directives/repeat.js';
import { bringBack, bringIn, removedFrom, removeFighter } from '../model/cast.js';
import type { Fighter } from '../model/fighters.js';
import { endFight, rerollInitiative, setInitiative } from '../model/turns.js';
import { readNumber } from '../../notation/amount.js';
import { nameOf } from '../../ui/text/names.js';
import { panel } from '../../ui/panel.js';
import { Edits } from '../../ui/controllers/edits.js';
import { button, rowButton, rowLook } from '../../ui/parts/button.js';
import { line, note, section } from '../../ui/parts/layout.js';
import { fighterRows, outField } from './fighter-fields.js';
import { NewcomerForm } from './newcomer-form.js';
import { ScenePanel } from './scene-panel.js';
import { t } from '../english.js';
import { revealNote } from './reveal-note.js';

/** Everyone's initiative and status. They are in the page's order, so that no row moves as numbers are typed. */
export class CastList extends ScenePanel {
  /** While its drawer is closed, it only tells of numbers that were refused. */
  @property({ attribute: false }) closed = true;

  readonly #initiatives = new Map<string, Edits>();

  /** Those whose initiative has been typed, and has not gone through. */
  get unsettled(): Fighter[] {
    return this.hasUpdated ? this.view.cast.filter((fighter) => this.#leftOver(fighter).length) : [];
  }

  protected override render() {
    return cache(
      this.closed ? html`${this.view.cast.map((fighter) => this.#leftOver(fighter))}` : this.#list(),
    );
  }

  #list() {
    const { view } = this;
    const { scene, cast, reserves, round, ended } = view;
    const remove = (fighter: Fighter) =>
      button(nothing, () => removeFighter(scene, fighter.id), {
        ...rowLook(t('remove'), nameOf(fighter)),
        look: 'icon',
        icon: 'remove',
      });
    const comeIn = (fighter: Fighter) =>
      rowButton(t('bring-on'), nameOf(fighter), () => bringIn(scene, fighter.id));
    const removed = removedFrom(scene);
    const comeBack = repeat(
      removed,
      ({ id }) => id,
      ({ id, character }) =>
        button(nameOf(character), () => bringBack(scene, id), {
          ...rowLook(t('bring-back'), nameOf(character)),
          icon: 'add',
        }),
    );
    return html`${
      round
        ? line(
            button(t('reroll-initiative'), () => rerollInitiative(scene), { icon: 'dice' }),
            button(t('end-fight'), () => endFight(scene), { icon: 'surrendered' }),
          )
        : note(cast.length && !ended && t('initiative-hint'))
    }
    ${fighterRows(view, cast, (each) => [ended ? nothing : this.#initiative(each), outField(scene, each), remove(each)])}
    ${
      reserves.length
        ? section(
            t('is-in-reserve'),
            fighterRows(view, reserves, (each) => [comeIn(each), remove(each)]),
            revealNote(scene),
          )
        : nothing
    }
    ${removed.length ? section(t('taken-out'), line(comeBack)) : nothing}
    ${section(t('add-fighters'), revealNote(scene), panel(NewcomerForm, { view }))}`;
  }

  /** A number that is wiped out stays as it was. */
  #initiative({ id, initiative }: Fighter) {
    const { scene } = this.view;
    const edits = this.#initiatives.get(id) ?? new Edits(this);
    this.#initiatives.set(id, edits);
    return edits.text({
      name: 'initiative',
      label: t('initiative'),
      value: String(initiative ?? ''),
      change: (text) => text.trim() && scene.has(id) && setInitiative(scene, id, readNumber(text)),
    });
  }

  #leftOver({ id }: Fighter) {
    return this.#initiatives.get(id)?.leftOver() ?? [];
  }
}
